"""Checking an exported game against the rules and its seed. Pure, like the rules."""

from .reading import UnreadableError
from .verdict import Fault, Verdict, verify

__all__ = ["Fault", "UnreadableError", "Verdict", "verify"]
