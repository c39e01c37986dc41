"""Sitting a computer player at the table that rulings are stated at."""

from landlord import v1
from landlord.strategy import computer_player

LEVELS = list(v1.BotLevel)


class Computer:
    def __init__(self, person, level, **options):
        self.person, self.bot = person, computer_player(level, **options)

    def wish(self):
        return self.bot.act(self.person.view, self.person.number)

    def act(self):
        if action := self.wish():
            command = v1.SendCommandRequest(game_id="game", seat=self.person.number, action=action)
            self.person.table.send(self.person.player, command)
        return action

    def finish_turn(self):
        """Act until it has nothing more to do."""
        return list(iter(self.act, None))
