"""`lang` and `Accept-Language`, over every transport."""

import json
from io import BytesIO

import pytest
from babel.messages.pofile import read_po

from landlord.client import ApiError, Client
from tests.support.api.metrics import metric
from tests.support.api.transports import PLAYERS, Refused, Socket, SocketPlayer, server_sent_events
from tests.support.clients import NO_CLOCKS, Player
from tests.support.up import wait_for

SEATS = [{"name": "Ada"}, {"name": "{seat} 100%"}]
ROLL = {"seat": 0, "action": {"type": "roll"}}


def start(player, dice=(1, 2), rules=None, **fields):
    request = {"seats": SEATS, "rules": NO_CLOCKS | (rules or {}), "setup": {"dice": list(dice)}} | fields
    return player.write("/v1/games", request)["id"]


def texts(reply):
    return [record["text"] for record in reply["events"]]


@pytest.fixture
def german(server, transport):
    """A player who asks for German by the header, or by gRPC's metadata."""

    class German(PLAYERS[transport]):
        @property
        def headers(self):
            return super().headers | {"Accept-Language": "ja, en;q=0.3, de-AT;q=0.8"}

    with German(server) as player:
        if isinstance(player, SocketPlayer):
            player.socket.__exit__()
            player.socket = Socket(server.url, additional_headers=player.headers)
        yield player


def test_a_move_its_quote_and_its_refusal_are_worded_with_names(german):
    game_id = start(german)
    with pytest.raises(Refused) as refused:
        german.command(game_id, ROLL | {"seat": 1})
    assert (refused.value.code, refused.value.detail) == ("not_your_turn", "Das Spiel wartet auf Ada (Würfeln).")

    result = german.command(game_id, ROLL)
    assert texts(result)[0] == "Ada würfelt 1 und 2."
    assert result["events"][0]["parts"] == [{"text": "Ada", "seat": 0}, {"text": " würfelt 1 und 2.", "seat": None}]
    assert [each["label"] for each in result["legal"]] == ["Baltic Avenue kaufen", "Auf Baltic Avenue verzichten"]

    offer = {"type": "offer", "to": 1, "give": {"cash": 1200}}
    quote = german.command(game_id, {"seat": 0, "action": offer, "dry_run": True})["quote"]
    assert quote["label"] == "Angebot an {seat} 100% machen"
    assert quote["effects"][0]["text"] == "Ada zahlt 1.200\xa0$ an {seat} 100% bei einem Handel."


def test_a_stream_is_worded_live_and_when_it_resumes(german, server, transport):
    game_id = start(german)
    seq = german.game(game_id)["seq"]
    if transport == "socket":
        german.socket.send(type="auth", token=german.token)
        german.socket.ask(type="subscribe", game_id=game_id)
        assert [each["label"] for each in next(german.socket.updates())["game"]["legal"]] == ["Würfeln"]
        german.write(f"/v1/games/{game_id}/commands", ROLL)
        assert texts(next(german.socket.updates()))[0] == "Ada würfelt 1 und 2."
        return
    with german.watch(game_id) as live:
        assert [each["label"] for each in next(live)["game"]["legal"]] == ["Würfeln"]
        german.command(game_id, ROLL)
        frame = next(live)
    with german.watch(game_id, after=seq) as resumed:
        assert next(resumed) == frame
    assert texts(frame)[0] == "Ada würfelt 1 und 2."


def test_without_a_language_replies_are_plain_and_a_retry_may_ask_in_another(ada):
    game_id = start(ada)
    path, key = f"/v1/games/{game_id}/commands", {"Idempotency-Key": "once"}
    for headers, query, lang, text in [
        ({}, "?lang=ru", "ru", "Ada бросает кубики: 1 и 2."),
        ({}, "", None, "Seat 0 throws 1 and 2."),
        ({"Accept-Language": "*"}, "", None, "Seat 0 throws 1 and 2."),
        ({"Accept-Language": "ja"}, "", "en", "Ada throws 1 and 2."),
        ({"Accept-Language": "de"}, "?lang=fr-CA", "fr", "Ada obtient 1 et 2."),
        ({"Accept-Language": "de"}, "?lang=*", None, "Seat 0 throws 1 and 2."),
    ]:
        reply = ada.request("POST", path + query, key | headers, json=ROLL)
        assert (reply.headers.get("content-language"), texts(reply.json())[0]) == (lang, text)
        assert ("parts" in reply.text) == bool(lang)
    read = ada.get(f"/v1/games/{game_id}/events")
    assert read.headers["vary"] == "Accept-Language"
    assert "Ada" not in read.text


def test_an_unknown_language_is_refused_before_anything_is_done(ada):
    game_id = start(ada)
    reply = ada.request("POST", f"/v1/games/{game_id}/commands?lang=xx", json=ROLL)
    assert (reply.status_code, reply.json()["code"]) == (422, "unknown_language")
    assert reply.json()["detail"] == "There is no language 'xx'. The languages are: en, de, es, fr, ru."
    assert ada.game(game_id)["waiting"][0]["to"] == "roll"


