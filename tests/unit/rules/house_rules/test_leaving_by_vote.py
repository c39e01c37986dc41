from tests.support.rules.table import position, refused


def test_a_leaver_gives_a_reason():
    with refused("reason_needed"):
        position(3, leaving="vote").bob.leave()


def test_a_majority_of_the_others_lets_it_go():
    table = position(4, leaving="vote")
    table.bob.leave("Dinner")
    table.ada.vote(True)
    table.cy.vote(False)
    assert not table.bob.out
    table.di.vote(True)
    assert table.bob.out


def test_half_is_no_majority():
    table = position(3, leaving="vote")
    table.bob.leave("Dinner")
    table.ada.vote(True)
    table.cy.vote(False)
    assert (table.bob.out, table.view.polls) == (False, [])


def test_the_leaver_has_no_vote_and_the_others_one():
    table = position(4, leaving="vote")
    table.bob.leave("Dinner")
    table.ada.vote(True)
    for seat in (table.ada, table.bob):
        with refused("nothing_to_vote_on"):
            seat.vote(True)


def test_a_vote_holds_up_nothing_and_lapses_on_the_decide_clock():
    table = position(3, leaving="vote", roll_clock_s=0)
    table.bob.leave("Dinner")
    table.ada.take_turn(4, 6)
    table.wait(45)
    assert (table.view.polls, table.waiting) == ([], ["bob:roll"])


def test_seats_that_share_one_device_leave_without_a_vote():
    table = position(3, leaving="vote", one_device=True)
    table.bob.leave()
    assert table.bob.out


def test_a_seat_that_is_out_shares_no_device():
    table = position(3, leaving="vote")
    table.ada.admit("Di")
    table.di.leave()
    table.ada.leave("Supper")
    assert (table.di.out, table.ada.out, len(table.view.polls)) == (True, False, 1)
