"""Turning away what the gateway cannot serve, before it has cost much."""

from .files import room_for_connections
from .rates import Rate
from .workload import Workload

__all__ = ["Rate", "Workload", "room_for_connections"]
