"""Whole games played in memory, by the same rules as on a server."""
