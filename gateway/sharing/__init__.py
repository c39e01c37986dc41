"""A saved rule set as something to share: its page and its QR code."""

from .page import page_routes
from .qr import qr_code

__all__ = ["page_routes", "qr_code"]
