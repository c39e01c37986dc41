"""The names of the accounts that hold money and stakes."""

BANK = "bank"
POT = "pot"
BANKER = "banker"

MAX_SEATS = 8

_ACCOUNTS = [f"seat:{seat}" for seat in range(MAX_SEATS)]
_SEATS = {name: seat for seat, name in enumerate(_ACCOUNTS)}


def account(seat: int) -> str:
    """Return the name of a seat's account."""
    return _ACCOUNTS[seat]


def seat_of(name: str) -> int | None:
    """Return the seat that an account belongs to, or None for the bank, the pot and the banker."""
    return _SEATS.get(name)
