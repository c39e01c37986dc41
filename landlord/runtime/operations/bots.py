"""What the bots service does when asked."""

from landlord.v1 import bus

from ..calls import Operation


class Bots:
    WAKE = Operation("bots", "wake", bus.GameRequest, bus.Done)
    """A computer has to move in this game. The reply does not wait for the move."""
