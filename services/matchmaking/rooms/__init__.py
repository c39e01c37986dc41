"""Rooms: where people gather before, during and between games."""
