"""Where rooms meet accounts: deletion, blocks and apps."""

import uuid

import pytest

from tests.support.api.people import PASSWORD, acting_for, eventually, new_app, register, username
from tests.support.api.rooms import Person, refused, seat_names

_TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'matchmaking'"


def tables_that_hold(word):
    async def search(connection):
        query = 'SELECT EXISTS (SELECT FROM "{}" AS row WHERE strpos(row::text, $1) > 0 OR strpos(row::text, $2) > 0)'
        tables = [table for (table,) in await connection.fetch(_TABLES)]
        return {table for table in tables if await connection.fetchval(query.format(table), word, word.encode().hex())}

    return search


def admit(host, game_id, newcomer):
    return host.command(game_id, {"action": {"type": "admit", "name": "Late", "player": newcomer.id}})


def test_a_deleted_name_is_left_in_no_table_and_other_peoples_repeats_are_still_answered(server, bob, cy, in_database):
    name = username()
    zelda = register(Person(server, name))
    room = zelda.open(title=name, name=name)
    bob.sit(room)
    zelda.say(room, name)
    zelda.ask("HandOverRoom", room, player=bob.id)
    zelda.ask("LeaveRoom", room)
    join = {"request_id": str(uuid.uuid4())}
    cy.sit(room)
    joined, game_id = cy.join(room, **join), bob.ask("StartRoom", room)["game_id"]
    zelda.join(room, role="watcher", name=name)
    bob.ask("AdmitToRoom", room, player=zelda.id)
    party = {"party": [zelda.id], "request_id": str(uuid.uuid4())}
    ticket = cy.call("JoinQueue", **party)
    cy.call("BlockPlayer", player_id=zelda.id)
    eventually(lambda: zelda.call("ListPlayerGames", player_id="me")["games"])
    assert {"players", "receipts", "rooms", "room_events"} <= in_database(tables_that_hold(name))

    zelda.call("DeleteMe", password=PASSWORD)
    eventually(lambda: name not in str(bob.game(game_id)))
    eventually(lambda: not in_database(tables_that_hold(name)))
    assert cy.join(room, **join) == joined | {"title": None}
    again = cy.call("JoinQueue", **party)
    assert (again["id"], [member["name"] for member in again["members"]]) == (ticket["id"], ["Cy", "Deleted player"])


def test_a_deleted_host_and_banker_leaves_a_game_that_goes_on_under_another_host(ada, bob, cy):
    room = ada.open(role="banker")
    bob.sit(room)
    cy.sit(room)
    game_id = ada.ask("StartRoom", room)["game_id"]
    ada.command(game_id, {"action": {"type": "pause"}})
    ada.call("DeleteMe")
    eventually(lambda: bob.game(game_id)["host"] == bob.id)
    assert bob.game(game_id)["status"] == "playing"
    assert bob.see(room)["host"] == bob.id


def test_admitting_is_no_way_round_a_block(ada, bob, block):
    game_id = ada.create_game()["id"]
    block(bob, ada)
    with refused(403, "blocked"):
        admit(ada, game_id, bob)


def test_an_apps_user_admits_an_outsider_only_if_that_player_has_come_to_the_room(ada, bob):
    user = acting_for(new_app(register(ada)), "1")
    room = user.open(max_seats=2)
    game_id = user.ask("StartRoom", room, fill="easy")["game_id"]
    with refused(403, "not_your_user"):
        admit(user, game_id, bob)
    bob.join(room, role="watcher")
    assert seat_names(user.ask("AdmitToRoom", room, player=bob.id))[-1] == "Bob"


@pytest.fixture
def minutes_pass(in_database):
    query = """
        UPDATE rooms SET state = jsonb_set(jsonb_set(state, '{host_heard_at}', then_), '{members,1,ready_since}', then_)
        FROM to_jsonb(now() - $2 * interval '1 minute') AS then_ WHERE id = $1
    """
    return lambda room, minutes: in_database(lambda connection: connection.execute(query, room["id"], minutes))


def test_a_ready_player_takes_the_room_from_a_host_who_has_been_silent_for_five_minutes(ada, bob, room, minutes_pass):
    def is_refused():
        with refused(403, "not_the_host"):
            bob.ask("HandOverRoom", room, player=bob.id)

    bob.join(room)
    minutes_pass(room, 6)
    is_refused()
    bob.sit(room)
    is_refused()
    minutes_pass(room, 4)
    is_refused()
    minutes_pass(room, 6)
    ada.say(room, "One moment")
    is_refused()
    minutes_pass(room, 6)
    assert bob.ask("HandOverRoom", room, player=bob.id)["host"] == bob.id
    bob.ask("KickFromRoom", room, player=ada.id)
    assert bob.ask("StartRoom", room, fill="easy")["status"] == "playing"


def test_a_room_in_a_players_export_has_its_link(ada):
    room = ada.open()
    assert [each["url"] for each in ada.read("/v1/players/me/export")["rooms"]] == [room["url"]]
    assert room["url"].endswith(f"/#/rooms/{room['code']}")
