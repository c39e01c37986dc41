"""`sore_losers`. Bad luck earns tokens, and four of them make a seat Mr. Monopoly."""
