"""Sharing a saved rule set: its web page and its QR code."""

from .page import page_routes
from .qr import qr_code

__all__ = ["page_routes", "qr_code"]
