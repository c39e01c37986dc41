"""The bots service: it makes the computer players' moves. It stores nothing: a game's row says when one is due."""
