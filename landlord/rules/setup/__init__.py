"""Setting a game up: its options, its seats and its first events."""
