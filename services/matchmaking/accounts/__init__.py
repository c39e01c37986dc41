"""Accounts, sessions, keys, apps, blocks, and a player's say over its own data."""
