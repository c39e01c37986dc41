"""What each kind of event does under the classic rules. A kind that changes nothing has no entry."""

from collections.abc import Callable
from typing import Any, TypeVar

from ..state.game import Game

Event = TypeVar("Event")
Effect = Callable[[Game, Event], None]

EFFECTS: dict[type, Effect[Any]] = {}


def effect(kind: type[Event]) -> Callable[[Effect[Event]], Effect[Event]]:
    def register(change: Effect[Event]) -> Effect[Event]:
        EFFECTS[kind] = change
        return change

    return register
