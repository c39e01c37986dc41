"""What a result does to ratings."""

import random

from pytest import approx

from landlord.services.matchmaking.ratings.skill import Skill, rate

NEW = Skill()


def ratings(skills, ranks, parties=()):
    return [skill.rating for skill in rate(skills, ranks, parties)]


def test_ratings_follow_ranks_whatever_the_seat():
    third, first, fourth, second = after = ratings([NEW] * 4, [3, 1, 4, 2])
    assert first > second > 1500 > third > fourth
    assert sum(after) == approx(4 * 1500)


def test_equals_who_tie_fare_alike():
    assert ratings([NEW] * 3, [1, 1, 1]) == approx([1500] * 3)
    one, other, last = ratings([NEW] * 3, [1, 1, 3])
    assert one == approx(other)
    assert one > 1500 > last


def test_a_tie_draws_unequals_together():
    strong, weak = ratings([Skill(1900, 100), Skill(1300, 100)], [1, 1])
    assert 1300 < weak < strong < 1900


def test_an_upset_is_worth_more_than_an_expected_win():
    (against_strong, _), (against_weak, _) = (ratings([NEW, Skill(rival, 100)], [1, 2]) for rival in (2000, 1000))
    assert against_strong > against_weak > 1500


def test_a_party_gains_nothing_by_sacrificing_a_member():
    assert ratings([NEW] * 4, [1, 2, 3, 4], parties=[0, 1, 1, 0]) == approx([1500] * 4)
    ada, bob, cy, di = ratings([NEW] * 4, [1, 2, 3, 4], parties=[0, 1, 0, 1])
    assert ada == cy > 1500 > bob == di


def test_many_games_find_the_true_order():
    whim, skills = random.Random(1), [NEW] * 4
    for _ in range(300):
        form = [whim.gauss(strength, 1.5) for strength in range(4)]
        skills = rate(skills, [1 + sum(other > own for other in form) for own in form])
    assert skills == sorted(skills)
    assert all(skill.deviation < 150 for skill in skills)
