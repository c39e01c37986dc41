"""Each kind of choice, when its clock runs out or a seat leaves in the middle of it."""

import pytest

from landlord import rules, v1
from tests.support.rules.squares import BALTIC, BOARDWALK, JAIL, VENTNOR, VERMONT
from tests.support.rules.table import position

from .scenes import BUS, choices, sore_losers, with_ada_as_mr_monopoly


def bus():
    table = position(4, speed_die="official", ada_laps=1)
    table.ada.roll(3, 6, BUS)
    return table


def folk_bus():
    table = position(4, speed_die="folk", ada_on=VERMONT, ada_laps=1, bob_laps=1, cy_laps=1, di_laps=1)
    table.ada.roll(3, 6, BUS)
    return table


def triples():
    table = position(4, speed_die="official", ada_laps=1)
    table.ada.roll(1, 1, 1)
    return table


def token_theft(seats=4):
    table = sore_losers(seats, ada_on=JAIL)
    table.ada.roll(4, 6)
    return table


def jailing(seats=4):
    table = with_ada_as_mr_monopoly(seats, ada_on=VENTNOR)
    table.ada.roll(1, 2)
    return table


def deed_theft():
    table = with_ada_as_mr_monopoly(4, bob_on=JAIL, bob_owns=[BALTIC, BOARDWALK])
    table.ada.roll(4, 6)
    return table


def free_house():
    table = sore_losers(4, mr_monopoly=1, bob_tokens=0)
    table.ada.roll(5, 5)
    return table


EVERY_CHOICE = [bus, folk_bus, triples, token_theft, jailing, deed_theft, free_house]


@pytest.mark.parametrize("choice", EVERY_CHOICE)
def test_after_45_seconds_the_clock_takes_the_first_choice(choice):
    table = choice()
    (wait,) = table.view.waiting
    table.wait(44)
    assert table.view.waiting == [wait]
    table.wait(1)
    assert table.events(v1.Chosen)[-1].candidate == wait.choice.candidates[0]


@pytest.mark.parametrize("choice", [bus, folk_bus, triples, token_theft, jailing, deed_theft])
def test_a_chooser_who_leaves_on_its_turn_passes_the_dice(choice):
    table = choice()
    table.ada.leave()
    assert (table.waiting, table.events(v1.Chosen)) == (["bob:roll"], [])


@pytest.mark.parametrize("choice", EVERY_CHOICE)
def test_a_bystander_who_leaves_does_not_restart_the_choosers_clock(choice):
    table = choice()
    (before,) = table.view.waiting
    table.wait(10)
    table.di.leave()
    (after,) = table.view.waiting
    assert (after.id, after.deadline) == (before.id, before.deadline)


@pytest.mark.parametrize("choice", EVERY_CHOICE)
def test_only_the_chooser_chooses(choice):
    with pytest.raises(rules.Refusal):
        choice().cy.choose(square=BALTIC)


@pytest.mark.parametrize("choice", [token_theft, jailing])
def test_a_seat_that_leaves_is_no_longer_a_candidate(choice):
    table = choice()
    table.cy.leave()
    assert choices(table) == [1, 3]


def test_the_last_candidate_is_chosen_without_asking():
    table = jailing(3)
    table.bob.leave()
    assert (table.cy.in_jail, table.waiting) == (True, ["ada:end_turn"])


def test_a_victim_who_leaves_has_nothing_to_steal():
    table = deed_theft()
    table.bob.leave()
    assert (table.ada.owns, table.waiting) == ([], ["ada:end_turn"])


def test_mr_monopoly_leaves_and_places_no_house():
    table = free_house()
    table.bob.leave()
    assert (table.built, table.waiting) == ({}, ["ada:roll"])


def test_the_roller_leaves_and_the_house_is_still_placed():
    table = free_house()
    table.ada.leave()
    table.bob.choose(square=BALTIC)
    assert (table.built, table.waiting) == ({BALTIC: 1}, ["bob:roll"])
