"""The machinery that the rules are written with: commands, moves, steps, waits, hooks and snapshots."""
