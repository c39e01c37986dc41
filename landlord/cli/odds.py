"""`landlord odds`."""

from typing import Literal

from .options import Flag


def odds(
    *,
    board: Literal["us", "london"] = "us",
    jail: Literal["short", "long"] = "short",
    json: Flag = False,
) -> None:
    """Show the exact odds of landing on each square, and what each group earns.

    Args:
        board: The board, with its cards.
        jail: Whether a prisoner pays its way out at once (short), or rolls for doubles up to three times (long).
        json: Print one JSON object in place of the tables.
    """
    from landlord import strategy, v1

    from .reports import show_json, show_odds

    (show_json if json else show_odds)(strategy.odds(v1.BoardId(board), v1.JailStay(jail)))
