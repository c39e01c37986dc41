"""Positions that several of the variants' rulings start from, and ways to read them."""

from tests.support.rules.squares import BOARDWALK, LUXURY_TAX, RAILROADS, READING_RAILROAD, SHORT_LINE, STREETS
from tests.support.rules.table import position

BUS, MR_MONOPOLY = 4, 5
OWNABLE_BY_SORE_LOSERS = sorted(STREETS + RAILROADS)


def choices(table):
    """The squares, seats or options on offer."""
    (wait,) = table.view.waiting
    return [
        next(answer for answer in (each.square, each.target, each.option) if answer is not None)
        for each in wait.choice.candidates
    ]


def tokens(table):
    return [seat.tokens for seat in table.view.seats]


def tallies(table):
    """The accounts whose stakes are not zero."""
    return {account: stakes for account, stakes in table.game.stakes.items() if stakes}


def owed(table):
    return [loan.owed for loan in table.view.loans]


def all_but(*squares, among=OWNABLE_BY_SORE_LOSERS):
    return [square for square in among if square not in squares]


def official(**given):
    return position(speed_die="official", ada_laps=1, **given)


def folk(**given):
    return position(speed_die="folk", ada_laps=1, bob_laps=1, **given)


def sore_losers(seats=2, **given):
    return position(seats, "sore_losers", **given)


def racketeers(seats=2, **given):
    return position(seats, "racketeers", **given)


def with_ada_as_mr_monopoly(seats=2, **given):
    return sore_losers(seats, mr_monopoly=0, ada_tokens=0, **given)


def deal(offerer, other, **terms):
    offerer.offer(other, **terms)
    return other.accept(other.view.offers[-1].id)


def idle_turn(person):
    """From GO to Just Visiting, or from there to Free Parking."""
    person.roll(4, 6)
    person.end_turn()


def with_a_loan_about_to_fall_due(amount, *, from_bob=False, seats=2, cash=0, **given):
    """Ada owes `amount` and has `cash`. Her second lap is nearly done, and `reach_go` is her next move."""
    table = position(seats, bank_loans=True, player_loans=True, ada_on=LUXURY_TAX, ada_cash=cash, **given)
    if from_bob:
        deal(table.bob, table.ada, give={"loan": amount})
    else:
        table.throws(1, 1, 1)
        table.ada.borrow(amount - 2)
    table.ada.roll(1, 1)
    deal(table.ada, table.bob, give={"cash": table.ada.cash - cash})
    # Spares the rulings two laps of other events.
    table.game.seats[0].position = SHORT_LINE
    table.game.seats[0].laps += 1
    table.opening_cash = table.cash
    return table


def reach_go(person):
    person.roll(2, 3)


def with_ada_as_prey(**given):
    """Ada has mortgaged Boardwalk, her only deed, to pay Bob 25 in rent. She has 175, and it is his turn."""
    table = position(
        **{"seats": 3, "mergers": True, "ada_cash": 0, "ada_owns": [BOARDWALK], "bob_owns": [READING_RAILROAD]} | given
    )
    table.ada.roll(2, 3)
    table.ada.mortgage(BOARDWALK)
    table.ada.end_turn()
    return table
