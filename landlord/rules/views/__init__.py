"""What clients are shown of a game: its view, what each move changes, and who may see its secrets."""
