from datetime import UTC, datetime, timedelta, timezone
from functools import cache
from random import Random
from typing import Any

import msgspec
import pytest
from google.protobuf.message import Message

from landlord import v1
from landlord.v1 import actions_pb2, game_pb2, game_service_pb2
from landlord.v1.convert import from_proto, message_type, struct_type, to_builtins, to_proto
from landlord.v1.convert.messages import STRUCT_TYPES

from .samples import sample

every_message = pytest.mark.parametrize("kind", STRUCT_TYPES, ids=lambda kind: kind.__name__)


@cache
def samples_of(kind: type[Message]) -> list[Any]:
    shape, random = msgspec.inspect.type_info(struct_type(kind)), Random(kind.__name__)
    return [sample(shape, random) for _ in range(20)]


@every_message
def test_a_message_survives_protobuf(kind: type[Message]) -> None:
    for struct in samples_of(kind):
        assert from_proto(kind.FromString(to_proto(struct, kind).SerializeToString())) == struct


@every_message
def test_a_message_survives_json(kind: type[Message]) -> None:
    for struct in samples_of(kind):
        assert msgspec.json.decode(msgspec.json.encode(struct), type=struct_type(kind)) == struct


def test_enums_have_the_numbers_that_protoc_gives_them() -> None:
    message = to_proto(v1.BuyOut(option=v1.Currency.STAKES))
    assert message == actions_pb2.BuyOut(option=actions_pb2.CURRENCY_STAKES)


def test_an_action_with_no_fields_still_sets_its_oneof() -> None:
    request = to_proto(v1.SendCommandRequest(game_id="g", action=v1.Pass()), game_service_pb2.SendCommandRequest)
    assert request.action.WhichOneof("type") == "pass"


def test_a_member_of_a_union_is_wrapped_only_on_request() -> None:
    heartbeat = v1.Heartbeat(game_id="g", seq=3)
    assert type(to_proto(heartbeat)) is message_type(v1.Heartbeat) is game_service_pb2.Heartbeat
    assert to_proto(heartbeat, game_service_pb2.Update).heartbeat.seq == 3


def test_what_is_unset_is_left_out_but_a_zero_is_kept() -> None:
    assert to_builtins(game_pb2.Bank(houses=0)) == {"houses": 0}


@pytest.mark.parametrize("value", [True, 1, "1"])
def test_a_value_keeps_its_type(value: bool | int | str) -> None:
    back = from_proto(to_proto(v1.OptionValue(value=value, help="")), v1.OptionValue)
    assert type(back.value) is type(value)


def test_a_time_comes_back_in_utc() -> None:
    noon = datetime(2027, 1, 1, 12, tzinfo=timezone(timedelta(hours=2)))
    back = from_proto(to_proto(v1.Ticket(ticket="t", expires_at=noon)), v1.Ticket)
    assert (back.expires_at.hour, back.expires_at.tzinfo) == (10, UTC)


def test_json_has_every_field_with_words_for_tags_and_enums() -> None:
    assert msgspec.to_builtins(v1.Admit(name="Ada", piece=v1.Piece.TOP_HAT)) == {
        "type": "admit",
        "name": "Ada",
        "player": None,
        "piece": "top_hat",
        "bot": None,
    }
