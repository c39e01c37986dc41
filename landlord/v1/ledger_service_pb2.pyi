# mypy: ignore-errors
import datetime

from google.api import annotations_pb2 as _annotations_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from landlord.v1 import actions_pb2 as _actions_pb2
from landlord.v1 import limits_pb2 as _limits_pb2
from landlord.v1 import operation_pb2 as _operation_pb2
from landlord.v1 import table_pb2 as _table_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GetLedgerRequest(_message.Message):
    __slots__ = ("game_id",)
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    def __init__(self, game_id: _Optional[str] = ...) -> None: ...

class Ledger(_message.Message):
    __slots__ = ("seq", "accounts", "discrepancies")
    SEQ_FIELD_NUMBER: _ClassVar[int]
    ACCOUNTS_FIELD_NUMBER: _ClassVar[int]
    DISCREPANCIES_FIELD_NUMBER: _ClassVar[int]
    seq: int
    accounts: _containers.RepeatedCompositeFieldContainer[Account]
    discrepancies: int
    def __init__(self, seq: _Optional[int] = ..., accounts: _Optional[_Iterable[_Union[Account, _Mapping]]] = ..., discrepancies: _Optional[int] = ...) -> None: ...

class Account(_message.Message):
    __slots__ = ("account", "balance", "stakes")
    ACCOUNT_FIELD_NUMBER: _ClassVar[int]
    BALANCE_FIELD_NUMBER: _ClassVar[int]
    STAKES_FIELD_NUMBER: _ClassVar[int]
    account: str
    balance: int
    stakes: int
    def __init__(self, account: _Optional[str] = ..., balance: _Optional[int] = ..., stakes: _Optional[int] = ...) -> None: ...

class GetStatementRequest(_message.Message):
    __slots__ = ("game_id", "seat", "after", "limit")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    seat: int
    after: int
    limit: int
    def __init__(self, game_id: _Optional[str] = ..., seat: _Optional[int] = ..., after: _Optional[int] = ..., limit: _Optional[int] = ...) -> None: ...

class Statement(_message.Message):
    __slots__ = ("seq", "account", "postings", "next_after")
    SEQ_FIELD_NUMBER: _ClassVar[int]
    ACCOUNT_FIELD_NUMBER: _ClassVar[int]
    POSTINGS_FIELD_NUMBER: _ClassVar[int]
    NEXT_AFTER_FIELD_NUMBER: _ClassVar[int]
    seq: int
    account: str
    postings: _containers.RepeatedCompositeFieldContainer[Posting]
    next_after: int
    def __init__(self, seq: _Optional[int] = ..., account: _Optional[str] = ..., postings: _Optional[_Iterable[_Union[Posting, _Mapping]]] = ..., next_after: _Optional[int] = ...) -> None: ...

class Posting(_message.Message):
    __slots__ = ("seq", "at", "currency", "amount", "balance", "counterparty", "reason", "square")
    SEQ_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    BALANCE_FIELD_NUMBER: _ClassVar[int]
    COUNTERPARTY_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    SQUARE_FIELD_NUMBER: _ClassVar[int]
    seq: int
    at: _timestamp_pb2.Timestamp
    currency: _actions_pb2.Currency
    amount: int
    balance: int
    counterparty: str
    reason: _table_pb2.Reason
    square: int
    def __init__(self, seq: _Optional[int] = ..., at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., currency: _Optional[_Union[_actions_pb2.Currency, str]] = ..., amount: _Optional[int] = ..., balance: _Optional[int] = ..., counterparty: _Optional[str] = ..., reason: _Optional[_Union[_table_pb2.Reason, str]] = ..., square: _Optional[int] = ...) -> None: ...

class GetSettlementRequest(_message.Message):
    __slots__ = ("game_id",)
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    def __init__(self, game_id: _Optional[str] = ...) -> None: ...

class Settlement(_message.Message):
    __slots__ = ("payments",)
    PAYMENTS_FIELD_NUMBER: _ClassVar[int]
    payments: _containers.RepeatedCompositeFieldContainer[StakesPayment]
    def __init__(self, payments: _Optional[_Iterable[_Union[StakesPayment, _Mapping]]] = ...) -> None: ...

class StakesPayment(_message.Message):
    __slots__ = ("payer", "payee", "stakes")
    PAYER_FIELD_NUMBER: _ClassVar[int]
    PAYEE_FIELD_NUMBER: _ClassVar[int]
    STAKES_FIELD_NUMBER: _ClassVar[int]
    payer: str
    payee: str
    stakes: int
    def __init__(self, payer: _Optional[str] = ..., payee: _Optional[str] = ..., stakes: _Optional[int] = ...) -> None: ...
