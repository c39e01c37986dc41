import pytest

from landlord import rules
from tests.support.rules.squares import BALTIC
from tests.support.rules.table import position, refused

from .scenes import deal, racketeers, sore_losers, tallies

SWITCHES = ["crime", "bank_loans", "player_loans", "secret_deals", "mergers", "stakes"]
COMMANDS = [
    ("crime", "rob", {"square": BALTIC}),
    ("bank_loans", "borrow", {"amount": 100}),
    ("player_loans", "offer", {"to": 1, "give": {"loan": 100}}),
    ("secret_deals", "offer", {"to": 1, "give": {"cash": 1}, "secret": True}),
    ("mergers", "offer", {"to": 1, "merger": "consolidation"}),
    ("stakes", "offer", {"to": 1, "give": {"stakes": 1}}),
    ("stakes", "offer", {"to": 1, "take": {"stakes": 1}}),
]
MORE_COMMANDS = [
    ("sore_losers", "cash_in", {}),
    ("sore_losers", "offer", {"to": 1, "give": {"tokens": 1}}),
    ("sore_losers", "offer", {"to": 1, "take": {"tokens": 1}}),
    ("bank_loans", "repay", {"amount": 1}),
    ("player_loans", "repay", {"amount": 1}),
    ("mergers", "buy_out", {}),
]


@pytest.mark.parametrize("turn", [0, 1])
@pytest.mark.parametrize(("option", "action", "fields"), COMMANDS + MORE_COMMANDS)
def test_a_command_of_a_variant_that_is_off_is_a_409_that_names_the_option(option, action, fields, turn):
    table = position(3, turn=turn, bob_owns=[BALTIC])
    with pytest.raises(rules.Refusal, match=option) as refusal:
        getattr(table.ada, action)(**fields)
    assert (refusal.value.status, refusal.value.code) == (409, "option_off")


@pytest.mark.parametrize(("option", "action", "fields"), COMMANDS)
def test_the_other_five_switches_do_not_stand_in_for_one(option, action, fields):
    table = racketeers(3, bob_owns=[BALTIC], **{option: False})
    with refused("option_off", naming=option):
        getattr(table.ada, action)(**fields)


@pytest.mark.parametrize(("option", "action", "fields"), COMMANDS)
def test_each_switch_works_alone(option, action, fields):
    table = position(3, bob_owns=[BALTIC], **{option: True})
    getattr(table.ada, action)(**fields)
    if action == "offer":
        table.bob.accept(1)


def test_a_counter_cannot_bring_in_a_variant_that_is_off():
    table = position()
    table.ada.offer(table.bob, give={"cash": 1})
    with refused("option_off", naming="player_loans"):
        table.bob.counter(1, give={"loan": 100})


def test_the_racketeers_preset_has_the_lotto_and_all_six_switches():
    options = racketeers().view.rules
    assert (options.free_parking, options.trade_when) == ("lotto", "own_turn")
    assert all(getattr(options, switch) for switch in SWITCHES)


def test_without_the_lotto_stakes_replace_no_fee():
    table = position(stakes=True)
    table.ada.roll(1, 3)
    assert (table.ada.paid, table.waiting) == (200, ["ada:end_turn"])


def test_with_no_pot_a_mergers_stakes_go_to_the_banker():
    table = position(3, stakes=True, mergers=True)
    deal(table.ada, table.bob, merger="consolidation")
    table.ada.end_game()
    assert tallies(table) == {"seat:0": -5, "seat:1": -5, "banker": 10}


@pytest.mark.parametrize("option", ["bank_loans", "player_loans", "mergers"])
def test_sore_losers_cannot_have_loans_or_mergers(option):
    with pytest.raises(rules.Refusal) as refusal:
        sore_losers(**{option: True})
    assert "sore_losers" in refusal.value.detail and option in refusal.value.detail
