import pytest

from tests.support.rules.squares import GO
from tests.support.rules.table import position, refused


@pytest.mark.parametrize(("action", "values"), [("end_game", []), ("pause", []), ("admit", ["Di"]), ("hand_over", [1])])
def test_hosting_is_for_the_host(action, values):
    with refused("not_the_host"):
        getattr(position(3).bob, action)(*values)


def test_the_host_may_hand_over():
    table = position()
    table.ada.hand_over(table.bob)
    with refused("not_the_host"):
        table.ada.end_game()
    table.bob.end_game()


def test_a_pause_stops_play_and_every_clock():
    table = position()
    table.ada.offer(table.bob, give={"cash": 1})
    table.wait(20)
    table.ada.pause()
    table.wait(3600)
    assert (table.view.status, table.waiting, table.ada.legal) == ("paused", [], [])
    with refused("paused"):
        table.ada.roll(1, 2)
    with refused("paused"):
        table.bob.accept(1)
    table.ada.resume()
    table.wait(9)
    assert (table.ada.seconds_left, len(table.view.offers)) == (1, 1)


def test_only_a_paused_game_is_resumed():
    with refused("not_paused"):
        position().ada.resume()


def test_the_banker_pauses_resumes_removes_a_seat_and_ends_the_game():
    table = position(3, banker=True, leaving="vote")
    table.banker.pause()
    table.banker.resume()
    table.banker.remove(table.ada)
    assert (table.ada.out, table.waiting) == (True, ["bob:roll"])
    table.banker.end_game()
    assert table.ranks == [3, 1, 1]


def test_with_a_banker_the_host_does_not_referee():
    with refused("not_the_banker"):
        position(banker=True).ada.pause()


def test_the_host_cannot_put_a_rival_out():
    with refused("not_the_banker"):
        position().ada.remove(1)


def test_the_banker_does_not_play():
    with refused("not_your_seat"):
        position(banker=True).banker.roll(1, 2)


def test_a_latecomer_joins_last_in_order_on_go_with_the_starting_cash():
    table = position(turn=1, starting_cash=2000)
    table.ada.admit("Cy", "cy")
    assert (table.cy.position, table.cy.cash, table.view.order) == (GO, 2000, [1, 0, 2])
    assert len({seat.piece for seat in table.view.seats}) == 3
    table.bob.take_turn(4, 6)
    table.ada.take_turn(4, 6)
    table.cy.take_turn(4, 6)
    assert (table.waiting, table.view.round) == (["bob:roll"], 2)


def test_nobody_is_admitted_to_a_table_of_eight():
    with refused("table_full"):
        position(8).ada.admit("Ivy", "ivy")
