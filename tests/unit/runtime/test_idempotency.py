import msgspec

from landlord import v1
from landlord.runtime.idempotency import hash_body


def test_a_body_hashes_alike_wherever_its_key_travels() -> None:
    over_grpc = v1.SendCommandRequest(game_id="game", action=v1.Roll(), request_id="key")
    assert hash_body(over_grpc) == hash_body(v1.SendCommandRequest(game_id="game", action=v1.Roll()))


def test_requests_that_differ_hash_differently() -> None:
    requests = [
        v1.SendCommandRequest(game_id="game", action=v1.Roll()),
        v1.SendCommandRequest(game_id="game", action=v1.Buy()),
        v1.SendCommandRequest(game_id="game", action=v1.Roll(), seat=0),
        v1.SendCommandRequest(game_id="game", action=v1.Build(square=1)),
        v1.SendCommandRequest(game_id="game", action=v1.Build(square=3)),
        v1.CreateGameRequest(rules=v1.RuleChanges()),
        v1.CreateGameRequest(rules=v1.RuleChanges(cards=False)),
    ]
    assert len(set(map(hash_body, requests))) == len(requests)


def test_a_hash_survives_a_release_that_adds_and_reorders_fields() -> None:
    class Old(msgspec.Struct):
        name: str
        seat: int

    class New(msgspec.Struct):
        seat: int
        name: str
        piece: str | None = None
        absent: bool = False
        deeds: list[int] = msgspec.field(default_factory=list)

    assert hash_body(Old(name="Ada", seat=0)) == hash_body(New(name="Ada", seat=0))
