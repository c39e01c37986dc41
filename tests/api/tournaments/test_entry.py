"""Registration, the waiting list, check-in, and personal links."""

import uuid
from datetime import UTC, datetime, timedelta

from tests.support.api.tournaments import Event, refusal, seated
from tests.support.clients import Client, Player


def test_the_waiting_list_moves_up_in_order_and_whoever_returns_goes_to_its_end(host):
    event = Event(host, max_entrants=2)
    ada, _, _, dee = event.register("Ada", "Bob", "Cy", "Dee")
    assert event.get(dee)["you"]["waiting_place"] == 2
    event.do("entrants/1/withdraw", ada)
    assert event.statuses() == ["withdrawn", "entered", "entered", "waiting"]
    assert event.do("register", ada)["waiting_place"] == 2
    event.change(max_entrants=3)
    assert event.statuses() == ["waiting", "entered", "entered", "entered"]
    told = [[record["notice"] for record in player.read("/v1/notices")["notices"]] for player in (ada, dee)]
    assert told == [[], [{"type": "moved_up", "tournament_id": event.id, "entrant_id": 4}]]


def test_a_repeated_registration_enters_once_and_a_second_one_is_refused(host, stranger):
    event = Event(host)
    first, again = (stranger.write(f"{event.path}/register", key="once") for _ in range(2))
    assert first == again
    assert event.refused("register", stranger) == "already_entered"
    assert event.get()["entrants"] == 1


def test_only_a_host_adds_to_an_invited_tournament(host, stranger):
    event = Event(host, registration="invited")
    assert event.refused("register", stranger) == "invitation_only"
    assert event.refused("entrants", stranger, entrants=[{"player": stranger.id}]) == "not_a_host"
    event.add({"player": stranger.consent_to(host).id})
    assert event.get(stranger)["you"]["name"] == "Stranger"


def test_a_list_with_one_bad_entry_enters_nobody(host):
    event = Event(host)
    for bad, code in [
        ({"player": "nobody"}, "unknown_player"),
        ({"name": "ADA"}, "already_entered"),
        ({"name": " "}, "bad_entrant"),
        ({}, "bad_entrant"),
        ({"player": host.id, "bot": "easy"}, "bad_entrant"),
    ]:
        reply = host.post(f"{event.path}/entrants", {"entrants": [{"name": "Ada"}, bad]})
        assert (refusal(reply), reply.json()["detail"][:13]) == (code, "`entrants[1]`")
    assert event.statuses() == []


def test_whoever_has_checked_in_on_the_waiting_list_takes_the_place_of_a_no_show(host):
    event = Event(host, names=5, check_in=True, max_entrants=3)
    assert event.refused("rounds") == "too_few_entrants"
    for entrant in (1, 3, 5):
        event.do(f"entrants/{entrant}/check-in")
    assert sorted(seated(*event.start_round())) == [1, 3, 5]
    assert event.statuses() == ["entered", "no_show", "entered", "waiting", "entered"]


def test_check_in_is_the_entrants_own_and_has_its_time(host, stranger):
    tomorrow = datetime.now(UTC) + timedelta(days=1)
    event = Event(host, check_in=True, check_in_opens_at=tomorrow.isoformat())
    (ada,) = event.register("Ada")
    assert event.refused("entrants/1/check-in", stranger) == "not_your_entry"
    assert event.refused("entrants/1/check-in", ada) == "check_in_not_open"
    event.change(check_in_opens_at=None)
    assert event.do("entrants/1/check-in", ada)["checked_in"]


def test_a_late_entry_plays_from_the_next_round_with_no_points(host, stranger):
    event = Event(host, names=4, stages=[{"format": "swiss", "rounds": 2}])
    event.play_round()
    assert event.refused("register", stranger) == "entry_closed"
    event.change(late_entry=True)
    event.do("register", stranger)
    assert [line["points"] for line in event.every("standings") if line["name"] == "Stranger"] == [0]
    assert sorted(seated(*event.start_round())) == [1, 2, 3, 4, 5]
    assert event.refused("entrants", entrants=[{"name": "Too late"}]) == "entry_closed"


def test_a_knockout_under_way_takes_nobody(host):
    event = Event(host, names=8, stages=[{"format": "knockout"}], late_entry=True)
    event.play_round()
    assert event.refused("entrants", entrants=[{"name": "Fresh legs"}]) == "entry_closed"


def test_a_link_is_seen_by_the_hosts_and_its_owner_alone(host):
    event = Event(host, names=1)
    (ada,) = event.register("Ada")

    def links(viewer):
        return [entrant["join_url"] is not None for entrant in event.every("entrants", by=viewer)]

    assert (links(host), links(ada), links(event.watcher)) == ([True, True], [False, True], [False, False])
    assert event.every("entrants")[0]["join_url"].startswith(f"{host.url}/#/tournaments/{event.id}/join/")
    assert event.code(1) not in event.watcher.get(f"{event.path}/entrants.csv").text


