"""Unit tests of the Python SDK."""
