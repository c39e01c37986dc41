"""What a caller is told about a game whose rules have raised an exception, in whichever service."""

from landlord import rules


class SetAside(rules.Refusal):
    status = 500

    def __init__(self) -> None:
        super().__init__(
            "game_set_aside",
            "The server has met a fault in this game, and has set it aside until an operator brings it back. "
            "No move is lost, and its clocks are stopped.",
        )
