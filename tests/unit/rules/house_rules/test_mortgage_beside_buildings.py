from tests.support.rules.squares import BALTIC, BROWNS, MEDITERRANEAN
from tests.support.rules.table import position, refused

from ..variants.scenes import deal


def one_house(preset="tycoon", **given):
    return position(3, preset, ada_owns=BROWNS, built={MEDITERRANEAN: 1}, **given)


def test_under_tycoon_a_bare_street_is_mortgaged_beside_a_built_one():
    table = one_house()
    with refused("has_buildings"):
        table.ada.mortgage(MEDITERRANEAN)
    table.ada.mortgage(BALTIC)
    assert (table.mortgaged, table.built) == ([BALTIC], {MEDITERRANEAN: 1})


def test_the_group_still_takes_no_more_buildings_and_cannot_be_traded():
    table = one_house(mortgaged=[BALTIC])
    with refused("group_mortgaged"):
        table.ada.build(BALTIC)
    with refused("has_buildings"):
        table.ada.offer(table.bob, give={"deeds": [BALTIC]})


def test_for_a_debt_the_server_mortgages_the_bare_street_before_it_sells():
    table = one_house(ada_cash=170)
    table.ada.roll(1, 3)
    table.wait(45)
    assert (table.mortgaged, table.built) == ([BALTIC], {MEDITERRANEAN: 1})


def test_the_buildings_stay_when_other_seats_end_a_merger():
    table = position(
        4, mortgage_beside_buildings=True, mergers=True, ada_owns=BROWNS, built={MEDITERRANEAN: 1}, mortgaged=[BALTIC]
    )
    deal(table.bob, table.cy, merger="consolidation")
    table.cy.leave()
    assert table.built == {MEDITERRANEAN: 1}


def test_under_tycoon_bail_may_be_paid_on_the_third_turn():
    table = position(2, "tycoon", ada_in_jail=True, ada_jail_turns=2)
    table.ada.pay_bail()
    assert (table.ada.paid, table.ada.in_jail) == (50, False)
