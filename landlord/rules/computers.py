"""Which computer player has to move, and when. What it does is for `landlord.strategy` to say."""

from datetime import datetime, timedelta
from typing import NamedTuple

from landlord import v1

from .game import Game
from .leaving import undecided
from .legal import legal
from .people import computer_id

TIME_TO_CLAIM = timedelta(seconds=3)


class Cue(NamedTuple):
    seat: int
    at: datetime


def cue(game: Game) -> Cue | None:
    for sitter in game.seats:
        if sitter.bot or sitter.absent:
            return None if game.pause or game.finished else _next_computer(game)
    return None


def _next_computer(game: Game) -> Cue | None:
    """Answers come before the turn, which would otherwise roll over a claim or leave an offer hanging."""
    computers = [number for number, seat in enumerate(game.seats) if seat.is_played_by_computer and not seat.out]
    asked = [claim.owner for claim in game.claims if claim.owner in computers and _may_claim(game, claim.owner)]
    asked += [offer.to for offer in game.offers]
    asked += [seat for poll in game.polls for seat in undecided(game, poll)]
    for seat in asked:
        if seat in computers:
            return Cue(seat, game.at)
    for wait in game.waits:
        if wait.seat in computers:
            return Cue(wait.seat, _earliest_answer(game, wait))
    return None


def _may_claim(game: Game, seat: int) -> bool:
    return any(isinstance(command.action, v1.ClaimRent) for command in legal(game, computer_id(seat)))


def _earliest_answer(game: Game, wait: v1.Wait) -> datetime:
    if wait.to is v1.WaitFor.ROLL and any(claim.lander != wait.seat for claim in game.claims):
        return max(game.at, (game.turn_started_at or game.at) + TIME_TO_CLAIM)
    return game.at
