"""Look-ahead: a position made from a view plays on as the game would, and knows none of its secrets."""

from random import Random

import msgspec
import pytest

from examples.lookahead import Planner
from landlord import rules, v1
from landlord.simulation.match import deal
from landlord.strategy import Position, computer_player
from tests.support.rules import random_actions
from tests.support.rules.boards import any_board

PRESETS = [preset.id for preset in rules.list_presets().presets]


def send(game, seat, action):
    return rules.play(game, f"seat-{seat}", v1.SendCommandRequest(game_id="g", seat=seat, action=action), game.at)


def all_legal(game):
    return [command for seat in range(len(game.seats)) for command in rules.legal(game, f"seat-{seat}")]


def comparable(view):
    """A view less what a position has of its own: the ids that it gives out, and clocks."""

    def strip(value):
        if isinstance(value, dict):
            left_out = ("id", "seq", "loan", "offer", "counters", "label", "time_bank_ms", "deadline")
            return {key: strip(each) for key, each in value.items() if key not in left_out}
        return [strip(each) for each in value] if isinstance(value, list | tuple) else value

    return strip(msgspec.to_builtins(view))


@pytest.mark.parametrize(("preset", "custom"), [*((preset, False) for preset in PRESETS), ("racketeers", True)])
def test_given_the_games_own_secrets_a_position_makes_every_move_as_the_game_does(preset, custom):
    random = Random(preset)
    rule_set = rules.resolve_rules(preset, v1.RuleChanges(secret_deals=False, dealt_deeds=0 if custom else 3))
    game = deal(rule_set, 3, preset.encode(), board=any_board(random) if custom else None)
    for _ in range(250):
        if game.finished:
            break
        seat, action = random_actions.pick(random, all_legal(game))
        if random.random() < 0.1:
            seat, action = random_actions.any_offer(random, game)
        position = Position(rules.view(game, f"seat-{seat}"))
        inner = position._game
        assert {deck: sorted(cards) for deck, cards in inner.decks.items()} == {
            deck: sorted(cards) for deck, cards in game.decks.items()
        }
        assert inner.sealed_bids.keys() == game.sealed_bids.keys()
        inner.seed, inner.draws, inner.sealed_bids = game.seed, game.draws, dict(game.sealed_bids)
        inner.decks = {deck: list(cards) for deck, cards in game.decks.items()}
        try:
            send(game, seat, action)
        except rules.Refusal:
            continue
        position.play(seat, action)
        assert comparable(position.view(seat)) == comparable(rules.view(game, f"seat-{seat}")), action


def test_games_that_differ_only_in_their_secrets_give_one_position():
    rule_set = rules.resolve_rules("racketeers", v1.RuleChanges(auctions=v1.Auctions.SEALED, first_player="seat_order"))
    setup = v1.Setup(dice=[1, 2], deeds=[v1.DeedSetup(square=39, owner=1)])
    positions = []
    for seed, bid, landings in ((b"one", 7, 1), (b"other", 300, 2)):
        game = deal(rule_set, 3, seed, setup)
        give = v1.Bundle(immunity=[v1.FreeLandings(square=39, landings=landings)])
        send(game, 1, v1.MakeOffer(to=2, give=give, secret=True))
        send(game, 2, v1.Accept(offer=game.last_offer))
        for seat, action in ((0, v1.Roll()), (0, v1.Decline()), (1, v1.Bid(amount=bid))):
            send(game, seat, action)
        view = msgspec.structs.replace(rules.view(game, "seat-0"), seed_hash="")
        positions.append(Position(view, seed=5))
    assert positions[0]._game == positions[1]._game
    assert positions[0].play_out() == positions[1].play_out() is not None


def test_a_copy_is_independent_and_has_the_same_dice_unless_it_is_given_a_seed():
    position = Position.start(2, seed=1)
    seat, before = position.waiting[0].seat, position.view(0)
    rolls = [position.copy(seed).play(seat, v1.Roll())[0].dice for seed in (None, None, 1, *range(2, 8))]
    assert rolls[0] == rolls[1] == rolls[2] and len(set(map(tuple, rolls))) > 3
    position.view(0).order.clear()
    position.waiting[0].seat = 7
    assert position.view(0) == before


