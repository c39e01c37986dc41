import pytest

from landlord import rules, v1
from tests.support.rules.squares import GO
from tests.support.rules.table import new_game, refused


def test_every_seat_starts_on_go_with_1500_and_a_piece_of_its_own():
    table = new_game(8)
    assert {(seat.position, seat.cash) for seat in table.view.seats} == {(GO, 1500)}
    pieces = {seat.piece for seat in table.view.seats}
    assert pieces == {"bus", "cab", "umbrella", "top_hat", "teapot", "crown", "dog", "guard"}


@pytest.mark.parametrize("seats", [0, 1])
def test_a_game_needs_two_seats(seats):
    with refused("bad_seats"):
        new_game(seats)


def test_two_seats_cannot_share_a_piece():
    seats = [v1.SeatRequest(name=name, piece=v1.Piece.DOG) for name in ("Ada", "Bob")]
    with refused("piece_taken"):
        rules.arrange(v1.CreateGameRequest(seats=seats), host="ada")


@pytest.mark.parametrize(("first_player", "best"), [("highest_roll", max), ("lowest_roll", min)])
def test_the_best_throw_starts_and_tied_leaders_throw_again(first_player, best):
    ties = 0
    for number in range(25):
        table = new_game(4, seed=bytes([number]) * 32, first_player=first_player)
        throws, leaders = table.events(v1.DiceThrown), [0, 1, 2, 3]
        ties += len(throws) > 4
        while len(leaders) > 1:
            heat, throws = throws[: len(leaders)], throws[len(leaders) :]
            assert [(throw.seat, len(throw.dice)) for throw in heat] == [(seat, 2) for seat in leaders]
            leaders = [throw.seat for throw in heat if sum(throw.dice) == best(sum(other.dice) for other in heat)]
        assert throws == []
        assert table.view.turn == leaders[0]
        assert table.view.order == [(leaders[0] + step) % 4 for step in range(4)]
    assert ties


def test_under_seat_order_the_first_seat_starts_without_a_throw():
    table = new_game(3, first_player="seat_order")
    assert table.waiting == ["ada:roll"]
    assert table.events(v1.DiceThrown) == []


@pytest.mark.parametrize("cash", [1, 2000, 100_000])
def test_starting_cash_is_an_option(cash):
    assert new_game(starting_cash=cash).cash == [cash, cash]


@pytest.mark.parametrize("each", [0, 1, 3])
def test_dealt_deeds_are_free_and_as_many_for_each(each):
    table = new_game(8, dealt_deeds=each)
    owners = sorted(deed.owner for deed in table.view.deeds if deed.owner is not None)
    assert owners == sorted([*range(8)] * each)
    assert table.cash == [1500] * 8


def test_the_deal_depends_on_the_seed():
    assert new_game(dealt_deeds=3).ada.owns != new_game(dealt_deeds=3, seed=bytes(32)).ada.owns
