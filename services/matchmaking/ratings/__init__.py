"""Ratings and leaderboards, which the history drives through `RatingsProjection`."""
