"""Double-entry books for every game, kept apart from the board and checked against it."""
