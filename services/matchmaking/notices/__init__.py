"""One stream of notices for each player and each app."""
