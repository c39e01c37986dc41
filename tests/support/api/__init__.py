"""Callers of the public API, for any test."""