def test_a_name_becomes_a_guest_when_its_link_is_opened_after_its_game_began(host):
    event = Event(host, names=2, rules={})
    (table,) = event.start_round()
    code = event.code(seated(table)[0])
    peek = event.do("join", event.watcher, code=code, dry_run=True)
    assert (peek["token"], peek["entrant"]["joined"]) == (None, False)
    opened = event.do("join", event.watcher, code=code)
    guest = Client(host.url, opened["token"])
    assert guest.read("/v1/players/me")["name"] == table["seats"][0]["name"]
    guest.write(f"/v1/games/{opened['entrant']['game_id']}/commands", {"action": {"type": "roll"}})


def test_an_existing_player_takes_over_a_name_and_can_play_the_game_that_began_without_them(host, stranger):
    event = Event(host, names=2, rules={})
    (table,) = event.start_round()
    first = seated(table)[0]
    opened = event.do("join", stranger, code=event.code(first))
    assert (opened["entrant"]["player"], opened["token"]) == (stranger.id, None)
    assert Client(host.url, opened["table_token"]).game(table["game_id"])["yours"] == [0]
    event.enter_result(table, reason="Played on paper")
    (second,) = event.start_round()
    assert stranger.game(second["game_id"])["yours"] == [seated(second).index(first)]


def test_once_a_player_takes_a_name_the_only_token_of_its_guest_is_one_to_play_with(host, stranger):
    event = Event(host, names=2, rules={})
    event.start_round()
    earlier = Client(host.url, event.do("join", event.watcher, code=event.code(1))["token"])
    at_table = Client(host.url, event.do("join", stranger, code=event.code(1))["table_token"])
    assert refusal(earlier.get("/v1/players/me")) == "bad_token"
    assert refusal(at_table.post("/v1/tournaments", {"name": "Mine"})) == "missing_scope"
    login = {"username": f"taken-{stranger.id[:8]}", "password": "a long walk to the station"}
    assert refusal(at_table.post("/v1/accounts", login)) == "missing_scope"
    assert at_table.get("/v1/players/me").json()["username"] is None


def test_a_link_never_opens_an_entry_that_belongs_to_a_player(host, stranger):
    event = Event(host, names=2)
    event.do("join", stranger, code=event.code(1))
    event.register("Ada")
    for entrant in (1, 3):
        assert event.refused("join", event.watcher, code=event.code(entrant)) == "link_taken"
        assert event.refused("join", host, code=event.code(entrant)) == "link_taken"
    assert event.refused("join", stranger, code=event.code(2)) == "already_entered"
    assert event.refused("join", event.watcher, code="made-up") == "no_such_link"


def test_a_host_takes_back_a_link_that_the_wrong_person_opened(host, stranger):
    event = Event(host, names=1)
    old_code = event.code(1)
    event.do("join", stranger, code=old_code)
    event.do("entrants/1/reset-link")
    assert event.get(stranger)["you"] is None
    assert event.refused("join", stranger, code=old_code) == "no_such_link"
    assert event.do("join", Player(host.url), code=event.code(1))["entrant"]["name"] == "Entrant 1"


def test_a_link_stops_opening_a_guest_that_has_become_an_account(host):
    event = Event(host, names=1)
    guest = Client(host.url, event.do("join", event.watcher, code=event.code(1))["token"])
    account = guest.write("/v1/accounts", {"username": f"u{uuid.uuid4().hex[:12]}", "password": str(uuid.uuid4())})
    assert event.refused("join", event.watcher, code=event.code(1)) == "link_taken"
    assert event.get(Client(host.url, account["access_token"]))["you"]["id"] == 1


def test_a_host_cannot_enter_a_player_who_blocks_them(host, stranger):
    assert stranger.request("PUT", f"/v1/blocks/{host.id}").is_success
    assert Event(host).refused("entrants", entrants=[{"player": stranger.id}]) == "unknown_player"


def test_a_bot_account_enters_and_plays_with_a_key_that_cannot_host(host):
    sign_up = {"username": f"b{uuid.uuid4().hex[:12]}", "password": str(uuid.uuid4()), "is_bot": True}
    owner = Client(host.url, Player(host.url).write("/v1/accounts", sign_up)["access_token"])
    bot = Client(host.url, owner.write("/v1/keys", {"name": "Engine", "scopes": ["play"]})["token"])
    event = Event(host, names=1, rules={})
    event.do("register", bot)
    (table,) = event.start_round()
    assert bot.game(event.get(bot)["you"]["game_id"])["yours"] == [seated(table).index(2)]
    assert refusal(bot.post("/v1/tournaments", {"name": "Mine"})) == "missing_scope"


def test_a_hosts_key_for_play_acts_for_the_hosts_own_entry_alone(host):
    sign_up = {"username": f"u{uuid.uuid4().hex[:12]}", "password": str(uuid.uuid4())}
    owner = Client(host.url, host.write("/v1/accounts", sign_up)["access_token"])
    plays, hosts = (
        Client(host.url, owner.write("/v1/keys", {"name": "Key", "scopes": [scope]})["token"])
        for scope in ("play", "tournaments")
    )
    event = Event(owner, names=1)
    event.do("register", plays)
    for act in ("check-in", "withdraw"):
        assert event.refused(f"entrants/1/{act}", plays) == "missing_scope"
        event.do(f"entrants/2/{act}", plays)
        event.do(f"entrants/1/{act}", hosts)
    assert event.statuses() == ["withdrawn", "withdrawn"]
