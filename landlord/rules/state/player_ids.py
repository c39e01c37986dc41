"""The ids in a roster that are no player's. Each holds a colon, which a player's id cannot."""

from landlord.phrases import marked
from landlord.v1.moves import Roster

SERVER = "server:host"
"""The host of a game that no player may rule over."""

ERASED_NAME = marked("Former player")
DELETED_NAME = marked("Deleted player")
"""What a deleted player is called outside its games, as in histories and tournaments."""

_COMPUTER = "bot:"
_ERASED = "erased:"


def is_player(player: str) -> bool:
    """False for the server, a computer, and a player who has been erased."""
    return ":" not in player


def computer_id(seat: int) -> str:
    """Return the id that a computer acts under, whether the seat is its own or that of an absent person."""
    return f"{_COMPUTER}{seat}"


def is_computer(player: str) -> bool:
    """Whether an id is a computer's."""
    return player.startswith(_COMPUTER)


def is_erased(player: str) -> bool:
    """Whether an id stands in place of a deleted player's."""
    return player.startswith(_ERASED)


def erased(roster: Roster, person: int, seats: list[int]) -> Roster:
    """The roster without a person's id, and without the names of its seats."""
    return Roster(
        people=[f"{_ERASED}{person}" if number == person else player for number, player in enumerate(roster.people)],
        names=[ERASED_NAME if seat in seats else name for seat, name in enumerate(roster.names)],
    )
