import asyncio

from landlord.runtime import operations
from tests.support.services.matchmaking import refusal


async def test_anyone_with_its_id_may_read_a_rule_set_and_play_by_it(lobby, ada):
    saved = await lobby.save(ada, name="Sunday", preset="quick", rules={"go_landing_pay": 400})
    assert await lobby.ask(operations.GET_RULE_SET, rule_set_id=saved.id) == saved
    assert (saved.name, len(saved.id)) == ("Sunday", 12)
    differences = {difference.option: difference.value for difference in saved.differences}
    assert differences == {"dealt_deeds": 3, "end": "first_bankruptcy", "go_landing_pay": 400}

    game = await lobby.create_game((await lobby.guest("Bob")).id, rule_set=saved.id, rules={"dealt_deeds": 1})
    assert (game.rules.go_landing_pay, game.rules.dealt_deeds) == (400, 1)


async def test_an_unknown_rule_set_is_not_found(lobby):
    assert (await refusal(lobby.ask(operations.GET_RULE_SET, rule_set_id="unsaved"))).status == 404


async def test_a_rule_set_that_makes_no_sense_is_not_saved(lobby, ada):
    faults = {
        "bad_name": {"name": "Sun\0day"},
        "unknown_preset": {"preset": "quik"},
        "conflicting_options": {"preset": "sore_losers", "rules": {"mergers": True}},
    }
    for code, request in faults.items():
        assert (await refusal(lobby.save(ada, **request))).code == code
    assert await lobby.count("rule_sets") == 0


async def test_repeats_save_one_rule_set(lobby, ada):
    first, *repeats = await asyncio.gather(*(lobby.save(ada, key="once") for _ in range(6)))
    assert repeats == [first] * 5
    assert await lobby.count("rule_sets") == 1
    assert (await refusal(lobby.save(ada, key="once", name="Other"))).code == "idempotency_key_reused"


async def test_a_rule_set_from_before_an_option_existed_opens_with_its_classic_value(lobby, ada):
    saved = await lobby.save(ada, rules={"starting_cash": 2000})
    await lobby.database.execute("UPDATE rule_sets SET rules = rules - 'bid_clock_s' - 'auctions'")
    assert await lobby.ask(operations.GET_RULE_SET, rule_set_id=saved.id) == saved


async def test_a_player_pages_through_its_own_rule_sets_from_the_newest(lobby, ada):
    bobs = await lobby.save((await lobby.guest("Bob")).id)
    for name in "abcd":
        await lobby.save(ada, name=name)

    first = await lobby.ask(operations.LIST_RULE_SETS, ada, limit=2)
    await lobby.save(ada, name="saved between pages")
    last = await lobby.ask(operations.LIST_RULE_SETS, ada, limit=2, after=first.next_after)
    assert [saved.name for saved in first.rule_sets + last.rule_sets] == list("dcba")
    assert last.next_after is None
    assert (await refusal(lobby.ask(operations.LIST_RULE_SETS, ada, after=bobs.id))).status == 422


async def test_a_page_that_would_be_too_large_is_cut_short_and_goes_on(lobby, ada, monkeypatch):
    older, newer = await lobby.save(ada), await lobby.save(ada)
    monkeypatch.setattr("landlord.runtime.pagination.PAGE_BYTES", 1)
    first = await lobby.ask(operations.LIST_RULE_SETS, ada)
    last = await lobby.ask(operations.LIST_RULE_SETS, ada, after=first.next_after)
    assert (first.rule_sets, last.rule_sets, last.next_after) == ([newer], [older], None)
