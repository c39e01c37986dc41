"""Unit tests of the trading service."""
