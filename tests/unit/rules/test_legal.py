"""`legal` remembers what it has found out about deeds. Each test asks before and after a change that names no deed."""

from landlord import v1
from tests.support.rules.squares import BALTIC, MEDITERRANEAN, VERMONT
from tests.support.rules.table import position


def listed(person, kind):
    """The cost of each such command, by its square."""
    return {command.action.square: command.cost for command in person.view.legal if isinstance(command.action, kind)}


def test_a_house_comes_within_reach_with_the_salary():
    table = position(ada_owns=[MEDITERRANEAN, BALTIC], ada_cash=49, ada_on=38)
    assert listed(table.ada, v1.Build) == {}
    table.ada.roll(1, 2)
    assert listed(table.ada, v1.Build) == {MEDITERRANEAN: 50, BALTIC: 50}


def test_a_tax_puts_a_house_out_of_reach():
    table = position(ada_owns=[MEDITERRANEAN, BALTIC], ada_cash=249)
    assert listed(table.ada, v1.Build) == {MEDITERRANEAN: 50, BALTIC: 50}
    table.ada.roll(1, 3)
    assert listed(table.ada, v1.Build) == {}


def test_a_roll_ends_the_discount_on_a_lift():
    table = position(3, bob_owns=[MEDITERRANEAN], mortgaged=[MEDITERRANEAN], transfer_fee="toward_lift")
    table.bob.offer(table.ada, give={"deeds": [MEDITERRANEAN]})
    table.ada.accept(1)
    assert listed(table.ada, v1.Unmortgage) == {MEDITERRANEAN: 30}
    table.ada.roll(4, 6)
    assert listed(table.ada, v1.Unmortgage) == {MEDITERRANEAN: 33}


def test_a_seat_that_has_passed_may_no_longer_mortgage_out_of_turn():
    table = position(3, bob_owns=[VERMONT])
    table.ada.roll(1, 2)
    assert listed(table.bob, v1.Mortgage) == {}
    table.ada.decline()
    assert listed(table.bob, v1.Mortgage) == {VERMONT: -50}
    table.bob.pass_()
    assert listed(table.bob, v1.Mortgage) == {}


def test_a_caller_may_change_what_it_is_given():
    table = position(ada_owns=[MEDITERRANEAN, BALTIC])
    before = repr(table.ada.view.legal)
    for command in table.ada.view.legal:
        command.label = "Changed"
        if isinstance(command.action, v1.Build):
            command.action.square = VERMONT
    assert repr(table.ada.view.legal) == before
