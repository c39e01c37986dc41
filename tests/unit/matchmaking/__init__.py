"""Unit tests of the matchmaking service."""