def test_errors_outside_a_game_are_worded_too(ada):
    def detail(method, path, **body):
        return ada.request(method, f"{path}?lang=es", json=body or None).json()["detail"]

    assert detail("GET", "/v1/games/nothing") == "No hay ninguna partida con este id."
    assert detail("GET", "/v1/preset") == "No existe la ruta «/v1/preset». ¿Querías decir «/v1/presets»?"
    assert detail("POST", "/v1/players", name="A" * 41) == "`name`: debe tener como máximo 40 caracteres."


def casts_read(server):
    return metric(server, "landlord_call_seconds_count", "board", operation="get_cast")


def test_a_reply_shares_the_wording_of_a_stream_and_is_the_same_as_without_one(ada, server):
    bob = Player(server.url, "Bob")
    game_id = ada.create_game([ada, bob], {"secret_deals": True}, setup={"dice": [1, 2]})["id"]
    path = f"/v1/games/{game_id}/commands?lang="
    offer = {"type": "offer", "to": 0, "give": {"cash": 7}, "secret": True}
    with Socket(server.url, additional_headers={"Accept-Language": "de"}) as watcher:
        watcher.ask(type="subscribe", game_id=game_id)
        for player, command, label in ((ada, ROLL, "Baltic Avenue kaufen"), (bob, {"action": offer}, "Angebot 1")):
            before = casts_read(server)
            first = player.write(path + "de", command, "once")
            assert casts_read(server) == before
            assert player.write(path + "de", command, "once") == first
            assert casts_read(server) == before + 1
            assert any(label in each["label"] for each in first["legal"])
        assert "7\xa0$" in texts(first)[0]
        assert texts(ada.write(path + "fr", {"action": {"type": "buy"}}))[0].startswith("Ada verse")


def test_a_secret_stays_secret_in_each_language_on_one_game(ada, server):
    game_id = start(ada, rules={"secret_deals": True})
    url = f"{server.url}/v1/games/{game_id}/stream?lang="
    with (
        server_sent_events(url + "fr", ada.headers) as party,
        server_sent_events(url + "fr") as watcher,
        server_sent_events(url + "es") as other,
    ):
        assert {next(each)["type"] for each in (party, watcher, other)} == {"snapshot"}
        ada.send(game_id, 0, "offer", to=1, give={"cash": 777}, secret=True)
        assert "777\xa0$" in texts(next(party))[0]
        for stream, hidden in ((watcher, "Quelque chose se passe en secret."), (other, "Algo ocurre en secreto.")):
            frame = next(stream)
            assert texts(frame) == [hidden]
            assert "parts" not in frame["events"][0]
            assert "777" not in json.dumps([frame["events"][0]["event"], frame["changes"]["offers"]])


def test_an_erased_name_is_gone_from_the_log_and_from_a_stream_that_was_open(ada, server):
    bob, cy = Player(server.url, "Bartholomew"), Player(server.url, "Cy")
    game_id = ada.create_game([ada, bob, cy], setup={})["id"]
    ada.send(game_id, 0, "offer", to=1, give={"cash": 5})

    def log():
        return ada.get(f"/v1/games/{game_id}/events", lang="de").text

    assert "Bartholomew" in log()
    with server_sent_events(f"{server.url}/v1/games/{game_id}/stream?lang=de") as stream:
        next(stream)
        assert bob.request("DELETE", "/v1/players/me", json={}).is_success
        wait_for(lambda: "Bartholomew" not in log())
        seq = ada.send(game_id, 0, "offer", to=2, give={"cash": 5})["seq"]
        assert "Bartholomew" not in json.dumps(next(frame for frame in stream if frame["seq"] == seq))
    assert "Ex-Spieler" in log()
    assert "Former player" not in log() + ada.get(f"/v1/games/{game_id}", lang="de").text
    assert ada.game(game_id)["seats"][1]["name"] == "Former player"


def test_the_names_that_the_server_gives_computers_are_translated(ada):
    seats = [{"name": "Easy bottle"}, {"bot": "easy"}, {"bot": "easy"}]
    game_id = ada.write("/v1/games", {"seats": seats, "rules": NO_CLOCKS, "setup": {"turn": 0}})["id"]
    assert [seat["name"] for seat in ada.game(game_id)["seats"]] == ["Easy bottle", "Easy bot", "Easy bot 2"]
    assert [seat["name"] for seat in ada.game(game_id, lang="es")["seats"]] == [
        "Easy bottle",
        "Bot fácil",
        "Bot fácil 2",
    ]
    for address in (f"/v1/games/{game_id}/events", f"/v1/games/{game_id}/board.svg", f"/g/{game_id}"):
        assert "Bot fácil 2" in ada.get(address, lang="es").text, address


