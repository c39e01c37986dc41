import pytest

from tests.support.rules.squares import (
    BALTIC,
    BOARDWALK,
    BROWNS,
    CHANCE_3,
    DARK_BLUES,
    ELECTRIC_COMPANY,
    MEDITERRANEAN,
    ORANGES,
    PARK_PLACE,
    PINKS,
    RAILROADS,
    READING_RAILROAD,
    REDS,
    SHORT_LINE,
    STATES,
    WATER_WORKS,
)
from tests.support.rules.table import position, refused

from .scenes import deal, racketeers, tallies


def partners(kind="consolidation", seats=3, **given):
    """Ada and Bob have merged, and what that cost them is forgotten."""
    poor = {"ada_cash": 500, "bob_cash": 500} if kind == "bailout" else {}
    table = position(seats, mergers=True, **poor | given)
    deal(table.ada, table.bob, merger=kind)
    table.opening_cash = table.cash
    return table


def test_a_consolidation_costs_each_200_and_5_stakes_to_the_pot():
    table = racketeers(3)
    deal(table.ada, table.bob, merger="consolidation")
    assert (table.cash, table.view.pot) == ([1300, 1300, 1500], 400)
    assert tallies(table) == {"seat:0": -5, "seat:1": -5, "pot": 10}


def test_with_mergers_alone_the_fees_go_to_the_bank_and_no_stakes_move():
    table = position(3, mergers=True)
    deal(table.ada, table.bob, merger="consolidation")
    assert (table.cash, table.view.pot, tallies(table)) == ([1300, 1300, 1500], 0, {})


@pytest.mark.parametrize("poor", ["ada_cash", "bob_cash"])
def test_a_consolidation_needs_the_fee_in_cash(poor):
    with refused("not_enough_cash"):
        partners(**{poor: 199})


def test_a_dry_run_prices_the_fees():
    table = racketeers(3)
    assert [line.fees for line in table.ada.quote("offer", table.bob, merger="consolidation").seats] == [200, 200]


def test_a_bailout_is_free_for_two_groups_and_1000_in_cash():
    table = racketeers(3, ada_cash=500, bob_cash=500, ada_owns=BROWNS, bob_owns=REDS)
    deal(table.ada, table.bob, merger="bailout")
    assert (table.cash, tallies(table), len(table.view.mergers)) == ([500, 500, 1500], {}, 1)


@pytest.mark.parametrize("given", [{"bob_cash": 501}, {"ada_owns": BROWNS + PINKS, "bob_owns": REDS}])
def test_a_bailout_is_refused_to_richer_seats(given):
    with refused("too_rich_for_bailout"):
        partners("bailout", **given)


def test_a_bailout_is_checked_again_when_accepted():
    table = position(3, mergers=True, ada_cash=500, bob_cash=500, ada_owns=[BALTIC])
    table.ada.offer(table.bob, merger="bailout")
    table.ada.mortgage(BALTIC)
    with refused("too_rich_for_bailout"):
        table.bob.accept(1)


def test_a_seat_is_in_one_merger_at_most():
    table = partners(seats=4)
    for offerer, other in [(table.ada, table.cy), (table.cy, table.bob), (table.ada, table.bob)]:
        with refused("already_merged"):
            offerer.offer(other, merger="consolidation")


@pytest.mark.parametrize("given", [{"seats": 2}, {"cy_out": True}])
def test_a_third_seat_must_be_in_the_game(given):
    with refused("no_third_seat"):
        partners(**given)


@pytest.mark.parametrize("rent_claim", ["automatic", "ask"])
def test_partners_pay_each_other_no_rent(rent_claim):
    table = partners(bob_owns=[BALTIC], rent_claim=rent_claim)
    table.ada.roll(1, 2)
    assert (table.ada.paid, table.view.claims) == (0, [])


def test_partners_cannot_rob_each_other():
    with refused("not_an_opponents_deed"):
        partners(crime=True, bob_owns=[BALTIC]).ada.rob(BALTIC)


@pytest.mark.parametrize("kind", ["bailout", "consolidation"])
@pytest.mark.parametrize(
    ("hers", "his", "rent", "share"),
    [(PARK_PLACE, BOARDWALK, 100, 25), (READING_RAILROAD, SHORT_LINE, 50, 12), (ELECTRIC_COMPANY, WATER_WORKS, 30, 7)],
)
def test_partners_deeds_count_together_and_a_quarter_of_the_rent_goes_to_the_partner(kind, hers, his, rent, share):
    table = partners(kind, ada_owns=[hers], bob_owns=[his], turn=2, cy_on=his - 3)
    table.cy.roll(1, 2)
    assert (table.cy.paid, table.ada.gained, table.bob.gained) == (rent, share, rent - share)


def test_rent_is_shared_when_a_debtor_raises_it():
    table = partners(bob_owns=[BOARDWALK], turn=2, cy_on=CHANCE_3, cy_cash=0, cy_owns=[STATES])
    table.cy.roll(1, 2)
    table.cy.mortgage(STATES)
    assert (table.ada.gained, table.bob.gained) == (12, 38)


