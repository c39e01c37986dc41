"""Games played on the pure rules, for tests that hand their logs to matchmaking."""

from datetime import UTC, datetime

import msgspec

from landlord import rules, v1
from landlord.runtime.ids import new_id

_PLAIN = (v1.Roll, v1.Buy, v1.Choose, v1.EndTurn)


def next_move(game, at):
    """Make the plainest move that the game waits for, and return its records."""
    seat = game.waits[0].seat
    player = game.roster.people[game.seats[seat].person]
    legal = [each.action for each in rules.legal(game, player) if each.seat == seat]
    action = next(action for action in legal if isinstance(action, _PLAIN))
    return rules.play(game, player, v1.SendCommandRequest(game_id=game.id, seat=seat, action=action), at)


class Match:
    """A game as the rated queue sets it, in which seat 0 starts."""

    def __init__(self, players, preset="classic", **changes):
        request = {
            "preset": preset,
            "seats": [{"name": player, "player": player} for player in players],
            "rules": {"absent_after": 3, "on_absence": "forfeit", "first_player": "seat_order"} | changes,
        }
        self.players = players
        self.table = rules.arrange(msgspec.convert(request, v1.CreateGameRequest), rules.SERVER, competitive=True)
        self.game, self.log = rules.start(new_id(), self.table, bytes(32), datetime.now(UTC))

    def send(self, seat, kind, **fields):
        """With no seat, as the server."""
        request = {"game_id": self.game.id, "seat": seat, "action": {"type": kind, **fields}}
        command = msgspec.convert(request, v1.SendCommandRequest)
        player, now = rules.SERVER if seat is None else self.players[seat], self.game.at
        if rules.is_market(command.action):
            self.log += rules.settle(self.game, rules.decide(self.game, player, command, now), now)
        else:
            self.log += rules.play(self.game, player, command, now)

    def trade(self, seat, to, give, take=None, **terms):
        self.send(seat, "offer", to=to, give=give, take=take or {"cash": 1}, **terms)
        self.send(to, "accept", offer=self.game.offers[-1].id)

    def take_turns(self, count):
        for _ in range(count):
            seat = self.game.turn
            while self.game.turn == seat:
                self.log += next_move(self.game, self.game.at)

    def run_out_a_clock(self):
        table, market = rules.due(self.game)
        if table:
            self.log += rules.run_clocks(self.game, table)
        else:
            self.log += rules.settle(self.game, rules.decide_overdue(self.game, market), market)

    def wait_until_out(self, seat):
        while not self.game.seats[seat].out:
            self.run_out_a_clock()
