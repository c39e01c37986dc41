"""Record release 0.3.0 playing through each ruling that has since been corrected. The result is never regenerated.

It runs in a checkout of that release, with that release's rules and test table:

    PYTHONPATH=. .venv/bin/python THIS_FILE old-rulings-0.3.0.json.gz
"""

import gzip
import json
import sys
from pathlib import Path

from tests.support.rules import table as tables
from tests.support.rules.exported_games import exported
from tests.support.rules.table import new_game, position

BOBS_31_HOUSES = {1: 3, 3: 4, 6: 4, 8: 4, 9: 4, 11: 4, 13: 4, 14: 4}


def last_house(preset="tournament", seats=2, **given):
    return position(seats, preset, ada_owns=[37, 39], bob_owns=list(BOBS_31_HOUSES), built=BOBS_31_HOUSES, **given)


def short_trade():
    table = position(
        4, ada_cash=0, ada_on=4, ada_owns=[37, 39], mortgaged=[37, 39], dice=[1, 2], chance=["pay_each_50"]
    )
    table.ada.roll()
    table.ada.offer(table.bob, give={"deeds": [37, 39]}, take={"cash": 50})
    table.bob.accept(1)
    table.ada.declare_bankruptcy()
    return table


def heir_lifts_late():
    table = position(3, ada_cash=0, ada_owns=[39], cy_owns=[5], mortgaged=[39], dice=[2, 3, 4, 6])
    table.ada.roll()
    table.ada.declare_bankruptcy()
    table.bob.take_turn()
    table.cy.unmortgage(39)
    return table


def creditor_pays_in_cash():
    given = {"ada_cash": 0, "ada_on": 36, "ada_owns": [31, 32, 34], "bob_cash": 2500, "bob_owns": [37, 39]}
    table = position(3, built={37: 5, 39: 5}, dice=[1, 2], **given)
    table.ada.roll()
    table.bob.offer(table.ada, give={"cash": 2100}, take={"deeds": [31, 32, 34]})
    table.ada.accept(1)
    return table


def creditor_pays_in_part():
    given = {"ada_cash": 0, "ada_on": 36, "ada_owns": [5, 31, 32, 34], "bob_owns": [37, 39]}
    table = position(3, built={37: 2, 39: 2}, dice=[1, 2], **given)
    table.ada.roll()
    table.bob.offer(table.ada, give={"cash": 200}, take={"deeds": [5]})
    table.ada.accept(1)
    table.wait(45)
    return table


def creditor_shares_with_a_partner():
    given = {"ada_cash": 0, "ada_on": 36, "ada_owns": [31, 32, 34], "bob_owns": [37, 39], "turn": 1}
    table = position(3, mergers=True, built={37: 2, 39: 2}, dice=[4, 6, 4, 6, 1, 2], **given)
    table.bob.offer(table.cy, merger="consolidation")
    table.cy.accept(1)
    table.bob.take_turn()
    table.cy.take_turn()
    table.ada.roll()
    table.bob.offer(table.ada, give={"cash": 700}, take={"deeds": [31, 32, 34]})
    table.ada.accept(2)
    return table


def last_hotel_unauctioned():
    adas, bobs = {1: 5, 37: 5, 3: 4, 39: 4}, dict.fromkeys([6, 8, 9, 11, 13, 14, 16, 18, 19], 5)
    bobs |= dict.fromkeys([21, 23, 24], 4)
    table = position(2, "tournament", ada_owns=list(adas), bob_owns=list(bobs), built=adas | bobs)
    table.ada.build(39)
    return table


def winning_bid_dodged():
    table = last_house()
    table.ada.build(37)
    table.bob.bid(120)
    table.ada.bid(1500)
    table.ada.mortgage(37)
    table.bob.pass_()
    return table


def last_house_at_its_cost():
    table = last_house("sore_losers")
    table.ada.build(37)
    table.bob.pass_()
    table.ada.choose(square=37)
    return table


def last_house_outbid():
    table = last_house(seats=3)
    table.ada.build(37)
    table.bob.bid(20)
    table.wait(10)
    return table


def loan_due_early():
    table = position(2, "racketeers", ada_on=38, dice=[1, 2, 1, 2, 2], chest=["advance_to_0"])
    table.ada.borrow(1000)
    table.ada.roll()
    return table


def loan_accepted_after_an_outage():
    table = position(2, "racketeers", bob_on=10)
    table.ada.offer(table.bob, give={"loan": 100}, take={"stakes": 5})
    table.outage(20)
    table.bob.accept(1)
    return table


def tycoon_before_its_new_options():
    table = position(2, "tycoon", ada_in_jail=True, ada_jail_turns=2, dice=[4, 6])
    table.ada.take_turn()
    return table


def time_bought():
    table = last_house()
    for _ in range(2):
        table.ada.build(37)
        table.bob.pass_()
        table.wait(40)
        table.ada.mortgage(37)
        table.ada.unmortgage(37)
    table.wait(200)
    return table


def endless_free_commands():
    table = new_game(3)
    table.wait(100)
    for offer in range(1, 41):
        table.ada.offer(table.bob, promise="Soon")
        table.ada.withdraw(offer)
    for _ in range(35):
        table.bob.propose_end()
        table.cy.vote(approve=False)
        table.ada.pause()
        table.ada.resume()
    table.wait(100)
    return table


GAMES = (
    *(short_trade, heir_lifts_late, creditor_pays_in_cash, creditor_pays_in_part, last_hotel_unauctioned),
    *(winning_bid_dodged, last_house_at_its_cost, last_house_outbid, loan_due_early, tycoon_before_its_new_options),
    *(creditor_shares_with_a_partner, loan_accepted_after_an_outage, time_bought, endless_free_commands),
)


def record(play):
    """Return a game's export, and the `seq` at which each move but the last ended."""
    stops, store = [], tables.Table._record

    def note_the_stop(table, records):
        stops.append(records[-1].seq)
        return store(table, records)

    tables.Table._record = note_the_stop
    table = play()
    table.wait(150)
    tables.Table._record = store
    table.ada.end_game()
    return {"export": exported(table.game, table.log), "stops": stops, "people": table.game.roster.people}


if __name__ == "__main__":
    recorded = {play.__name__: record(play) for play in GAMES}
    Path(sys.argv[1]).write_bytes(gzip.compress(json.dumps(recorded).encode(), mtime=0))
