"""Creating games: validation, quotas, and starting them on the board service."""
