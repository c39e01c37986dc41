"""What the gateway adds to matchmaking's answers about tournaments: a key's scope, and files too large for the bus."""

from .entries import ask_about_entry
from .files import export_sheet, get_result

__all__ = ["ask_about_entry", "export_sheet", "get_result"]
