"""The matchmaking service: all that comes before and after a game.

Each feature is a package with the same roles: `install`, `handlers`, `store`, `personal_data`, and a `worker` or a
`projection` where it needs one. All SQL is in the stores. A statement that must join another feature's tables is built
from the `*_sql` fragments that the owning store exports.
"""
