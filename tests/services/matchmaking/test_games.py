import asyncio

from tests.support.services.matchmaking import TWO_SEATS, refusal
from tests.support.services.replicas import until


async def test_a_game_starts_with_its_people_and_is_shown_to_its_host(lobby, ada):
    bob, banker = (await lobby.guest("Bob")).id, (await lobby.guest("Di")).id
    await lobby.consent(ada, bob, banker)
    seats = [{"name": "Bob", "player": bob}, {"name": "Ada"}]
    game = await lobby.create_game(ada, seats=seats, banker=banker, preset="speed", rules={"min_raise": 5})
    assert [seat.player for seat in game.seats] == [bob, ada]
    assert (game.host, game.banker, game.yours) == (ada, banker, [1])
    assert (game.rules.starting_cash, game.rules.min_raise) == (2500, 5)


async def test_a_bad_request_names_its_fault_and_leaves_nothing_behind(lobby, ada):
    faults = {
        "`seats[1].player`": {"seats": [{"name": "Ada"}, {"name": "Bob", "player": "stranger"}]},
        "`banker`": {"banker": "stranger"},
        "`rule_set`": {"rule_set": "unsaved"},
        "`seats`": {"seats": TWO_SEATS[:1]},
        "'classic'": {"preset": "clasic"},
    }
    for named, request in faults.items():
        problem = await refusal(lobby.create_game(ada, key="once", **request))
        assert problem.status == 422
        assert named in problem.detail
    assert await lobby.count("tables") == 0
    assert [(await lobby.create_game(ada, key="once")).id] == list(lobby.games)


async def test_concurrent_repeats_through_two_replicas_give_one_game(lobby, ada):
    await lobby.add_replica()
    first, *repeats = await asyncio.gather(*(lobby.create_game(ada, key="once") for _ in range(12)))
    assert repeats == [first] * 11
    assert list(lobby.games) == [first.id]
    assert await lobby.count("tables") == 1
    assert (await refusal(lobby.create_game(ada, key="once", preset="quick"))).code == "idempotency_key_reused"


async def test_a_key_is_scoped_to_its_caller_and_its_operation(lobby, ada):
    bob = (await lobby.guest("Bob")).id
    await lobby.save(ada, key="once")
    assert (await lobby.create_game(ada, key="once")).id != (await lobby.create_game(bob, key="once")).id


async def test_a_repeat_starts_the_game_that_an_outage_of_the_board_held_up(lobby, ada):
    lobby.board_is_down = True
    assert (await refusal(lobby.create_game(ada, key="once"))).status == 503
    committed = await lobby.database.fetchval("SELECT game_id FROM tables")
    lobby.board_is_down = False
    assert (await lobby.create_game(ada, key="once")).id == committed
    assert await lobby.count("tables WHERE retry_at IS NOT NULL") == 0


async def test_another_replica_sweeps_up_a_table_that_was_left_unstarted(empty_lobby):
    lobby, first = empty_lobby, await empty_lobby.add_replica()
    ada = (await lobby.guest()).id
    lobby.board_is_down = True
    await refusal(lobby.create_game(ada, key="once"))
    await lobby.retire(first)
    lobby.board_is_down = False
    await lobby.add_replica()
    await until(lambda: lobby.games)
    assert list(lobby.games) == [(await lobby.create_game(ada, key="once")).id]


async def test_with_stakes_switched_off_presets_and_rule_sets_play_without_and_asking_is_refused(empty_lobby):
    lobby = empty_lobby
    await lobby.add_replica(LANDLORD_STAKES="false")
    ada = (await lobby.guest()).id
    saved = await lobby.save(ada, preset="racketeers")
    assert saved.rules.stakes
    for source in ({"preset": "racketeers"}, {"rule_set": saved.id}):
        game = await lobby.create_game(ada, rules={"min_raise": 5}, **source)
        assert (game.rules.stakes, game.rules.crime, game.rules.min_raise) == (False, True, 5)
    problem = await refusal(lobby.create_game(ada, rules={"stakes": True}))
    assert (problem.status, problem.code) == (422, "stakes_off")
    assert "operator" in problem.detail


async def test_a_game_for_stakes_is_still_given_to_its_repeat_once_they_are_switched_off(empty_lobby):
    lobby, before = empty_lobby, await empty_lobby.add_replica()
    ada = (await lobby.guest()).id
    game = await lobby.create_game(ada, key="once", rules={"stakes": True})
    await lobby.retire(before)
    await lobby.add_replica(LANDLORD_STAKES="false")
    assert game.rules.stakes
    assert await lobby.create_game(ada, key="once", rules={"stakes": True}) == game