def test_claimed_rent_is_shared():
    table = partners(rent_claim="ask", bob_owns=[BOARDWALK], turn=2, cy_on=CHANCE_3)
    table.cy.roll(1, 2)
    table.bob.claim_rent()
    assert (table.ada.gained, table.bob.gained) == (12, 38)


def test_a_claim_between_two_seats_that_then_merge_is_not_paid():
    table = position(3, mergers=True, rent_claim="ask", bob_owns=[BALTIC])
    table.ada.roll(1, 2)
    deal(table.ada, table.bob, merger="consolidation")
    with refused("no_rent_due"):
        table.bob.claim_rent()


def test_a_partner_builds_and_lifts_with_its_own_cash():
    table = partners(ada_owns=[MEDITERRANEAN], bob_owns=[BALTIC], mortgaged=[BALTIC])
    table.ada.unmortgage(BALTIC)
    table.ada.build(BALTIC)
    assert (table.ada.paid, table.bob.paid, table.built) == (83, 0, {BALTIC: 1})


def test_a_partner_sells_and_mortgages_for_the_owner():
    table = partners(bob_owns=BROWNS, built={BALTIC: 1})
    table.ada.sell(BALTIC)
    table.ada.mortgage(BALTIC)
    assert (table.ada.gained, table.bob.gained) == (0, 55)


def test_a_partner_cannot_trade_the_others_deed():
    table = partners(bob_owns=[BALTIC])
    with refused("not_your_deed"):
        table.ada.offer(table.cy, give={"deeds": [BALTIC]})


def test_a_partners_deeds_do_not_keep_a_debtor_from_bankruptcy():
    table = partners(seats=4, ada_cash=200, bob_owns=[BOARDWALK])
    table.ada.roll(1, 3)
    table.ada.declare_bankruptcy()
    assert (table.bob.owns, table.view.mergers) == ([BOARDWALK], [])


def test_a_debtor_raises_cash_by_selling_its_partners_house_to_mortgage_its_own_street():
    table = partners(ada_cash=400, ada_owns=[BOARDWALK], bob_owns=[PARK_PLACE])
    table.ada.build(PARK_PLACE)
    table.ada.roll(1, 3)
    with refused("can_raise_debt"):
        table.ada.declare_bankruptcy()
    table.wait(45)
    assert (table.ada.out, table.mortgaged, table.bob.gained) == (False, [BOARDWALK], 100)


def test_when_a_partner_leaves_buildings_on_a_broken_group_are_sold_for_their_owners():
    table = partners(ada_owns=[MEDITERRANEAN, *DARK_BLUES], bob_owns=[BALTIC])
    for square in [*BROWNS, BOARDWALK]:
        table.ada.build(square)
    table.bob.leave()
    assert (table.view.mergers, table.built, table.ada.paid) == ([], {BOARDWALK: 1}, 275)


def test_when_a_partner_is_bankrupt_buildings_on_a_broken_group_are_sold_for_their_owners():
    table = partners(ada_cash=300, ada_owns=[MEDITERRANEAN], bob_owns=[BALTIC], cy_owns=RAILROADS)
    for square in BROWNS:
        table.ada.build(square)
    table.ada.roll(2, 3)
    table.ada.declare_bankruptcy()
    assert (table.built, table.bob.gained, table.cy.gained, table.view.bank.houses) == ({}, 25, 25, 32)


def test_the_game_ends_when_only_two_partners_are_left():
    table = partners(bob_owns=[BALTIC])
    table.cy.leave()
    assert (table.view.end_reason, table.ranks) == ("partners_left", [2, 1, 3])


def test_the_last_rivals_bankruptcy_costs_the_partners_no_transfer_fee():
    table = partners(turn=2, bob_owns=[BALTIC], cy_cash=0, cy_owns=[BOARDWALK], mortgaged=[BOARDWALK])
    table.cy.roll(1, 2)
    table.cy.declare_bankruptcy()
    assert (table.view.end_reason, table.bob.paid) == ("partners_left", 0)


@pytest.mark.parametrize("kind", ["bailout", "consolidation"])
def test_a_merger_of_equals_is_permanent(kind):
    with refused("not_a_junior"):
        partners(kind).bob.buy_out()


def test_a_partner_who_could_build_bids_for_the_last_house_and_may_place_it_on_the_others_street():
    built = dict.fromkeys(PINKS + ORANGES, 4) | {PARK_PLACE: 4, BOARDWALK: 3}
    table = partners(
        last_house_auction=True,
        ada_owns=[MEDITERRANEAN],
        bob_owns=[BALTIC],
        cy_owns=PINKS + ORANGES + DARK_BLUES,
        built=built,
    )
    table.ada.build(BALTIC)
    assert table.waiting == ["bob:bid", "cy:bid"]
    table.bob.bid(70)
    table.ada.pass_()
    table.cy.pass_()
    table.bob.choose(square=MEDITERRANEAN)
    assert (table.built[MEDITERRANEAN], table.bob.paid, table.ada.paid) == (1, 70, 0)
