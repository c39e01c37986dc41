"""Writes the Python client's methods, one for each public rpc."""

from .sources import files

__all__ = ["files"]
