"""Games that 0.3.0 played through a ruling since corrected: they verify and play on, and forgeries of them do not."""

import copy
from contextlib import suppress
from random import Random

import msgspec
import pytest

from landlord import rules, v1
from landlord.rules.engine import revision
from landlord.rules.engine.move import Move
from landlord.rules.engine.snapshots import blank_game
from landlord.v1.moves import Roster
from tests.support.rules import random_actions
from tests.support.rules.exported_games import exported
from tests.support.rules.recordings import RECORDED
from tests.support.rules.table import SEED, new_game

from .test_verify import fault_in, verify

# The first event of each move that today's rules refuse or play otherwise.
EARLIER_MOVES = {
    "short_trade": ["offer_made", "offer_accepted"],
    "heir_lifts_late": [],
    "creditor_pays_in_cash": ["offer_accepted"],
    "creditor_pays_in_part": ["offer_accepted"],
    "creditor_shares_with_a_partner": ["offer_accepted"],
    "last_hotel_unauctioned": ["paid"],
    "winning_bid_dodged": ["bidder_passed"],
    "last_house_at_its_cost": ["bidder_passed", "chosen"],
    "last_house_outbid": ["auction_ended"],
    "loan_due_early": ["dice_thrown"],
    "loan_accepted_after_an_outage": ["clocks_extended"],
    "tycoon_before_its_new_options": [],
    "time_bought": ["bidder_passed", "mortgaged", "house_set_aside", "bidder_passed", "mortgaged"],
    "endless_free_commands": ["offer_made"] * 10 + ["poll_opened", "paused"] * 5,
}


def log_of(name):
    return msgspec.convert(RECORDED[name]["export"]["events"], list[v1.Record])


def roster_of(name):
    return Roster(
        people=RECORDED[name]["people"], names=[seat["name"] for seat in RECORDED[name]["export"]["game"]["seats"]]
    )


def forged(name, log, seed=SEED):
    """An export of these records, as a careful forger would mend it: numbers, sentences, balances and `game`."""
    game = blank_game("game", seed, roster_of(name), log[0].event, log[0].at)
    mended = []
    for record in log:
        move = Move(game, record.at, record.by)
        move.by_seat = record.by_seat
        if isinstance(paid := record.event, v1.Paid):
            move.pay(paid.payer, paid.payee, paid.amount, paid.reason, paid.square)
        else:
            move.emit(record.event, record.secret_to)
        mended += move.records
    return exported(game, mended)


def changed(log, record, **fields):
    event = msgspec.structs.replace(record.event, **fields)
    return [msgspec.structs.replace(each, event=event) if each is record else each for each in log]


def end_of_move(name, seq):
    return next((stop for stop in RECORDED[name]["stops"] if stop >= seq), len(RECORDED[name]["export"]["events"]))


@pytest.mark.parametrize("name", RECORDED)
def test_an_old_game_verifies_with_the_moves_of_its_old_rulings_listed(name):
    export = RECORDED[name]["export"]
    verdict = verify(export, export["game"]["seed_hash"])
    assert (verdict.fault, verdict.revision) == (None, 0)
    firsts = [export["events"][move.first_seq - 1]["event"]["type"] for move in verdict.earlier_moves]
    assert firsts == EARLIER_MOVES[name]
    assert {move.last_seq for move in verdict.earlier_moves} <= set(RECORDED[name]["stops"])
    assert verify(forged(name, log_of(name))).verified


@pytest.mark.parametrize("name", RECORDED)
def test_an_old_game_plays_on_from_any_move_and_then_verifies(name):
    stops = RECORDED[name]["stops"]
    for stop in stops[:8] if len(stops) < 100 else stops[70:72]:
        log, whim = log_of(name)[:stop], Random(stop)
        game, now = rules.replay("game", SEED, roster_of(name), log), log[-1].at
        for _ in range(8):
            if legal := [each for player in game.roster.people for each in rules.legal(game, player)]:
                seat, action = random_actions.pick(whim, legal)
                command = v1.SendCommandRequest(game_id="game", seat=seat, action=action)
                log += rules.play(game, game.roster.people[game.seats[seat].person], command, now)
        with suppress(rules.Refusal):
            ending = v1.SendCommandRequest(game_id="game", action=v1.EndGame())
            log += rules.play(game, game.roster.people[game.host], ending, now)

        verdict = verify(exported(game, log))
        assert verdict.fault is None, stop
        assert all(move.last_seq <= stop for move in verdict.earlier_moves)


