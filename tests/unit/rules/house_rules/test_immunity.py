from tests.support.rules.squares import BALTIC, MEDITERRANEAN
from tests.support.rules.table import position, refused


def free_landings(square, landings=1):
    return {"immunity": [{"square": square, "landings": landings}]}


def test_free_landings_are_used_up():
    table = position(ada_on=MEDITERRANEAN, bob_owns=[BALTIC], chance=["advance_to_0"])
    table.bob.offer(table.ada, give=free_landings(BALTIC))
    table.ada.accept(1)
    table.ada.roll(1, 1)
    assert (table.bob.gained, table.view.immunities) == (0, [])
    table.ada.roll(2, 2)
    table.ada.roll(1, 2)
    assert table.bob.gained == 4


def test_free_landings_are_for_their_holder_alone():
    table = position(3, bob_owns=[BALTIC])
    table.bob.offer(table.cy, give=free_landings(BALTIC))
    table.cy.accept(1)
    table.ada.roll(1, 2)
    assert table.ada.paid == 4


def test_a_seller_may_keep_free_landings_on_the_deed_that_it_sells():
    table = position(ada_owns=[BALTIC])
    table.ada.offer(table.bob, give={"deeds": [BALTIC]}, take=free_landings(BALTIC, 2))
    table.bob.accept(1)
    table.ada.roll(1, 2)
    assert (table.ada.paid, table.view.immunities[0].landings) == (0, 1)


def test_the_giver_must_hold_the_deed_after_the_trade():
    table = position(ada_owns=[BALTIC])
    with refused("not_your_deed"):
        table.ada.offer(table.bob, give={"deeds": [BALTIC]} | free_landings(BALTIC))


def test_free_landings_lapse_when_the_deed_changes_hands():
    table = position(3, bob_owns=[BALTIC])
    table.bob.offer(table.ada, give=free_landings(BALTIC))
    table.ada.accept(1)
    table.bob.offer(table.cy, give={"deeds": [BALTIC]})
    table.cy.accept(2)
    table.ada.roll(1, 2)
    assert table.cy.gained == 4


def test_a_landing_that_costs_nothing_uses_none():
    table = position(bob_owns=[BALTIC], mortgaged=[BALTIC])
    table.bob.offer(table.ada, give=free_landings(BALTIC))
    table.ada.accept(1)
    table.ada.roll(1, 2)
    assert table.view.immunities[0].landings == 1


def test_immunity_can_be_switched_off():
    table = position(immunity=False, ada_owns=[BALTIC])
    with refused("option_off", "immunity"):
        table.ada.offer(table.bob, give=free_landings(BALTIC))
