import re

import pytest

from landlord.services.matchmaking.rooms.codes import new_code, read_code

from .people import Person, refused


def test_a_code_has_no_vowel_no_lookalike_and_no_doubled_character():
    codes = [new_code() for _ in range(2000)]
    assert [code for code in codes if len(code) != 6 or re.search(r"[AEIOU0125S8BZ]|(.)\1|WTF|FK|69", code)] == []


@pytest.mark.parametrize(
    "typed", ["hq7w3m", " HQ7 W3M ", "hq-7w-3m", "HQ7\u2013W3M", "HQ7\xa0W3M\u200b", "\uff28Q7W3M"]
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert read_code(typed) == "HQ7W3M"


def test_a_room_is_joined_by_its_code_in_lower_case_and_with_spaces(bob, room):
    assert bob.call("JoinRoom", room_id=" ".join(room["code"].lower()))["id"] == room["id"]


@pytest.mark.parametrize("unknown", ["AAAAAA", "AA", "x" * 64, "'; --", "房间房间房间", "*", "%"])
def test_an_unknown_room_is_no_such_room(ada, unknown):
    with refused(404, "no_such_room"):
        ada.call("JoinRoom", room_id=unknown)


def test_guessing_is_limited_on_every_route_that_takes_a_code(server, ada, room):
    guesser = Person(server, "Guesser")
    statuses = [guesser.get(f"/v1/rooms/AAAA{number:02}").status_code for number in range(24)]
    assert statuses[:20] == [404] * 20
    assert statuses[-1] == 429
    path = f"/v1/rooms/{room['code']}"
    replies = [guesser.get(path + rest) for rest in ("", "/chat", "/stream")]
    replies += [guesser.post(f"{path}/{rest}") for rest in ("join", "leave", "ready", "start", "tickets", "settings")]
    replies += [guesser.post(f"{path}/{rest}", {"player": ada.id}) for rest in ("admit", "host", "invitations")]
    assert sum(reply.json().get("code") == "too_many_guesses" for reply in replies) == len(replies)
    assert ada.call("GetRoom", room_id=room["code"])["id"] == room["id"]
