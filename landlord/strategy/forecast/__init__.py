"""Each seat's chance of winning, from a small model that `python -m tools.train_chances` trains on simulated games."""

from collections.abc import Sequence

from landlord import rules, v1

from ..game_view import ApiGameView
from ..holdings import holdings_at
from .standing import Standing, after_trade


def chances(game: v1.Game | rules.Game) -> list[float]:
    """Return each seat's chance of winning, from 0 to 1, by what any watcher can see.

    In a game of teams, every seat has its team's chance. In a finished game the winners share all of it.
    """
    if isinstance(game, rules.Game):
        ranks: Sequence[int | None] = game.result.ranks if game.result else []
    else:
        ranks = [seat.rank for seat in game.seats] if _api_game(game).status is v1.Status.FINISHED else []
    if ranks:
        return [game.rules.team_size / ranks.count(1) if rank == 1 else 0.0 for rank in ranks]
    return _by_seat(_standing(game))


def chances_after(game: v1.Game | rules.Game, offer: v1.Offer) -> list[float]:
    """Return the chances if an offer were accepted now. Only its cash, deeds, tokens and merger count.

    It does not ask whether the rules would allow it, or the seats could pay. Raises `ValueError` unless it is between
    two seats of the game, which hold the deeds that they would give.
    """
    if not isinstance(offer, v1.Offer):
        raise TypeError(f"It takes a `v1.Offer`, which names the seat that makes it, not a `{type(offer).__name__}`.")
    if offer.seat == offer.to:
        raise ValueError(f"Seat {offer.seat} cannot trade with itself.")
    standing = _standing(game)
    for seat, bundle in ((offer.seat, offer.give), (offer.to, offer.take)):
        if not isinstance(bundle, v1.Bundle):
            raise TypeError(f"An offer's `give` and `take` are each a `v1.Bundle`, not a `{type(bundle).__name__}`.")
        if seat not in standing.side_of:
            raise ValueError(f"Seat {seat} is not in the game.")
        if missing := set(bundle.deeds) - holdings_at(standing.game).of(seat):
            raise ValueError(f"Seat {seat} does not hold square {min(missing)}.")
    return _by_seat(after_trade(standing, offer))


def _standing(game: v1.Game | rules.Game) -> Standing:
    return Standing(game if isinstance(game, rules.Game) else ApiGameView(_api_game(game)))


def _api_game(game: object) -> v1.Game:
    if not isinstance(game, v1.Game):
        raise TypeError(f"It takes a `v1.Game`, such as a position's `view(seat)`, not a `{type(game).__name__}`.")
    return game


def _by_seat(standing: Standing) -> list[float]:
    by_side, side_of = standing.chances(), standing.side_of
    return [by_side[side_of[seat]] if seat in side_of else 0.0 for seat in range(len(standing.game.seats))]
