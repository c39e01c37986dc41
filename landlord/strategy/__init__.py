"""Computer players, what they think deeds are worth, and the odds. Pure, like the rules."""

from .appraisal import Appraisal, appraise
from .bot import Bot
from .player import computer_player
from .returns import odds

__all__ = ["Appraisal", "Bot", "appraise", "computer_player", "odds"]
