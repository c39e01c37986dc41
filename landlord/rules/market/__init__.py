"""Offers and auctions. Trading decides on their events, and the board commits them with their settlement."""
