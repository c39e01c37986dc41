"""Checking what a game is set up with: its options, its seats and its starting position."""
