"""The names that money and stakes are kept under."""

BANK = "bank"
POT = "pot"
BANKER = "banker"

MAX_SEATS = 8

_ACCOUNTS = [f"seat:{seat}" for seat in range(MAX_SEATS)]
_SEATS = {name: seat for seat, name in enumerate(_ACCOUNTS)}


def account(seat: int) -> str:
    return _ACCOUNTS[seat]


def seat_of(name: str) -> int | None:
    return _SEATS.get(name)
