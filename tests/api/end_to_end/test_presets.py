"""A whole game of each preset, from its real start to its natural end, with the server's own dice.

Games between equals can go on for ever. Here seat 0 buys up the others' deeds for next to nothing, and builds.
"""

import random
from collections import Counter

import pytest

from tests.support.api.transports import PLAYERS

GAMES = [
    ("classic", "rest", {"last_standing"}),
    ("tycoon", "socket", {"last_standing"}),
    ("quick", "grpc", {"first_bankruptcy"}),
    ("speed", "grpc", {"last_standing"}),
    ("tournament", "rest", {"last_standing"}),
    ("sore_losers", "socket", {"last_standing", "final_trip"}),
    ("racketeers", "socket", {"last_standing"}),
]
# Only a safety net: these games take some twenty rounds.
ROUND_LIMIT = 500
CASH_RESERVE = 150

# In order of preference. Only a debtor comes to the last two.
ANSWERS = ("declare_bankruptcy", "cash_in", "buy", "choose", "roll", "end_turn", "decline", "pass", "mortgage", "sell")


class Table:
    def __init__(self, host, game):
        self.host, self.game_id = host, game["id"]
        self.state, self.stakes = game, game["rules"]["stakes"]
        self.whim = random.Random(0)

    def play_out(self):
        while self.state["waiting"]:
            if self.is_landlords_last_move():
                self.buy_up_deeds()
                self.improve()
            seat = self.state["waiting"][0]["seat"]
            entries = self.legal(seat, *(("bid", *ANSWERS) if seat == 0 else ANSWERS))
            self.take(self.whim.choice(entries))

    def is_landlords_last_move(self):
        return [(wait["seat"], wait["to"]) for wait in self.state["waiting"]] == [(0, "end_turn")]

    def buy_up_deeds(self):
        game = self.host.game(self.game_id)
        for seller in (1, 2):
            if deeds := [deed["square"] for deed in game["deeds"] if deed["owner"] == seller and not deed["mortgaged"]]:
                price = {"stakes": seller} if self.stakes else {"cash": min(1, game["seats"][0]["cash"] // 2)}
                self.send(0, {"type": "offer", "to": seller, "give": price, "take": {"deeds": deeds}})
                self.take(*self.legal(seller, "accept"))

    def improve(self):
        cash = self.host.game(self.game_id)["seats"][0]["cash"]
        while self.is_landlords_last_move():
            entries = self.legal(0, "unmortgage", "build")
            if not entries or cash - entries[0]["cost"] < CASH_RESERVE:
                return
            cash -= entries[0]["cost"]
            self.take(entries[0])

    def legal(self, seat, *kinds):
        """The seat's entries of the first of these kinds that it has any of."""
        own = [entry for entry in self.state["legal"] if entry["seat"] == seat]
        by_kind = ([entry for entry in own if entry["action"]["type"] == kind] for kind in kinds)
        return next(filter(None, by_kind), [])

    def take(self, entry):
        self.send(entry["seat"], entry["action"])

    def send(self, seat, action):
        self.state = self.host.command(self.game_id, {"seat": seat, "action": action})


@pytest.mark.parametrize(("preset", "transport", "endings"), GAMES, ids=[game[0] for game in GAMES])
def test_a_whole_game_ends_with_the_ledger_and_the_board_agreeing(server, preset, transport, endings):
    with PLAYERS[transport](server) as host:
        game = host.create_game(3, {"round_limit": ROUND_LIMIT}, preset=preset)
        Table(host, game).play_out()
        game, ledger = host.game(game["id"]), host.ledger(game["id"])

    assert game["end_reason"] in endings
    assert 1 in [seat["rank"] for seat in game["seats"]]

    books = {account["account"]: (account["balance"], account["stakes"]) for account in ledger["accounts"]}
    on_board = {f"seat:{seat['seat']}": (seat["cash"], seat["stakes"]) for seat in game["seats"]}
    assert books.items() >= {**on_board, "pot": (game["pot"], game["pot_stakes"])}.items()
    assert [sum(currency) for currency in zip(*books.values(), strict=True)] == [0, 0]
    assert (ledger["seq"], ledger["discrepancies"]) == (game["seq"], 0)

    received = Counter()
    for payment in host.read(f"/v1/games/{game['id']}/ledger/settlement")["payments"]:
        received.update({payment["payer"]: -payment["stakes"], payment["payee"]: payment["stakes"]})
    assert received == Counter({account: stakes for account, (_, stakes) in books.items()})
