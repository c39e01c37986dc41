"""Until a game ends, nobody but its two seats and the banker learns what is in a secret deal.

Searching replies for a secret finds only the leaks that one has thought of. So twin games are played that are alike
in all that is public and unlike in all that is secret. By no route may an outsider be able to tell them apart.
"""

import json
from contextlib import ExitStack
from itertools import product
from typing import NamedTuple

import pytest

from tests.support.api.transports import PLAYERS
from tests.support.clients import Client, Player

ADA, BOB, CY = range(3)
BALTIC, READING_RAILROAD = 3, 5
DEED_OF = {ADA: BALTIC, BOB: READING_RAILROAD}
INSIDERS, OUTSIDERS = ("ada", "banker"), ("cy", "watcher")
ROUTES = [
    *("game", "past games", "events", "ledger", "statements", "offers"),
    *(f"{when} {transport} stream" for when in ("live", "resumed", "new") for transport in PLAYERS),
]
# What any two games differ in.
INCIDENTALS = {"game_id", "seed_hash", "at", "made_at", "closed_at"}


class Secrets(NamedTuple):
    giver: int
    taker: int
    stakes: int
    landings: int
    promise: str


TWINS = Secrets(ADA, BOB, 17, 2, "I will not rob you."), Secrets(BOB, ADA, 40, 9, "Let us ruin Cy.")


class Table:
    """Cy hosts, which gives no sight of secrets."""

    def __init__(self, people, devices, dice=(4, 6)):
        self.people, self.devices = people, devices
        self.seats = [people["ada"], people["bob"], people["cy"]]
        setup = {"dice": dice, "deeds": [{"square": square, "owner": seat} for seat, square in DEED_OF.items()]}
        self.id = people["cy"].create_game(
            self.seats, {"trade_when": "any_time"}, preset="racketeers", banker=people["banker"].id, setup=setup
        )["id"]
        self.path = f"/v1/games/{self.id}"

    def send(self, seat, action, **fields):
        return self.seats[seat].send(self.id, seat, action, **fields)

    def conspire(self, secrets):
        """Offer 1 is countered by 2, a deal that is struck; 3 is rejected; 4, a trade, stays open; 5 is public."""
        giver, taker, stakes, landings, promise = secrets
        favours = {"stakes": stakes, "immunity": [{"square": DEED_OF[giver], "landings": landings}]}
        self.send(giver, "offer", to=taker, give={"stakes": stakes - 1}, secret=True)
        self.send(taker, "counter", offer=1, take=favours, promise=promise)
        self.send(giver, "accept", offer=2)
        self.send(giver, "offer", to=taker, promise=promise, secret=True)
        self.send(taker, "reject", offer=3)
        self.send(giver, "offer", to=taker, give={"deeds": [DEED_OF[giver]]}, take={"cash": stakes}, secret=True)
        self.send(ADA, "offer", to=CY, give={"stakes": 2})
        self.send(CY, "accept", offer=5)
        return self.send(ADA, "roll")["seq"]

    def conspire_under_watch(self, secrets):
        """What each insider and outsider learns by each route."""
        with ExitStack() as opened:
            streams = {key: opened.enter_context(device.watch(self.id)) for key, device in self.devices.items()}
            assert {next(stream)["type"] for stream in streams.values()} == {"snapshot"}
            seq = self.conspire(secrets)
            seen = {name: self.read(name) | self.open_streams(name, seq) for name in INSIDERS + OUTSIDERS}
            for (name, transport), stream in streams.items():
                seen[name][f"live {transport} stream"] = frames_until(seq, stream)
        return seen

    def read(self, name):
        client = self.people[name]
        game = client.game(self.id)
        return {
            "game": game,
            "past games": [client.game(self.id, at=at) for at in range(1, game["seq"])],
            "events": client.events(self.id),
            "ledger": client.ledger(self.id),
            "statements": [self.pages(client, f"ledger/statements/{seat}") for seat in (ADA, BOB, CY)],
            "offers": self.pages(client, "offers"),
        }

    def open_streams(self, name, seq):
        seen = {}
        for transport in PLAYERS:
            device = self.devices[name, transport]
            with device.watch(self.id, after=1) as resumed, device.watch(self.id) as new:
                seen[f"resumed {transport} stream"] = frames_until(seq, resumed)
                seen[f"new {transport} stream"] = next(new)
        return seen

    def pages(self, client, listing):
        """One item to a page, so that the paging says as much as it can."""
        pages = [client.read(f"{self.path}/{listing}", limit=1)]
        while pages[-1]["next_after"] is not None:
            pages.append(client.read(f"{self.path}/{listing}", limit=1, after=pages[-1]["next_after"]))
        return pages

    def answer_to_cy(self, action, *, dry_run):
        reply = self.seats[CY].post(f"{self.path}/commands", {"seat": CY, "action": action, "dry_run": dry_run})
        return reply.status_code, essence(reply.json())


