"""All that comes before and after a game: players, rule sets, rooms, the queue, ratings, notices and tournaments."""
