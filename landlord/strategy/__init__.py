"""Computer players, what they think deeds are worth, and the odds. Pure, like the rules."""

from .bot import Bot

__all__ = ["Bot"]
