"""A true export verifies, and an altered one is caught at the event that was altered."""

import copy
import gzip
import hashlib
import json
from pathlib import Path
from random import Random

import msgspec
import pytest

from landlord import proof, rules, v1
from landlord.services.board.log_format import read_events
from landlord.v1.moves import Roster
from tests.support.rules.exported_games import RandomGame, exported
from tests.support.rules.recordings import STORED
from tests.support.rules.table import NOON, new_game, position

PRESETS = [preset.id for preset in rules.list_presets().presets]
OTHER_SEED = bytes(32)


def verify(export, published_hash=None):
    return proof.verify(json.dumps(export).encode(), published_hash)


def fault_in(export, published_hash=None):
    verdict = verify(export, published_hash)
    assert not verdict.verified
    return verdict.fault


@pytest.fixture(scope="module")
def original():
    table, whim = new_game(3, round_limit=12), Random(1)
    plain = (v1.Buy, v1.Decline, v1.Bid, v1.Pass, v1.Roll, v1.EndTurn)
    while not table.game.finished:
        player = table.game.roster.people[table.game.waits[0].seat]
        actions = [each.action for each in rules.legal(table.game, player)]
        action = whim.choice([action for action in actions if isinstance(action, plain)] or actions)
        table.send(player, v1.SendCommandRequest(game_id="game", action=action))
    return exported(table.game, table.log)


@pytest.fixture
def export(original):
    return copy.deepcopy(original)


def nth(export, kind, number=2):
    return [record for record in export["events"] if record["event"]["type"] == kind][number]


def renumber(export):
    for seq, record in enumerate(export["events"], 1):
        record["seq"] = seq
    export["game"]["seq"] = len(export["events"])


@pytest.mark.parametrize(("seed", "preset"), list(enumerate(PRESETS + [None] * 20)))
def test_a_random_game_verifies(seed, preset):
    assert verify(RandomGame(seed, preset).export).fault is None


@pytest.mark.parametrize("stored", STORED, ids=range(len(STORED)))
def test_a_game_that_the_first_release_stored_verifies(stored):
    log = read_events(1, stored["events"])
    game = rules.replay("game", stored["seed"], msgspec.convert(stored["roster"], Roster), log)
    if not game.finished:
        ending = v1.SendCommandRequest(game_id="game", action=v1.EndGame())
        log += rules.play(game, game.roster.people[game.host], ending, NOON)
    assert verify(exported(game, log)).fault is None


def test_a_file_that_the_first_release_exported_verifies():
    assert proof.verify(gzip.decompress(Path(__file__).with_name("format-1.json.gz").read_bytes())).fault is None


def test_a_move_that_only_changes_the_wait_verifies():
    table = position(2, "racketeers", ada_in_jail=True)
    assert [type(record.event) for record in table.ada.pay_bail()] == [v1.WaitsChanged]
    table.ada.end_game()
    assert verify(exported(table.game, table.log)).fault is None


def test_an_offer_that_is_accepted_after_an_outage_verifies():
    table = position()
    table.ada.offer(table.bob, give={"cash": 5})
    table.outage(10)
    table.outage(5, market_only=True)
    table.bob.accept(1)
    table.ada.end_game()
    assert verify(exported(table.game, table.log)).fault is None


@pytest.mark.parametrize(
    ("kind", "number", "field", "change"),
    [
        ("dice_thrown", 0, "dice", lambda dice: [dice[0] % 6 + 1, dice[1]]),
        ("dice_thrown", 9, "dice", lambda dice: [dice[0] % 6 + 1, dice[1]]),
        ("paid", 0, "amount", lambda amount: amount + 1),
        ("paid", 6, "amount", lambda amount: amount + 1),
        ("bid_placed", 0, "amount", lambda amount: amount + 1),
        ("card_drawn", 0, "card", lambda card: f"{card}x"),
        ("game_ended", 0, "ranks", lambda ranks: ranks[1:] + ranks[:1]),
    ],
)
def test_a_changed_event_is_named(export, kind, number, field, change):
    record = nth(export, kind, number)
    record["event"][field] = change(record["event"][field])
    assert fault_in(export).seq == record["seq"]


