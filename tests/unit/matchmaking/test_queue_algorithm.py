"""Who sits with whom, on the pure function."""

import itertools
import random

import pytest

from landlord import v1
from landlord.services.matchmaking.queue.algorithm import Candidate, match, reach


def ticket(players, sizes=(2,), rating=1500, waited_s=0, **wishes):
    """Each letter is a player."""
    return Candidate(players, tuple(players), frozenset(sizes), rating, waited_s, **wishes)


def tables(*tickets, rated=False):
    """Each computer is a star."""
    return [
        "".join(sorted(player for seeker in found.candidates for player in seeker.players)) + "*" * found.bots
        for found in match(tickets, rated=rated)
    ]


def test_the_oldest_ticket_chooses_first_and_takes_the_nearest_rating():
    assert tables(ticket("a", rating=1400), ticket("b", rating=1490), ticket("c", waited_s=5)) == ["bc"]


def test_the_search_widens_with_time_and_both_must_reach():
    assert tables(ticket("a", waited_s=9), ticket("b", rating=1800, waited_s=9)) == []
    assert tables(ticket("a", waited_s=10), ticket("b", rating=1800, waited_s=10)) == ["ab"]
    assert tables(ticket("a", waited_s=500), ticket("b", rating=1800)) == []
    assert tables(ticket("a", rating=-900, waited_s=60), ticket("b", rating=4000, waited_s=60)) == ["ab"]


def test_everyone_at_a_table_must_be_in_reach_of_everyone():
    assert tables(ticket("a", [3]), ticket("b", [3], rating=1400), ticket("c", [3], rating=1600)) == []


def test_a_smaller_table_is_taken_only_after_a_while_or_if_somebody_wants_no_larger():
    assert tables(*(ticket(name, [2, 4]) for name in "abcd")) == ["abcd"]
    assert tables(ticket("a", [2, 4]), ticket("b", [2, 4])) == []
    assert tables(ticket("a", [2, 4], waited_s=10), ticket("b", [2, 4])) == ["ab"]
    assert tables(ticket("a", [2, 4]), ticket("b", [2])) == ["ab"]
    assert tables(ticket("a", [2], waited_s=99), ticket("b", [3], waited_s=99)) == []


def test_a_nearer_ticket_is_passed_over_if_the_table_could_not_then_be_filled():
    assert tables(ticket("ab", [4], waited_s=1), ticket("c", [4]), ticket("de", [4], rating=1550)) == ["abde"]


def test_a_party_that_fills_its_table_needs_nobody():
    assert tables(ticket("abc", [3])) == ["abc"]


def test_a_rated_party_meets_only_parties_of_its_size():
    tickets = [ticket("ab", [4], waited_s=1), ticket("c", [4]), ticket("d", [4])]
    assert tables(*tickets) == ["abcd"]
    assert tables(*tickets, rated=True) == []
    assert tables(*tickets, ticket("ef", [4]), rated=True) == ["abef"]


def test_a_block_holds_whichever_of_the_two_made_it():
    for blocker, blocked in ("ab", "ba", "bc"):
        others = [ticket(name, [3]) for name in "abc" if name != blocker]
        assert tables(ticket(blocker, [3], avoids=frozenset(blocked)), *others) == []


def test_a_bot_account_sits_only_with_those_who_agree():
    bot = ticket("b", has_bot_account=True, with_bot_accounts=True)
    assert tables(ticket("a"), bot) == []
    assert tables(ticket("a", with_bot_accounts=True), bot) == ["ab"]


def test_computers_come_after_the_chosen_wait_and_are_as_few_as_will_do():
    assert tables(ticket("a", [3, 6], waited_s=19, fill_after_s=20)) == []
    assert tables(ticket("a", [3, 6], waited_s=20, fill_after_s=20)) == ["a**"]


def test_people_are_preferred_to_computers_and_nobody_gets_computers_unasked():
    assert tables(ticket("a", [2, 4], fill_after_s=0), ticket("b", [2, 4])) == ["ab"]
    assert tables(ticket("a", [4], fill_after_s=0), ticket("b", [4], waited_s=99)) == ["a***"]
    expert = ticket("b", [4], fill_after_s=0, fill_with=v1.BotLevel.EXPERT)
    assert tables(ticket("a", [4], fill_after_s=0), expert) == ["a***", "b***"]


def test_computers_wait_a_moment_for_a_person_who_will_soon_accept_them():
    def after(waited_s, behind_s):
        first, second = (ticket(name, [4], fill_after_s=20) for name in "ab")
        return tables(first._replace(waited_s=waited_s), second._replace(waited_s=waited_s - behind_s))

    assert [after(20, behind_s=3), after(23, behind_s=3), after(20, behind_s=6)] == [[], ["ab**"], ["a***"]]


@pytest.mark.parametrize("rated", [False, True])
def test_in_any_crowd_every_table_is_one_that_all_at_it_asked_for(rated):
    whim = random.Random(7)
    crowd = []
    for number in range(400):
        party = tuple(f"{number}-{member}" for member in range(whim.choice([1, 1, 1, 2, 3])))
        sizes = range(2 * len(party), 9, len(party)) if rated else range(max(2, len(party)), 9)
        wishes = {
            "fill_after_s": whim.choice([None, None, 0, 30]),
            "avoids": frozenset(f"{whim.randrange(400)}-0" for _ in range(30)) - set(party),
        }
        chosen = frozenset(whim.choices(sizes, k=2))
        crowd.append(Candidate(str(number), party, chosen, whim.gauss(1500, 400), whim.uniform(0, 70), **wishes))
    matches = match(crowd, rated=rated)
    seated = [seeker.id for found in matches for seeker in found.candidates]
    assert len(set(seated)) == len(seated) > 300
    for candidates, bots in matches:
        size = bots + sum(len(seeker.players) for seeker in candidates)
        assert all(size in seeker.table_sizes for seeker in candidates)
        assert not bots or all(seeker.waited_s >= seeker.fill_after_s for seeker in candidates)
        for one, other in itertools.permutations(candidates, 2):
            assert abs(one.rating - other.rating) <= reach(one.waited_s)
            assert not one.avoids & set(other.players)
            assert not rated or len(one.players) == len(other.players)
