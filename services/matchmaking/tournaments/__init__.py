"""Tournaments. `stages` is pure, and everything that changes one is a `TournamentTransaction`."""
