"""Computer players, what they think deeds are worth, and the odds. Pure, like the rules."""

from landlord.bot import Bot

from .appraisal import Appraisal, appraise
from .player import computer_player
from .rent_odds import odds

__all__ = ["Appraisal", "Bot", "appraise", "computer_player", "odds"]
