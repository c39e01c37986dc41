"""What a game is made of: its state, board, money accounts, player ids and random numbers."""
