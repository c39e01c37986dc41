"""The registry of the classic reducers, by kind of event. A kind that changes nothing has no entry."""

from collections.abc import Callable
from typing import Any, TypeVar

from ..state.game import Game

Event = TypeVar("Event")
Effect = Callable[[Game, Event], None]

EFFECTS: dict[type, Effect[Any]] = {}


def effect(kind: type[Event]) -> Callable[[Effect[Event]], Effect[Event]]:
    """Register a function as the reducer for a kind of event."""

    def register(change: Effect[Event]) -> Effect[Event]:
        EFFECTS[kind] = change
        return change

    return register
