"""What clients are shown of a game: its view, its changes, its secrets and its narration."""
