"""Admission control: rate limits, concurrency limits and the limit on open files."""

from .concurrency import AdaptiveConcurrencyLimiter
from .open_files import connection_capacity
from .rate_limit import RateLimiter

__all__ = ["AdaptiveConcurrencyLimiter", "RateLimiter", "connection_capacity"]
