"""Minimal clients for each transport. They do the least that works, since their CPU time is taken from the server."""
