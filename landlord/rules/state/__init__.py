"""What a game is made of: its state, board, money accounts, player ids, quotas and random numbers."""
