"""The PettingZoo environment."""

from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from landlord import rules, v1
from landlord.environment import env
from tests.support.rules.boards import any_board

# PettingZoo's test remarks on any observation that carries its mask, unless the environment is one of its own.
pytestmark = pytest.mark.filterwarnings("ignore:(Observation|Action mask numpy array is all zeros)")


def test_it_passes_pettingzoos_own_tests():
    api_test(env(seats=3, changes=v1.RuleChanges(round_limit=3)), num_cycles=100)
    seed_test(lambda: env(seats=2), num_cycles=30)


@pytest.mark.parametrize("preset", [preset.id for preset in rules.list_presets().presets])
def test_all_that_a_mask_allows_is_played_and_the_winners_are_rewarded(preset):
    random = Random(preset)
    board = any_board(random) if preset == "speed" else None
    game = env(seats=3, preset=preset, changes=v1.RuleChanges(round_limit=4), board=board)
    game.reset(seed=1)
    rewards = {}
    for agent in game.agent_iter():
        seen, rewards[agent], terminated, truncated, _ = game.last()
        assert game.observation_space(agent).contains(seen) and not truncated
        game.step(None if terminated else random.choice(np.flatnonzero(seen["action_mask"])))
    ranks = game.unwrapped.position.ranks
    assert rewards == {f"seat_{seat}": 1 if rank == 1 else -1 for seat, rank in enumerate(ranks)}


@pytest.mark.parametrize("starting_cash", [1, 20])
def test_observations_stay_within_their_space_when_debts_exceed_all_that_a_seat_has(starting_cash):
    random, least = Random(1), 0
    game = env(seats=3, preset="racketeers", changes={"starting_cash": starting_cash}, max_steps=150)
    game.reset(seed=1)
    for agent in game.agent_iter():
        seen, _, terminated, truncated, _ = game.last()
        assert game.observation_space(agent).contains(seen)
        least = min(least, *(seat.worth for seat in game.unwrapped.position.view(0).seats))
        game.step(None if terminated or truncated else random.choice(np.flatnonzero(seen["action_mask"])))
    assert least < -starting_cash


def test_a_masked_action_is_an_error_and_a_long_game_is_truncated():
    game = env(seats=2, max_steps=1)
    game.reset(seed=1)
    names = game.unwrapped.action_names
    with pytest.raises(ValueError, match="allows: roll"):
        game.step(names.index("buy"))
    game.step(names.index("roll"))
    assert game.last()[1:4] == (0, False, True)


def test_settings_may_be_plain_data_as_in_a_trainers_configuration():
    game = env(seats=2, board="village", changes={"starting_cash": 500, "auctions": "none"})
    game.reset(seed=1)
    seen = game.unwrapped.position.view(0)
    assert (seen.rules.board, seen.rules.auctions, seen.seats[0].cash) == (v1.BoardId.VILLAGE, v1.Auctions.NONE, 500)
    with pytest.raises(ValueError, match="starting_cahs"):
        env(changes={"starting_cahs": 500})
