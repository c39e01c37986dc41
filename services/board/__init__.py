"""The board service: it runs the rules, keeps the clocks, and commits every change to a game's event log."""
