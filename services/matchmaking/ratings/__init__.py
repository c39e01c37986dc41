"""Each player's games, and the ratings that come of them."""
