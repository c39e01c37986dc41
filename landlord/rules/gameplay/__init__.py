"""The entry points that drive a game: starting it, playing commands, running its clocks and listing legal moves."""
