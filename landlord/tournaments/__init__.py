"""The parts of a tournament that need no server: pairing, scoring and rosters."""
