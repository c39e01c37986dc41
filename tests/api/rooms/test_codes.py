import re

import pytest

from landlord.gateway.handlers import ENDPOINTS
from landlord.services.matchmaking.rooms.codes import new_code, read_code
from tests.support.api.rooms import Person, refused
from tests.support.api.transports import Refused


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
    assert [guesser.get("/v1/rooms/AAAAAA").status_code for _ in range(20)] == [404] * 20

    def is_turned_away(endpoint):
        given = {"room_id": "AAAAAA", "seat_id": 1, "player": ada.id, "text": "Hello"}
        with pytest.raises(Refused) as refusal:
            guesser.call(
                endpoint.name, **{name: given[name] for name in given if name in endpoint.request.__struct_fields__}
            )
        return refusal.value.code == "too_many_guesses"

    by_code = [endpoint for endpoint in ENDPOINTS if "room_id" in endpoint.request.__struct_fields__]
    # Three tries each, since the allowance comes back by a guess now and then.
    assert {any(is_turned_away(endpoint) for _ in range(3)) for endpoint in by_code} == {True}
    assert ada.call("GetRoom", room_id=room["code"])["id"] == guesser.see(room)["id"]
