"""Consent: who may put a player in a game or a tournament without asking."""
