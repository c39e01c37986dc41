"""Unit tests of the board service."""
