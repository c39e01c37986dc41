from tests.support.rules.squares import BALTIC
from tests.support.rules.table import position


def test_a_seat_whose_clock_keeps_running_out_is_absent_until_its_person_acts():
    table = position(absent_after=2, dice=[4, 6])
    table.wait(30)
    assert not table.ada.absent
    table.wait(45)
    assert table.ada.absent
    table.bob.take_turn(4, 6)
    assert table.ada.absent
    table.ada.roll(4, 6)
    assert not table.ada.absent


def test_only_clocks_in_a_row_count():
    table = position(absent_after=2, dice=[4, 6])
    table.wait(30)
    table.ada.end_turn()
    table.bob.take_turn(4, 6)
    table.throws(4, 6)
    table.wait(30)
    assert not table.ada.absent


def test_under_forfeit_an_absent_seat_leaves_without_a_vote():
    table = position(3, absent_after=1, on_absence="forfeit", leaving="vote", ada_owns=[BALTIC])
    table.wait(30)
    assert (table.ada.out, table.ada.owns, table.waiting) == (True, [], ["bob:roll"])


def test_by_default_nobody_is_ever_absent():
    table = position(dice=[4, 6] * 6)
    table.wait(1000)
    assert not table.ada.absent
