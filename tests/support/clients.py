"""Small clients that play through the REST API, as anyone outside would.

ada = Player(server.url)
game = ada.create_game(setup=LOPSIDED)
ada.send(game["id"], 0, "roll")
finished = play_out(game["id"], ada)
"""

import random
import time
import uuid
from collections.abc import Callable, Iterator
from typing import Any

import httpx

Json = dict[str, Any]

NO_CLOCKS = {"roll_clock_s": 0, "decide_clock_s": 0, "bid_clock_s": 0}
# Seat 0 has hotels all along two sides of the board, so the others soon go bankrupt, with deeds still to be bought.
LOPSIDED = {"deeds": [{"square": square, "owner": 0, "buildings": 5} for square in (21, 23, 24, 26, 27, 29, 37, 39)]}

_PATIENCE_S = 30
# Making one loads the system's certificates, which takes longer than most tests.
_http = httpx.Client(timeout=30, trust_env=False)


class Client:
    """A watcher, unless it is given a token."""

    def __init__(self, url: str, token: str | None = None) -> None:
        self.url = url
        self.token = token

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def request(self, method: str, path: str, headers: dict[str, Any] | None = None, **options: Any) -> httpx.Response:
        return _http.request(method, self.url + path, headers=self.headers | (headers or {}), **options)

    def get(self, path: str, **query: Any) -> httpx.Response:
        return self.request("GET", path, params=query or None)

    def post(self, path: str, body: Json | None = None, key: str | None = None) -> httpx.Response:
        return self.request("POST", path, {"Idempotency-Key": key} if key else {}, json=body)

    def read(self, path: str, **query: Any) -> Json:
        """A GET that must succeed, if not at once."""
        return accepted(_outlast_outage(lambda: self.get(path, **query)))

    def write(self, path: str, body: Json | None = None, key: str | None = None) -> Json:
        """A POST that must succeed, and is repeated under one key through an outage."""
        key = key or str(uuid.uuid4())
        return accepted(_outlast_outage(lambda: self.post(path, body, key)))

    def game(self, game_id: str, **query: Any) -> Json:
        return self.read(f"/v1/games/{game_id}", **query)

    def events(self, game_id: str) -> list[Json]:
        events: list[Json] = []
        while page := self.read(f"/v1/games/{game_id}/events", after=len(events))["events"]:
            events += page
        return events

    def ledger(self, game_id: str) -> Json:
        """The ledger, once it has caught up with the game."""
        seq, deadline_s = self.game(game_id)["seq"], time.monotonic() + _PATIENCE_S
        while (ledger := self.read(f"/v1/games/{game_id}/ledger"))["seq"] < seq:
            assert time.monotonic() < deadline_s, f"the ledger is at {ledger['seq']} and the game at {seq}"
            time.sleep(0.02)
        return ledger


class Player(Client):
    """A new guest."""

    def __init__(self, url: str, name: str = "Ada") -> None:
        guest = Client(url).write("/v1/players", {"name": name})
        super().__init__(url, guest["token"])
        self.id: str = guest["id"]
        self.name = name

    def consent_to(self, host: "Player") -> "Player":
        """Let the host seat, admit or enter this player without a challenge."""
        if host is not self:
            accepted(_outlast_outage(lambda: self.request("PUT", f"/v1/consents/{host.id}")))
        return self

    def create_game(self, seats: "int | list[Player]" = 2, rules: Json | None = None, **fields: Any) -> Json:
        """A game without clocks: so many seats that are all this player's, or one seat for each of those given."""
        if isinstance(seats, int):
            seating = [{"name": f"Seat {number}"} for number in range(seats)]
        else:
            seating = [{"name": player.name, "player": player.id} for player in seats]
            for player in seats:
                player.consent_to(self)
        return self.write("/v1/games", {"seats": seating, "rules": NO_CLOCKS | (rules or {}), **fields})

    def command(self, game_id: str, command: Json, key: str | None = None) -> Json:
        return self.write(f"/v1/games/{game_id}/commands", command, key)

    def send(self, game_id: str, seat: int | None, action: str, **fields: Any) -> Json:
        """A command that must be accepted."""
        return self.command(game_id, {"seat": seat, "action": {"type": action, **fields}})

    def attempt(self, game_id: str, seat: int | None, action: str, **fields: Any) -> httpx.Response:
        """A command that may be refused."""
        return self.post(f"/v1/games/{game_id}/commands", {"seat": seat, "action": {"type": action, **fields}})