def frames_until(seq, updates):
    frames = []
    while not frames or frames[-1]["seq"] < seq:
        if (update := next(updates))["type"] == "frame":
            frames.append(update)
    return frames


def essence(seen):
    if isinstance(seen, list):
        return [essence(item) for item in seen]
    if isinstance(seen, dict):
        incidentals = INCIDENTALS | {"id"} if "seed_hash" in seen else INCIDENTALS
        return {field: essence(value) for field, value in seen.items() if field not in incidentals}
    return seen


@pytest.fixture(scope="module")
def people(server):
    players = {name: Player(server.url, name.title()) for name in ("ada", "bob", "cy", "banker")}
    players["banker"].consent_to(players["cy"])
    return players | {"watcher": Client(server.url)}


@pytest.fixture(scope="module")
def devices(server, people):
    """For each insider and outsider, a client of each transport."""
    with ExitStack() as opened:
        devices = {}
        for name, transport in product(INSIDERS + OUTSIDERS, PLAYERS):
            devices[name, transport] = opened.enter_context(PLAYERS[transport](server))
            devices[name, transport].token = people[name].token
        yield devices


@pytest.fixture(scope="module")
def twins(people, devices):
    return [Table(people, devices) for _ in TWINS]


@pytest.fixture(scope="module")
def seen(twins):
    return [essence(table.conspire_under_watch(secrets)) for table, secrets in zip(twins, TWINS, strict=True)]


@pytest.mark.parametrize("route", ROUTES)
def test_only_insiders_can_tell_the_twins_apart(seen, route):
    one, other = seen
    for name in OUTSIDERS:
        assert one[name][route] == other[name][route], name
    for name in INSIDERS:
        assert one[name][route] != other[name][route], name


def test_both_seats_and_the_banker_see_the_deal(people, twins, seen):
    for name in ("ada", "bob", "banker"):
        deal = people[name].read(f"{twins[0].path}/offers")["offers"][1]
        assert (deal["outcome"], deal["offer"]["promise"]) == ("accepted", TWINS[0].promise)


def test_an_outsider_gets_every_event_but_the_secret_ones_are_blank(seen):
    whole, outside = seen[0]["banker"]["events"], seen[0]["cy"]["events"]
    assert [record["seq"] for record in outside] == list(range(1, len(whole) + 1))
    offers = [record["event"]["offer"]["id"] for record in outside if record["event"]["type"] == "offer_made"]
    hidden = [record for record in outside if record["event"]["type"] == "hidden"]
    assert offers == [5]
    assert {(record["by"], record["by_seat"], *record["secret_to"]) for record in hidden} == {(None, None)}


