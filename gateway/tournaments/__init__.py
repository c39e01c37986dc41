"""What the gateway adds to matchmaking's answers about tournaments: whole links, and files too large for the bus."""

from .entries import ask_about_entry
from .files import export_sheet, get_result
from .links import ask_with_links

__all__ = ["ask_about_entry", "ask_with_links", "export_sheet", "get_result"]
