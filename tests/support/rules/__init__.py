"""Positions and games on the pure rules, for any test."""
