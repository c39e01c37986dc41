"""Each player's past games: a projection of the games' events."""