@pytest.mark.parametrize("dry_run", [False, True])
def test_to_an_outsider_a_secret_offer_is_as_one_that_was_never_made(twins, seen, dry_run):
    for action in ({"type": "accept"}, {"type": "reject"}, {"type": "withdraw"}, {"type": "counter", "promise": "No."}):
        answers = {offer: twins[0].answer_to_cy(action | {"offer": offer}, dry_run=dry_run) for offer in (2, 4, 99)}
        status, unknown = answers[99]
        assert status == 409
        for offer in (2, 4):
            assert answers[offer] == (status, unknown | {"detail": unknown["detail"].replace("99", str(offer))})


def test_an_outsiders_dry_runs_cannot_tell_the_twins_apart(twins, seen):
    for seat, square in DEED_OF.items():
        for take in ({"deeds": [square]}, {"stakes": 30}, {"immunity": [{"square": square, "landings": 1}]}):
            one, other = (t.answer_to_cy({"type": "offer", "to": seat, "take": take}, dry_run=True) for t in twins)
            assert one == other
            assert one[0] == 200


def test_there_is_no_export_or_settlement_before_the_end(people, twins, seen):
    for route in ("export", "ledger/settlement"):
        assert people["cy"].get(f"{twins[0].path}/{route}").status_code == 409


def test_a_secret_trade_is_published_when_it_is_accepted(people, devices):
    table, watcher, secrets = Table(people, devices), people["watcher"], TWINS[0]
    table.conspire(secrets)
    table.send(secrets.taker, "accept", offer=4)

    history = watcher.read(f"{table.path}/offers")["offers"]
    assert [(past["offer"]["id"], past["outcome"]) for past in history] == [(4, "accepted"), (5, "accepted")]
    events = [record["event"] for record in watcher.events(table.id)]
    assert [event["offer"]["id"] for event in events if event["type"] == "offer_accepted"] == [5, 4]
    assert watcher.read(f"{table.path}/ledger/statements/{secrets.giver}")["postings"][-1]["amount"] == secrets.stakes
    assert secrets.promise not in json.dumps([history, events])


def test_a_secret_immunity_shows_when_it_is_used_but_not_how_much_of_it_is_left(people, devices):
    table, watcher = Table(people, devices, dice=(2, 3)), people["watcher"]
    table.conspire(TWINS[1])
    (used,) = (record["event"] for record in watcher.events(table.id) if record["event"]["type"] == "immunity_used")
    assert (used["seat"], used["square"], used["landings"]) == (ADA, READING_RAILROAD, None)
    assert watcher.game(table.id)["immunities"] == []
    assert [held["landings"] for held in people["ada"].game(table.id)["immunities"]] == [TWINS[1].landings - 1]


def test_at_the_end_a_watcher_sees_all_that_the_banker_saw(people, devices):
    table, watcher, banker, secrets = Table(people, devices), people["watcher"], people["banker"], TWINS[0]
    seq_before_the_end = table.conspire(secrets)
    bankers_events = banker.events(table.id)
    banker.send(table.id, None, "end_game")

    watchers = table.read("watcher")
    assert watchers == table.read("banker")
    assert watchers["events"][:seq_before_the_end] == bankers_events
    assert watcher.read(f"{table.path}/export")["events"] == watchers["events"]
    for route in ("events", "past games", "offers"):
        assert secrets.promise in json.dumps(watchers[route]), route
    assert [seat["stakes"] for seat in watchers["game"]["seats"]] == [-19, 17, 2]
    assert watcher.read(f"{table.path}/ledger/settlement")["payments"] == [
        {"payer": "seat:0", "payee": "seat:1", "stakes": 17},
        {"payer": "seat:0", "payee": "seat:2", "stakes": 2},
    ]


def test_a_stream_that_is_resumed_after_the_end_hides_nothing(people, devices):
    table = Table(people, devices)
    table.conspire(TWINS[0])
    seq = people["banker"].send(table.id, None, "end_game")["seq"]
    for transport in PLAYERS:
        with devices["watcher", transport].watch(table.id, after=1) as resumed:
            assert TWINS[0].promise in json.dumps(frames_until(seq, resumed)), transport
