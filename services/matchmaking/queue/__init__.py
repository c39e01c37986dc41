"""The matchmaking queue: finding a game among strangers."""