def test_outside_a_game_too_but_not_in_an_export_or_a_title(ada):
    path = "/v1/rooms/" + ada.write("/v1/rooms", {"title": "Easy bot"})["id"]
    ada.write(f"{path}/seats", {"bot": "easy"})
    plain, spanish = ada.read(path), ada.read(path, lang="es")
    assert (plain["seats"][1]["name"], spanish["seats"][1]["name"]) == ("Easy bot", "Bot fácil")
    assert spanish | {"seats": plain["seats"]} == plain
    assert ada.read("/v1/players/me/export", lang="es")["rooms"][0]["seats"][1]["name"] == "Easy bot"


def test_boards_options_presets_and_rule_sets_are_translated(ada):
    board = ada.read("/v1/boards/us", lang="de")
    assert [board["squares"][n]["name"] for n in (0, 1, 2)] == ["START", "Mediterranean Avenue", "Gemeinschaft"]
    assert (board["groups"][0]["name"], board["chance"][0]["text"][:18]) == ("Braun", "Alle Ampeln stehen")
    assert ada.read("/v1/boards/us/odds", lang="de")["groups"][0]["name"] == "Braun"
    assert ada.read("/v1/boards/us")["squares"][0]["name"] == "GO"
    assert ada.read("/v1/options", lang="fr")["options"][0]["label"] == "Plateau"
    presets = {each["id"]: each for each in ada.read("/v1/presets", lang="ru")["presets"]}
    assert presets["quick"]["differences"][0]["text"].endswith("каждый бесплатно получает 3 случайных участка.")
    saved = ada.write("/v1/rule-sets?lang=de", {"name": "Reich", "rules": {"starting_cash": 2000}})
    assert saved["differences"][0]["text"] == "Jeder beginnt mit 2.000\xa0$ statt 1.500\xa0$."
    page = ada.request("GET", f"/r/{saved['id']}", {"Accept-Language": "de", "Accept": "text/html"})
    assert all(text in page.text for text in ('<html lang="de">', "Hausregeln", "Jeder beginnt mit"))


def test_a_custom_board_keeps_its_own_texts_and_gains_those_that_it_lacks(ada):
    draft = {name: value for name, value in ada.read("/v1/boards/us").items() if name != "id"}
    draft["chance"] = [{"effect": "collect", "amount": 1000}]
    del draft["squares"][38]["name"]
    board_id = ada.write("/v1/boards", draft)["id"]
    board = ada.read(f"/v1/boards/{board_id}", lang="de")
    names = [board["squares"][number]["name"] for number in (0, 1, 4, 30, 38)]
    assert names == ["START", "Mediterranean Avenue", "Income Tax", "Ab ins Gefängnis", "Steuer"]
    assert board["chest"] == draft["chest"]
    game_id = start(ada, (3, 4), {"custom_board": board_id})
    drawn = "Ada zieht eine Karte (Ereignis): „Nimm 1.000\xa0$ von der Bank.“"
    assert drawn in texts(ada.write(f"/v1/games/{game_id}/commands?lang=de", ROLL))


def test_each_language_has_its_own_picture_and_link_preview(ada):
    game_id = start(ada)
    plain, russian = (ada.get(f"/v1/games/{game_id}/board.svg", **query) for query in ({}, {"lang": "ru"}))
    assert ("Round 1" in plain.text, "Раунд 1" in russian.text) == (True, True)
    assert plain.headers["etag"] != russian.headers["etag"]
    assert plain.headers["vary"] == "Accept-Language"
    assert "Раунд 1" in ada.get(f"/g/{game_id}", lang="ru").text


def test_a_notice_gains_a_sentence(ada, server):
    bob = Player(server.url, "Bob")
    ada.write("/v1/challenges", {"seats": [{"name": each.name, "player": each.id} for each in (ada, bob)]})
    assert "text" not in bob.read("/v1/notices")["notices"][0]
    assert bob.read("/v1/notices", lang="es")["notices"][0]["text"] == "Ada te desafía a una partida."


def test_apps_can_list_and_fetch_the_catalogues(ada, server):
    languages = {each["id"]: each for each in ada.read("/v1/languages")["languages"]}
    assert [(each["name"], each["model_translated"]) for each in languages.values()][:2] == [
        ("English", False),
        ("Deutsch", True),
    ]
    links = languages["ru"]["catalogues"][0]
    as_json, as_po = (ada.get(links[url].removeprefix(server.url)) for url in ("json_url", "po_url"))
    assert as_json.json()["messages"]["{n} token"]["many"] == "{n} жетонов"
    assert read_po(BytesIO(as_po.content))["Roll"].string == "Бросить кубики"
    again = ada.request("GET", "/locales/ru/game.json", {"If-None-Match": as_json.headers["etag"]})
    assert (again.status_code, ada.get("/locales/xx/game.po").status_code) == (304, 404)


def test_the_python_client_takes_a_language(ada, server):
    game_id = start(ada)
    with Client(server.url, ada.token, lang="de") as client:
        assert next(client.follow_game(game_id)).game.legal[0].label == "Würfeln"
    with Client(server.url, lang="xx") as client, pytest.raises(ApiError, match="The languages are"):
        client.list_presets()
