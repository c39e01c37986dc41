"""Challenges: games that start once everybody in them has agreed."""
