"""The machinery that runs any rule set: commands, steps, waits, clocks, legal moves and snapshots."""
