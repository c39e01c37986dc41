import httpx
import msgspec
import pytest

from landlord import rules, v1
from landlord.client import ApiError, Client, Unknown
from landlord.simulation.match import deal


@pytest.fixture
def game():
    view = rules.view(deal(rules.resolve_rules("classic", None), 2, bytes(32), v1.Setup()), "seat-0")
    return msgspec.json.decode(msgspec.json.encode(view))


def answering(reply, sent=None):
    def answer(request):
        if request.method == "GET":
            return httpx.Response(200, json=reply)
        sent.append(msgspec.json.decode(request.content))
        return httpx.Response(200, json={"seq": 1})

    return Client("http://landlord.test", transport=httpx.MockTransport(answer))


def with_a_field_everywhere(value):
    if isinstance(value, dict):
        return {name: with_a_field_everywhere(part) for name, part in value.items()} | {"novelty": None}
    return [with_a_field_everywhere(part) for part in value] if isinstance(value, list) else value


def test_a_new_field_in_every_object_changes_nothing(game):
    assert answering(with_a_field_everywhere(game)).get_game("g") == msgspec.convert(game, v1.Game)


def test_a_new_word_is_kept_and_equals_no_member(game):
    game["status"], game["seats"][0]["jail_cards"] = "adjourned", ["chance", "tarot"]
    read = answering(game).get_game("g")
    assert (read.status, read.status.value, read.seats[0].jail_cards) == ("adjourned", "adjourned", ["chance", "tarot"])
    assert read.seats[0].jail_cards[0] is v1.Deck.CHANCE
    assert "adjourned" not in list(v1.Status)


def test_a_limit_may_have_been_raised(game):
    game["legal"][0]["action"] = {"type": "build", "square": 51}
    assert answering(game).get_game("g").legal[0].action == v1.Build(square=51)


@pytest.mark.parametrize("action", [{"type": "fly", "to": {"square": 3}}, {"type": "build", "square": 1, "count": 2}])
def test_a_new_action_goes_back_as_it_came(game, action):
    game["legal"][0]["action"], sent = action, []
    client = answering(game, sent)
    read = client.get_game("g").legal[0].action
    assert isinstance(read, Unknown if action["type"] == "fly" else v1.Build)
    client.send_command("g", read)
    assert sent[0]["action"] == action


def test_a_new_event_takes_its_place_in_the_log():
    record = {"seq": 1, "at": "2027-01-01T12:00:00Z", "text": "It snows.", "event": {"type": "snow", "inches": 3}}
    (read,) = answering({"events": [record], "seq": 1}).iter_events("g")
    assert (read.text, read.event.type, read.event.inches) == ("It snows.", "snow", 3)
    assert isinstance(read.event, Unknown)


@pytest.mark.parametrize("damage", [{"seq": "one"}, {"seats": "many"}, {"bank": None}, {"legal": [{"action": {}}]}])
def test_nonsense_is_not_taken_for_news(game, damage):
    with pytest.raises(ApiError.of("bad_reply")):
        answering(game | damage).get_game("g")
