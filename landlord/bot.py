"""The interface that every bot implements, built in or a user's own."""

from abc import ABC, abstractmethod

from landlord import v1


class Bot(ABC):
    """Base class for bots. One instance plays one seat of one game, so it may keep state."""

    @abstractmethod
    def act(self, game: v1.Game, seat: int) -> v1.Action | None:
        """The seat's next action, given the game as the seat may see it.

        It is asked whenever `game.legal` has something for the seat. None does nothing for now, and is no answer
        while the game waits for the seat.
        """