def accepted(reply: httpx.Response) -> Json:
    assert reply.is_success, f"{reply.request.method} {reply.request.url}: {reply.status_code} {reply.text}"
    body: Json = reply.json()
    return body


def _outlast_outage(request: Callable[[], httpx.Response]) -> httpx.Response:
    deadline_s = time.monotonic() + _PATIENCE_S
    while (reply := request()).status_code == 503 and time.monotonic() < deadline_s:
        time.sleep(0.1)
    return reply


# The first of these that is legal is taken. Whatever is not listed is never chosen, so that play always moves on.
_IN_DEBT = ("sell", "mortgage", "declare_bankruptcy")
_OTHERWISE = ("choose", "claim_rent", "cash_in", "build", "buy", "decline", "bid", "pass", "roll", "end_turn")
_CHANCE_TO_SKIP = {"buy": 0.2, "bid": 0.6}
_MOVES_BETWEEN_TRADES = 10


def pick(legal: list[Json], wait: Json, whim: random.Random) -> Json:
    """A command, out of `legal`, for the seat that a wait names."""
    for kind in _IN_DEBT if wait["to"] == "debt" else _OTHERWISE:
        fitting = [entry for entry in legal if entry["seat"] == wait["seat"] and entry["action"]["type"] == kind]
        if fitting and whim.random() >= _CHANCE_TO_SKIP.get(kind, 0):
            return {"seat": wait["seat"], "action": whim.choice(fitting)["action"]}
    # Only a skipped move was open, or one that a variant has added.
    first = next(entry for entry in legal if entry["seat"] == wait["seat"])
    return {"seat": first["seat"], "action": first["action"]}


def moves(game_id: str, *players: Player, seed: int = 0, trades: bool = True) -> Iterator[Json]:
    """Play a game by `legal` and some trades, and give each command's result. `players` control all its seats."""
    whim = random.Random(seed)
    state = game = players[0].game(game_id)
    by_id = {player.id: player for player in players}
    at_seat = [by_id[seat["player"]] for seat in game["seats"]]
    seen_by: Player | None = players[0]
    since_trade = 0
    while state["waiting"]:
        wait = state["waiting"][0]
        player = at_seat[wait["seat"]]
        since_trade += 1
        if trades and wait["to"] == "end_turn" and since_trade >= _MOVES_BETWEEN_TRADES:
            for result in _trade(game_id, wait["seat"], at_seat):
                state, seen_by, since_trade = result, None, 0
                yield result
            if not since_trade:
                continue
        if player is not seen_by:
            state = player.game(game_id)
        seen_by, state = player, player.command(game_id, pick(state["legal"], wait, whim))
        yield state


def play_out(game_id: str, *players: Player, seed: int = 0, max_moves: int = 20_000) -> Json:
    """Play a game to its end, and give it as the first player sees it."""
    for count, _ in enumerate(moves(game_id, *players, seed=seed)):
        assert count < max_moves, f"no winner after {max_moves} moves"
    return players[0].game(game_id)


def _trade(game_id: str, seat: int, at_seat: list[Player]) -> Iterator[Json]:
    """Buy a deed for a dollar, from a seat that has fewer. That completes groups, without which a game may not end."""
    game = at_seat[seat].game(game_id)
    may_offer = any(permission["seat"] == seat and "offer" in permission["actions"] for permission in game["may"])
    if not may_offer or not game["seats"][seat]["cash"]:
        return
    holdings = [[deed for deed in game["deeds"] if deed["owner"] == other] for other in range(len(at_seat))]
    for other, deeds in enumerate(holdings):
        for_sale = [deed["square"] for deed in deeds if not deed["mortgaged"]]
        if other != seat and for_sale and len(deeds) <= len(holdings[seat]) and not any(d["buildings"] for d in deeds):
            offer = {"type": "offer", "to": other, "give": {"cash": 1}, "take": {"deeds": for_sale[:1]}}
            yield at_seat[seat].command(game_id, {"seat": seat, "action": offer})
            (answer,) = (
                entry
                for entry in at_seat[other].game(game_id)["legal"]
                if entry["seat"] == other and entry["action"]["type"] == "accept"
            )
            yield at_seat[other].command(game_id, {"seat": other, "action": answer["action"]})
            return
