"""What a result does to ratings."""

import itertools
import math
import random

import pytest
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


def test_a_party_of_three_wins_by_a_third_of_a_place():
    after = ratings([NEW] * 6, [1, 3, 6, 2, 4, 5], parties=[0, 0, 0, 1, 1, 1])
    assert min(after[:3]) > 1500 > max(after[3:])


def by_the_paper(skills, ranks, parties):
    """Weng and Lin's Plackett-Luce update of the ratings, with each party placed by the sum of its ranks."""
    teams = [[seat for seat, party in enumerate(parties) if party == team] for team in sorted(set(parties))]
    variance = [skill.deviation**2 + 5**2 for skill in skills]
    c = math.sqrt(sum(variance) + len(teams) * 250**2)
    place = [sum(ranks[seat] for seat in team) for team in teams]
    strength = [math.exp(sum(skills[seat].rating for seat in team) / c) for team in teams]
    field = [sum(each for each, other in zip(strength, place, strict=True) if other >= own) for own in place]
    omega = [
        sum(((q == i) - strength[i] / field[q]) / place.count(at) for q, at in enumerate(place) if at <= place[i])
        for i in range(len(teams))
    ]
    return [skill.rating + variance[seat] / c * omega[parties[seat]] for seat, skill in enumerate(skills)]


@pytest.mark.parametrize(
    ("size", "count"), [(size, count) for size in range(1, 5) for count in range(2, 8 // size + 1)]
)
def test_every_table_of_parties_is_rated_as_the_model_says_ties_included(size, count):
    whim, parties = random.Random(size), list(range(count)) * size
    for spread, _ in itertools.product((2, 4, 1000), range(30)):
        scores = [whim.randrange(spread) for _ in parties]
        ranks = [1 + sum(other > own for other in scores) for own in scores]
        skills = [Skill(whim.uniform(1000, 2000), whim.uniform(50, 500)) for _ in parties]
        assert ratings(skills, ranks, parties) == approx(by_the_paper(skills, ranks, parties)), ranks


def test_many_games_find_the_true_order():
    whim, skills = random.Random(1), [NEW] * 4
    for _ in range(300):
        form = [whim.gauss(strength, 1.5) for strength in range(4)]
        skills = rate(skills, [1 + sum(other > own for other in form) for own in form])
    assert skills == sorted(skills)
    assert all(skill.deviation < 150 for skill in skills)
