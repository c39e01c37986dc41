"""Checking an exported game against the rules and its seed. Pure, like the rules."""

from .earlier.moves import EarlierMove
from .reading import UnreadableError
from .verdict import Fault, Verdict, verify

__all__ = ["EarlierMove", "Fault", "UnreadableError", "Verdict", "verify"]
