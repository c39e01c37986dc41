"""Rules as something to share: what can be played, and the link, QR code and page of a saved rule set."""

from landlord.rules import list_options, list_presets

from .boards import get_board, list_boards
from .links import qr_code, with_links
from .page import page_routes

__all__ = ["get_board", "list_boards", "list_options", "list_presets", "page_routes", "qr_code", "with_links"]
