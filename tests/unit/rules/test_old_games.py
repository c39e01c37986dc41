"""Games that release 0.3.0 left in the middle of a ruling that has since changed. The file is never made again."""

import gzip
from pathlib import Path

import msgspec
import pytest

from landlord import rules
from landlord.services.board.log_format import read_events
from landlord.v1.moves import Roster
from tests.support.rules.squares import BALTIC, BOARDWALK, PARK_PLACE, VERMONT
from tests.support.rules.table import SEED, Table, position, refused

STORED = msgspec.msgpack.decode(gzip.decompress(Path(__file__).with_name("unfinished-0.3.0.msgpack.gz").read_bytes()))


def resume(name) -> Table:
    table = position()
    table.log = read_events(1, STORED[name]["events"])
    table.game = rules.replay("game", SEED, msgspec.convert(STORED[name]["roster"], Roster), table.log)
    return table


@pytest.mark.parametrize("name", STORED)
def test_the_clocks_play_it_on(name):
    table = resume(name)
    table.wait(3600)
    assert table.view.round > 1


def test_an_open_auction_for_the_last_house_binds_its_winner():
    table = resume("bidding for the last house")
    table.ada.mortgage(PARK_PLACE)
    table.bob.pass_()
    assert (table.ada.gained, table.view.bank.houses) == (175 - 300, 1)


def test_a_winner_who_had_yet_to_pay_pays_once():
    table = resume("placing the last house")
    table.ada.choose(BOARDWALK)
    assert (table.ada.paid, table.built[BOARDWALK], table.waiting) == (300, 1, ["ada:roll"])


def test_a_loan_falls_due_when_its_borrower_was_told():
    table = resume("with a loan")
    table.ada.roll()
    assert (table.ada.laps, table.view.loans) == (2, [])


def test_a_game_of_tycoon_keeps_its_options():
    table = resume("tycoon")
    with refused("too_late_for_bail"):
        table.ada.pay_bail()
    with refused("has_buildings"):
        table.ada.mortgage(BALTIC)


def test_an_open_offer_is_accepted_only_by_todays_rules():
    with refused("debt_unraisable"):
        resume("a debtor's offer").bob.accept(1)


def test_a_deed_just_received_may_be_lifted_out_of_turn():
    table = resume("raising a fee")
    table.bob.mortgage(VERMONT)
    table.bob.unmortgage(BALTIC)
    assert (table.bob.cash, table.ada.seconds_left) == (50 - 3 - 30, 30)


def test_a_seat_that_is_over_its_cap_has_a_new_one_in_the_next_round():
    table = resume("after 40 offers")
    with refused("too_many_offers"):
        table.ada.offer(table.bob, give={"cash": 1})
    table.ada.take_turn()
    table.bob.take_turn()
    table.ada.offer(table.bob, give={"cash": 1})