@pytest.mark.parametrize("renumbered", [False, True])
def test_a_dropped_event_is_named(original, renumbered):
    last = len(original["events"])
    for seq in [*range(1, 40), last - 1, last]:
        export = original | {"game": dict(original["game"]), "events": [dict(each) for each in original["events"]]}
        del export["events"][seq - 1]
        if renumbered:
            renumber(export)
        assert fault_in(export).seq == seq


def test_an_added_event_is_named(export):
    paid = nth(export, "paid", 5)
    export["events"].insert(paid["seq"], dict(paid))
    renumber(export)
    assert fault_in(export).seq == paid["seq"] + 1


def test_nothing_may_follow_the_end(export):
    export["events"].append(dict(export["events"][-1]))
    renumber(export)
    assert fault_in(export).seq == len(export["events"])


def test_reordered_events_are_named(export):
    events, seq = export["events"], nth(export, "moved")["seq"]
    events[seq - 1], events[seq] = events[seq], events[seq - 1]
    renumber(export)
    assert fault_in(export).seq == seq


def test_a_swapped_seed_fails_by_its_hash_and_with_a_new_hash_by_its_dice(export):
    export["seed"] = OTHER_SEED.hex()
    assert fault_in(export).seq == 1
    export["events"][0]["event"]["seed_hash"] = hashlib.sha256(OTHER_SEED).hexdigest()
    assert "`dice`" in fault_in(export).message


def test_a_whole_game_from_another_seed_fails_against_the_published_hash(original):
    published, table = original["game"]["seed_hash"], new_game(3, seed=OTHER_SEED)
    table.ada.end_game()
    forged = exported(table.game, table.log)
    assert verify(forged).verified
    assert "published" in fault_in(forged, published).message
    assert verify(original, published.upper()).verified


@pytest.mark.parametrize("field", ["rank", "cash", "worth"])
def test_a_changed_result_is_named(export, field):
    export["game"]["seats"][1][field] += 1
    fault = fault_in(export)
    assert fault.seq is None
    assert f"`seats[1].{field}`" in fault.message


def test_wording_may_differ_between_releases_but_its_numbers_may_not(export):
    paid = nth(export, "paid", 0)
    for record in export["events"]:
        if record is not paid:
            record["text"] = "Said otherwise."
    assert verify(export).verified
    paid["text"] = paid["text"].replace("1,500", "900")
    assert fault_in(export).seq == paid["seq"]


def test_no_value_however_odd_gets_more_than_a_verdict():
    random, export = Random(0), RandomGame(3, steps=25).export
    odd = [None, -1, 99, 10**30, 1.5, "", "\ud800", "0001-01-01T00:00:00", "9999-12-31T23:59:59Z", [], [99], {}]
    for _ in range(150):
        place = random.choice([export["game"], export["events"][0], random.choice(export["events"])])
        while True:
            key = random.choice(list(place) if isinstance(place, dict) else range(len(place)))
            if not isinstance(place[key], dict | list) or not place[key] or random.random() < 0.1:
                break
            place = place[key]
        was, place[key] = place[key], random.choice(odd)
        assert isinstance(verify(export), proof.Verdict)
        place[key] = was


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_that_was_saved_again_verifies(export, encoding):
    export["game"]["seats"][0]["name"] = "Zoë"
    text = json.dumps(export, indent=2, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert proof.verify(text.encode(encoding)).verified


@pytest.mark.parametrize(
    ("data", "naming"),
    [
        (b"", "empty"),
        (b"name,rank\n", "not JSON"),
        (b'{"format": 1, "seed": "00", "ev', "cut short"),
        (b"\x1f\x8b\x08\xff\xfe", "not text"),
        (b"[]", "not an exported game"),
        (b"[" * 100_000, "nested"),
        (b'{"format": 1}', "`seed`"),
        (b'{"format": 2}', "format 2"),
        (b'{"format": 1, "format": 1}', "twice"),
        (b'{"code": "not_finished", "detail": "It is not over."}', "It is not over."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_export_is_told_so(data, naming):
    with pytest.raises(proof.UnreadableError, match=naming):
        proof.verify(data)
