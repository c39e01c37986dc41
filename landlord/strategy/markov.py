"""Landing odds: a Markov chain made from a board's own squares and cards, and solved exactly."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from landlord import v1
from landlord.rules.classic.jail import TRIES
from landlord.rules.classic.turns import DOUBLES_TO_JAIL
from landlord.rules.state.board import JAIL, SQUARES, Board, board_of

IN_JAIL = SQUARES
THROWS = list(product(range(1, 7), repeat=2))


class Arrival(NamedTuple):
    """One way for a roll to end."""

    square: int
    roll: int
    card: v1.Effect | None = None
    """The card that sent the token here."""
    card_amount: int = 0


class _State(NamedTuple):
    square: int
    run: int
    """The doubles of this turn or, in jail, the failed rolls."""


@cache
def arrivals(board_id: v1.BoardId, jail: v1.JailStay) -> dict[Arrival, float]:
    """The share of all rolls that end in each way."""
    board = board_of(board_id)
    states = [_State(square, doubles) for square in range(SQUARES) for doubles in range(DOUBLES_TO_JAIL)]
    states += [_State(IN_JAIL, failures) for failures in range(TRIES)]
    rolls = {state: list(_rolls(board, state, jail)) for state in states}
    shares: dict[Arrival, float] = {}
    for state, weight in _stationary(rolls).items():
        for chance, arrival, _ in rolls[state]:
            shares[arrival] = shares.get(arrival, 0) + weight * chance
    return shares


def _rolls(board: Board, state: _State, jail: v1.JailStay) -> Iterator[tuple[float, Arrival, _State]]:
    is_held = state.square == IN_JAIL and jail is v1.JailStay.LONG
    start, doubles_so_far = (JAIL, 0) if state.square == IN_JAIL else state
    for one, other in THROWS:
        chance, roll = 1 / len(THROWS), one + other
        # Doubles that open the cell earn no further roll.
        doubles = doubles_so_far + 1 if one == other and not is_held else 0
        if is_held and one != other and state.run + 1 < TRIES:
            yield chance, Arrival(IN_JAIL, roll), _State(IN_JAIL, state.run + 1)
        elif doubles == DOUBLES_TO_JAIL:
            yield chance, Arrival(IN_JAIL, roll), _State(IN_JAIL, 0)
        else:
            for share, end in _resolve(board, Arrival((start + roll) % SQUARES, roll)):
                yield chance * share, end, _State(end.square, 0 if end.square == IN_JAIL else doubles)


def _resolve(board: Board, arrival: Arrival) -> Iterator[tuple[float, Arrival]]:
    kind = None if arrival.square == IN_JAIL else board.squares[arrival.square].kind
    if kind is v1.SquareKind.GO_TO_JAIL:
        yield 1, arrival._replace(square=IN_JAIL)
    elif kind in (v1.SquareKind.CHANCE, v1.SquareKind.CHEST):
        deck = [card for card in board.cards[v1.Deck(kind)].values() if not card.needs]
        size = sum(card.copies for card in deck)
        for card in deck:
            sent = Arrival(_destination(board, arrival.square, card), arrival.roll, card.effect, card.amount or 0)
            for share, end in [(1, arrival)] if sent.square == arrival.square else _resolve(board, sent):
                yield share * card.copies / size, end
    else:
        yield 1, arrival


def _destination(board: Board, here: int, card: v1.Card) -> int:
    """Return the square that a card sends a token to. A seat that may pay or draw again is taken to pay."""
    match card.effect:
        case v1.Effect.GO_TO_JAIL:
            return IN_JAIL
        case v1.Effect.NEXT_RAILROAD:
            return board.next_of_kind(here, v1.SquareKind.RAILROAD)
        case v1.Effect.NEXT_UTILITY:
            return board.next_of_kind(here, v1.SquareKind.UTILITY)
        case v1.Effect.MOVE_BACK:
            return (here - (card.amount or 0)) % SQUARES
        case _:
            return here if card.square is None else card.square


def _stationary(rolls: dict[_State, list[tuple[float, Arrival, _State]]]) -> dict[_State, float]:
    """Solve the balance equations by removing one state at a time (Grassmann, Taksar and Heyman), from the last."""
    place = {state: number for number, state in enumerate(rolls)}
    rows = [[0.0] * len(place) for _ in place]
    for state, outcomes in rolls.items():
        for chance, _, following in outcomes:
            rows[place[state]][place[following]] += chance
    for last in range(len(rows) - 1, 0, -1):
        exits = rows[last][:last]
        leaving = sum(exits)
        for row in rows[:last]:
            if row[last]:
                row[last] = through = row[last] / leaving
                row[:last] = [direct + through * onward for direct, onward in zip(row, exits, strict=False)]
    weights = [1.0]
    for state_number in range(1, len(rows)):
        weights.append(sum(weight * row[state_number] for weight, row in zip(weights, rows, strict=False)))
    total = sum(weights)
    return {state: weight / total for state, weight in zip(place, weights, strict=True)}
