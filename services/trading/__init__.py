"""The trading service: it decides offers and bids, and keeps the history of the market."""
