import hashlib
import hmac

import pytest

from landlord import v1
from landlord.rules.state.rng import Draws
from tests.support.rules.table import SEED, new_game


def test_the_seed_is_promised_at_the_start_and_revealed_only_at_the_end():
    table = new_game()
    assert (table.view.seed_hash, table.view.seed) == (hashlib.sha256(SEED).hexdigest(), None)
    table.ada.end_game()
    assert table.view.seed == SEED.hex()


def test_anyone_can_check_every_die_from_the_revealed_seed():
    table = new_game(8)
    table.wait(1500)
    table.ada.end_game()
    seed, throws = bytes.fromhex(table.view.seed), table.events(v1.DiceThrown)

    def die(draw):
        return int.from_bytes(hmac.digest(seed, draw.to_bytes(8), "sha256")[:8]) % 6 + 1

    assert len(throws) > 20
    for number, throw in enumerate(throws):
        # The two decks take 15 draws each to shuffle, and no draw is skipped after that.
        draw = 30 + 2 * number
        assert (throw.dice, throw.draws) == ([die(draw), die(draw + 1)], draw + 2)


@pytest.mark.parametrize("length", [0, 1, 32, 64, 65, 200])
def test_a_draw_is_the_standard_hmac_for_a_seed_of_any_length(length):
    seed = bytes(range(length))
    assert Draws(seed, 7).below(2**64).to_bytes(8) == hmac.digest(seed, (7).to_bytes(8), "sha256")[:8]


def test_the_seed_shuffles_the_decks():
    assert new_game().game.decks == new_game().game.decks != new_game(seed=bytes(32)).game.decks
