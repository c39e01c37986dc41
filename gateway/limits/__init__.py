"""Turning away what the gateway cannot serve, before it has cost much."""

from .concurrency import AdaptiveConcurrencyLimiter
from .open_files import room_for_connections
from .rate_limit import RateLimiter

__all__ = ["AdaptiveConcurrencyLimiter", "RateLimiter", "room_for_connections"]
