"""A tournament's points, standings and digest. Pure, so that whoever has its result can count it again."""

from .digests import digest
from .tally import Outcome, Score, normal_ranks, points_for, shown, standings

__all__ = ["Outcome", "Score", "digest", "normal_ranks", "points_for", "shown", "standings"]
