"""Offers between seats. As with bids, trading decides on their events, and the board service settles them."""