@pytest.mark.parametrize("name", [name for name in RECORDED if name != "endless_free_commands"])
def test_no_die_or_payment_of_an_old_game_can_be_changed_dropped_or_repeated(name):
    log = log_of(name)
    for place, record in enumerate(log):
        match event := record.event:
            case v1.DiceThrown():
                forgeries = [changed(log, record, dice=[event.dice[0] % 6 + 1, *event.dice[1:]])]
            case v1.Paid():
                forgeries = [changed(log, record, amount=event.amount + by) for by in (1, -1)]
                forgeries += [changed(log, record, payee="pot"), log[:place] + log[place + 1 :]]
                forgeries += [log[: place + 1] + log[place:]]
            case _:
                continue
        for forgery in forgeries:
            assert fault_in(forged(name, forgery)).seq <= end_of_move(name, record.seq) + 1, record


def test_a_card_of_an_old_game_cannot_be_changed():
    log = log_of("loan_due_early")
    drawn = next(record for record in log if isinstance(record.event, v1.CardDrawn))
    other = rules.replay("game", SEED, roster_of("loan_due_early"), log[:1]).decks[drawn.event.deck][1]
    assert fault_in(forged("loan_due_early", changed(log, drawn, card=other, kept=False))).seq == drawn.seq


def test_both_ways_of_a_trade_and_its_debt_cannot_be_lowered_alike():
    log = log_of("creditor_pays_in_cash")
    trade, rent = [record for record in log if isinstance(record.event, v1.Paid) and record.event.amount >= 2000][-2:]
    log = changed(changed(log, trade, amount=2099), rent, amount=1999)
    assert fault_in(forged("creditor_pays_in_cash", log)).seq <= end_of_move("creditor_pays_in_cash", trade.seq)


@pytest.mark.parametrize(
    ("name", "true", "false"),
    [("short_trade", '"amount":50', '"amount":5'), ("last_house_at_its_cost", '"bid":10', '"bid":10,"paid":10')],
)
def test_money_cannot_be_forged_in_what_an_old_move_leaves_to_be_done(name, true, false):
    log, first_seq = log_of(name), verify(RECORDED[name]["export"]).earlier_moves[0].first_seq
    waits = next(
        each for each in log[first_seq:] if isinstance(each.event, v1.WaitsChanged) and true in each.event.agenda
    )
    forgery = changed(log, waits, agenda=waits.event.agenda.replace(true, false))
    assert fault_in(forged(name, forgery)).seq <= waits.seq


@pytest.mark.parametrize("name", [name for name, moves in EARLIER_MOVES.items() if moves])
def test_a_new_game_with_an_old_ruling_does_not_verify(name):
    export = copy.deepcopy(RECORDED[name]["export"])
    first = verify(export).earlier_moves[0]
    export["events"][0]["event"]["revision"] = revision.REVISION
    assert first.first_seq <= fault_in(export).seq <= first.last_seq + 1


@pytest.mark.parametrize("claimed", [0, -1, revision.REVISION + 1])
def test_the_seed_ties_a_game_to_its_revision(claimed):
    table = new_game(seed=revision.mark_seed(SEED))
    table.ada.end_game()
    export = exported(table.game, table.log)
    assert (verify(export).revision, len(export["seed"])) == (revision.REVISION, 64)

    export["events"][0]["event"]["revision"] = claimed
    assert "the seed states" in fault_in(export).message


def test_a_game_of_a_later_revision_needs_a_newer_release():
    export = copy.deepcopy(RECORDED["heir_lifts_late"]["export"])
    export["events"][0]["event"]["revision"] = revision.REVISION + 1
    assert "Upgrade Landlord" in fault_in(export).message
