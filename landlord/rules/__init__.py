"""The game, pure."""
