"""The squares, deeds and cards, as printed."""

from functools import cache
from importlib.resources import files

import msgspec

from landlord import v1

SQUARES = 40
GO = 0
JAIL = 10
HOTEL = 5


class Deed(msgspec.Struct, frozen=True):
    """A square that can be owned, with its printed prices and rents."""

    square: int
    name: str
    kind: v1.SquareKind
    price: int
    house_cost: int
    rents: tuple[int, ...]
    group: tuple[int, ...]
    """The squares of its group, its own among them."""

    @property
    def is_street(self) -> bool:
        """Whether it can be built on, unlike a railroad or a utility."""
        return self.house_cost > 0

    @property
    def building_refund(self) -> int:
        """What the bank pays for one of its buildings."""
        return self.house_cost // 2

    @property
    def mortgage(self) -> int:
        """What mortgaging it raises."""
        return self.price // 2

    @property
    def interest(self) -> int:
        """A tenth of the mortgage. Like every fee, it rounds up."""
        return -(-self.mortgage // 10)


class Board:
    """A printed board, with its deeds indexed by square and its cards by id."""

    def __init__(self, printed: v1.Board) -> None:
        self.currency = printed.currency
        self.squares = printed.squares
        self.deeds = {square.square: self._deed(square) for square in printed.squares if square.group}
        self.cards = {
            v1.Deck.CHANCE: {card.id: card for card in printed.chance},
            v1.Deck.CHEST: {card.id: card for card in printed.chest},
        }

    def _deed(self, square: v1.Square) -> Deed:
        group = tuple(other.square for other in self.squares if other.group == square.group)
        price, house_cost = square.price or 0, square.house_cost or 0
        return Deed(square.square, square.name, square.kind, price, house_cost, tuple(square.rents), group)

    def name(self, square: int) -> str:
        """Return a square's name."""
        return self.squares[square].name

    def money(self, amount: int) -> str:
        """Write an amount in the board's currency."""
        return f"{self.currency}{amount:,}"

    def next_of_kind(self, start: int, *kinds: v1.SquareKind) -> int:
        """Return the nearest square ahead that is of one of these kinds."""
        return next(square for square in ahead_of(start) if self.squares[square].kind in kinds)


def ahead_of(start: int) -> list[int]:
    """Every other square, the nearest first."""
    return [(start + steps) % SQUARES for steps in range(1, SQUARES)]


def steps_between(start: int, end: int) -> int:
    """Count the steps forward from one square to another."""
    return (end - start) % SQUARES


@cache
def printed_board(board: v1.BoardId) -> v1.Board:
    """A board as the API serves it."""
    text = files("landlord.rules").joinpath(f"data/boards/{board}.toml").read_bytes()
    return msgspec.toml.decode(text, type=v1.Board)


@cache
def board_of(board: v1.BoardId) -> Board:
    """Return a board as the rules use it. All games share it."""
    return Board(printed_board(board))