def test_an_action_that_is_refused_or_malformed_changes_nothing():
    position = Position.start(2)
    seat, before = position.waiting[0].seat, position.view(0)
    assert [each.action for each in position.legal(seat)] == [v1.Roll()]
    assert position.allows(seat, v1.Roll()) and not position.allows(1 - seat, v1.Roll())
    with pytest.raises(rules.Refusal, match="seat"):
        position.play(1 - seat, v1.Roll())
    with pytest.raises(msgspec.ValidationError, match="cash"):
        position.play(seat, v1.MakeOffer(to=1 - seat, give=v1.Bundle(cash=-5)))
    with pytest.raises(ValueError, match="no seat -1"):
        position.play(-1, v1.Roll())
    assert position.view(0) == before


def test_playing_out_stops_after_the_turns_and_keeps_to_a_time_limit():
    position = Position.start(2, rules.resolve_rules(None, v1.RuleChanges(time_limit_s=200)))
    assert position.play_out(turns=4) is None
    assert position.view(0).round == 3
    resumed = Position(position.view(1))
    assert sorted(resumed.play_out())[0] == 1
    assert (resumed.view(0).end_reason, resumed.view(0).round, resumed.waiting) == (v1.EndReason.TIME_LIMIT, 6, [])
    assert Position(resumed.view(0)).ranks == resumed.ranks


def test_a_paused_game_is_played_on():
    game = deal(rules.resolve_rules(None), 2, b"seed")
    rules.play(game, "seat-0", v1.SendCommandRequest(game_id="g", action=v1.Pause()), game.at)
    (wait,) = Position(rules.view(game, None)).waiting
    assert (wait.seat, wait.to) == (game.turn, v1.WaitFor.ROLL)


@pytest.mark.parametrize("cash", [-100, 100 / 3])
def test_an_offer_that_is_malformed_is_not_allowed(cash):
    position = Position.start(2)
    assert position.allows(0, v1.MakeOffer(to=1, give=v1.Bundle(cash=33)))
    assert not position.allows(0, v1.MakeOffer(to=1, give=v1.Bundle(cash=cash)))


def test_what_is_not_an_action_is_told_so():
    position = Position.start(2)
    (command,) = position.legal(position.waiting[0].seat)
    for call in (position.play, position.allows):
        for mistake in (command, v1.Roll, "roll"):
            with pytest.raises(TypeError, match="Expected an action"):
                call(command.seat, mistake)


def test_what_is_not_a_game_rules_a_board_or_a_seat_is_told_so():
    position = Position.start(2)
    for mistake in (position, msgspec.to_builtins(position.view(0)), None):
        with pytest.raises(TypeError, match=r"^Expected a `v1\.Game`.{,200}$"):
            Position(mistake)
    with pytest.raises(TypeError, match=r"Expected a preset's id .* got RuleChanges"):
        Position.start(2, v1.RuleChanges(starting_cash=100))
    with pytest.raises(TypeError, match="Expected a built-in board's id"):
        Position.start(2, board={"name": "Mine"})
    for mistake in ("0", None, 2, -1):
        with pytest.raises(ValueError, match=f"There is no seat {mistake!r}: the seats are 0 to 1"):
            position.legal(mistake)


def test_a_preset_and_a_built_in_board_are_given_by_their_ids():
    started = Position.start(2, "quick", "village").view(0).rules
    assert (started.board, started.dealt_deeds) == (v1.BoardId.VILLAGE, 3)
    with pytest.raises(rules.Refusal, match="vilage"):
        Position.start(2, board="vilage")


def test_the_example_offers_a_price_that_normal_takes_for_the_street_that_completes_its_colour():
    deeds = [v1.DeedSetup(square=square, owner=owner) for square, owner in ((16, 0), (18, 0), (19, 1))]
    game = deal(
        rules.resolve_rules(None), 3, b"seed", v1.Setup(dice=[4, 6], seats=[v1.SeatSetup(cash=2500)], deeds=deeds)
    )
    game.round = 3
    send(game, 0, v1.Roll())
    send(game, 0, offer := Planner().act(rules.view(game, "seat-0"), 0))
    assert (offer.to, offer.take.deeds) == (1, [19])
    assert isinstance(computer_player(v1.BotLevel.NORMAL).act(rules.view(game, "seat-1"), 1), v1.Accept)
