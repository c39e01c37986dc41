"""The rating model: Plackett-Luce, from openskill. Pure."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce


class Skill(NamedTuple):
    """A rating and its uncertainty. The defaults are a newcomer's."""

    rating: float = 1500.0
    deviation: float = 500.0


# openskill's own proportions, on the scale that players know from chess.
_MODEL = PlackettLuce(mu=Skill().rating, sigma=Skill().deviation, beta=250.0, tau=5.0)


def rate(skills: Sequence[Skill], ranks: Sequence[int], parties: Sequence[int] = ()) -> list[Skill]:
    """Return the skills after a game.

    Each list is by seat. A party is a team placed by its mean rank, so feeding one member gains it nothing.
    """
    by_party: defaultdict[int, list[int]] = defaultdict(list)
    for seat, party in enumerate(parties or range(len(skills))):
        by_party[party].append(seat)
    teams = list(by_party.values())
    means = [fmean(ranks[seat] for seat in team) for team in teams]
    rated = _MODEL.rate(
        [[_MODEL.rating(*skills[seat]) for seat in team] for team in teams],
        # Whole places, because openskill drops a rank's fraction.
        ranks=[1 + sum(other < mean for other in means) for mean in means],
    )
    after = {
        seat: Skill(member.mu, member.sigma)
        for team, members in zip(teams, rated, strict=True)
        for seat, member in zip(team, members, strict=True)
    }
    return [after[seat] for seat in range(len(skills))]
