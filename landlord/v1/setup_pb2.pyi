# mypy: ignore-errors
from landlord.v1 import board_pb2 as _board_pb2
from landlord.v1 import limits_pb2 as _limits_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Setup(_message.Message):
    __slots__ = ("turn", "seats", "deeds", "pot", "mr_monopoly", "dice", "chance", "chest")
    TURN_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    DEEDS_FIELD_NUMBER: _ClassVar[int]
    POT_FIELD_NUMBER: _ClassVar[int]
    MR_MONOPOLY_FIELD_NUMBER: _ClassVar[int]
    DICE_FIELD_NUMBER: _ClassVar[int]
    CHANCE_FIELD_NUMBER: _ClassVar[int]
    CHEST_FIELD_NUMBER: _ClassVar[int]
    turn: int
    seats: _containers.RepeatedCompositeFieldContainer[SeatSetup]
    deeds: _containers.RepeatedCompositeFieldContainer[DeedSetup]
    pot: int
    mr_monopoly: int
    dice: _containers.RepeatedScalarFieldContainer[int]
    chance: _containers.RepeatedScalarFieldContainer[str]
    chest: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, turn: _Optional[int] = ..., seats: _Optional[_Iterable[_Union[SeatSetup, _Mapping]]] = ..., deeds: _Optional[_Iterable[_Union[DeedSetup, _Mapping]]] = ..., pot: _Optional[int] = ..., mr_monopoly: _Optional[int] = ..., dice: _Optional[_Iterable[int]] = ..., chance: _Optional[_Iterable[str]] = ..., chest: _Optional[_Iterable[str]] = ...) -> None: ...

class SeatSetup(_message.Message):
    __slots__ = ("cash", "position", "in_jail", "jail_turns", "jail_cards", "tokens", "laps", "out")
    CASH_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    IN_JAIL_FIELD_NUMBER: _ClassVar[int]
    JAIL_TURNS_FIELD_NUMBER: _ClassVar[int]
    JAIL_CARDS_FIELD_NUMBER: _ClassVar[int]
    TOKENS_FIELD_NUMBER: _ClassVar[int]
    LAPS_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    cash: int
    position: int
    in_jail: bool
    jail_turns: int
    jail_cards: _containers.RepeatedScalarFieldContainer[_board_pb2.Deck]
    tokens: int
    laps: int
    out: bool
    def __init__(self, cash: _Optional[int] = ..., position: _Optional[int] = ..., in_jail: _Optional[bool] = ..., jail_turns: _Optional[int] = ..., jail_cards: _Optional[_Iterable[_Union[_board_pb2.Deck, str]]] = ..., tokens: _Optional[int] = ..., laps: _Optional[int] = ..., out: _Optional[bool] = ...) -> None: ...

class DeedSetup(_message.Message):
    __slots__ = ("square", "owner", "buildings", "mortgaged")
    SQUARE_FIELD_NUMBER: _ClassVar[int]
    OWNER_FIELD_NUMBER: _ClassVar[int]
    BUILDINGS_FIELD_NUMBER: _ClassVar[int]
    MORTGAGED_FIELD_NUMBER: _ClassVar[int]
    square: int
    owner: int
    buildings: int
    mortgaged: bool
    def __init__(self, square: _Optional[int] = ..., owner: _Optional[int] = ..., buildings: _Optional[int] = ..., mortgaged: _Optional[bool] = ...) -> None: ...
