"""Inspecting, ending and bringing back games."""

from datetime import timedelta

import msgspec
from prometheus_client import REGISTRY

from landlord import proof, rules, v1
from landlord.runtime import operations
from landlord.runtime.ids import new_id
from landlord.services.matchmaking.games import store
from landlord.v1.bus import EraseFromGameRequest, SetAsideRequest, StartGameRequest
from tests.support.services.replicas import until
from tests.support.services.table import ADA, BANKER, BOB, Table, refusal


async def hosted_by_the_server(system):
    seats = [v1.SeatRequest(name=player, player=player) for player in (ADA, BOB)]
    table = rules.arrange(v1.CreateGameRequest(seats=seats), rules.SERVER, competitive=True)
    request = StartGameRequest(game_id=new_id(), table=table)
    return Table(system, request, await system.bus.call(operations.START_GAME, request))


async def set_aside(table):
    seq = (await table.game()).seq
    await table.call(operations.SET_ASIDE, SetAsideRequest(game_id=table.id, seq=seq, cause="KeyError(7)"))


async def test_any_game_can_be_ended_and_its_export_still_verifies(system, operator):
    in_auction, paused = await Table.open(system), await Table.open(system, banker=BANKER)
    hostless, broken = await Table.open(system), await Table.open(system)
    await in_auction.open_auction()
    await paused.send(BANKER, v1.Pause())
    await hostless.call(operations.ERASE_PLAYER, EraseFromGameRequest(game_id=hostless.id, player=ADA))
    await set_aside(broken)

    for table in (in_auction, paused, hostless, broken, await hosted_by_the_server(system)):
        assert await operator.read("end", table.id) == f"Game {table.id} is over.\n"
        game = await table.game()
        assert game.end_reason is v1.EndReason.CALLED_OFF
        export = v1.Export(format=1, seed=game.seed, game=game, events=await table.log())
        assert proof.verify(msgspec.json.encode(export)).fault is None
        assert not (await operator.json("end", table.id))["changed"]


async def test_a_game_that_is_set_aside_is_listed_and_brought_back(system, operator):
    table = await Table.open(system)
    assert await operator.read("set-aside") == "No game is set aside.\n"
    await set_aside(table)
    assert await refusal(table.send(ADA, v1.Roll())) == (500, "game_set_aside")

    assert [game["game_id"] for game in (await operator.json("set-aside"))["games"]] == [table.id]
    assert "KeyError(7)" in await operator.read("set-aside")
    assert "Set aside for KeyError(7)" in await operator.read("inspect", table.id)
    status = await operator.json("status", status=1)
    assert (status["set_aside"], status["replicas"]["board"], status["replicas"]["bots"]) == (1, 1, 0)

    assert (await operator.json("bring-back", table.id))["changed"]
    assert not (await operator.json("bring-back", table.id))["changed"]
    assert (await table.send(ADA, v1.Roll())).waiting[0].to is v1.WaitFor.BUY


async def test_a_game_that_cannot_start_is_set_aside_with_an_alert_until_it_is_brought_back(
    system, operator, monkeypatch
):
    monkeypatch.setattr(store, "_FIRST_RETRY", timedelta(0))
    monkeypatch.setattr(store, "_LONGEST_RETRY", timedelta(0))
    call, starts, start = system.bus.call, [], rules.start

    def broken_in_london(game_id, table, *rest):
        starts.append(game_id)
        if table.rules.board == "london":
            raise KeyError(7)
        return start(game_id, table, *rest)

    monkeypatch.setattr(rules, "start", broken_in_london)
    ada = (await call(operations.CREATE_PLAYER, v1.CreatePlayerRequest(name="Ada"))).id
    room = await call(operations.CREATE_ROOM, v1.CreateRoomRequest(rules=v1.RuleChanges(board="london")), player=ada)
    begin = v1.StartRoomRequest(room_id=room.id, fill=v1.BotLevel.EASY)
    assert await refusal(call(operations.START_ROOM, begin, player=ada, key="once")) == (500, "internal")
    await until(lambda: REGISTRY.get_sample_value("landlord_tables_set_aside") == 1)

    (aside,), attempts = (await operator.json("set-aside"))["games"], len(starts)
    assert (aside["game_id"], aside["seq"]) == (starts[0], 0)
    assert await refusal(call(operations.START_ROOM, begin, player=ada, key="once")) == (500, "game_set_aside")
    assert (await call(operations.GET_ROOM, v1.GetRoomRequest(room_id=room.id))).status is v1.RoomStatus.STARTING
    assert (await operator.json("status", status=1))["set_aside"] == 1
    assert len(starts) == attempts
    await call(operations.CREATE_GAME, v1.CreateGameRequest(seats=[v1.SeatRequest(name="Ada")] * 2), player=ada)

    monkeypatch.setattr(rules, "start", start)
    assert (await operator.json("bring-back", aside["game_id"]))["changed"]
    assert (await call(operations.GET_ROOM, v1.GetRoomRequest(room_id=room.id))).game_id == aside["game_id"]
    assert await operator.read("set-aside") == "No game is set aside.\n"


async def test_inspecting_shows_the_table_and_no_seed_and_copes_with_an_unreadable_log(system, operator):
    table = await Table.open(system, decide_clock_s=600)
    rolled = await table.send(ADA, v1.Roll())

    shown, report = await operator.read("inspect", table.id), await operator.json("inspect", table.id, "--events", 2)

    assert "playing, in round 1" in shown and "waited for: buy until" in shown and "Ada" in shown
    assert report["game"] == msgspec.json.decode(msgspec.json.encode(await table.game()))
    assert report["game"]["seed"] is None
    assert [record["seq"] for record in report["events"]] == [rolled.seq - 1, rolled.seq]

    await system.sql("UPDATE board.moves SET events = 'rubbish'")
    await system.restart("board")
    report = await operator.json("inspect", table.id)
    assert (report["game"], report["stored"]["seq"]) == (None, rolled.seq)
    assert report["unreadable"]


async def test_an_id_that_is_wrong_is_said_to_be(system, operator):
    for command in ("inspect", "end", "bring-back"):
        assert (await operator.run(command, "nowhere"))[::2] == (1, "There is no game with this id.")
    for command in ("audit", "rebuild-ledger"):
        findings = (await operator.json(command, "nowhere", status=1))["findings"]
        assert findings == [{"game_id": "nowhere", "detail": "There is no game with this id."}]
    for command in ("inspect", "audit", "ban"):
        for odd in ("a\0b", "\udcff", "\x1b[2J", "x" * 200):
            assert (await operator.json(command, odd, status=1))["code"] == "malformed"
    assert await system.sql("SELECT * FROM ledger.marks") == []
