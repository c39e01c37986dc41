# mypy: ignore-errors
import datetime

from google.api import annotations_pb2 as _annotations_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from landlord.v1 import challenge_service_pb2 as _challenge_service_pb2
from landlord.v1 import channel_pb2 as _channel_pb2
from landlord.v1 import game_service_pb2 as _game_service_pb2
from landlord.v1 import board_pb2 as _board_pb2
from landlord.v1 import limits_pb2 as _limits_pb2
from landlord.v1 import operation_pb2 as _operation_pb2
from landlord.v1 import table_pb2 as _table_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ListNoticesRequest(_message.Message):
    __slots__ = ("after", "limit")
    AFTER_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    after: int
    limit: int
    def __init__(self, after: _Optional[int] = ..., limit: _Optional[int] = ...) -> None: ...

class NoticePage(_message.Message):
    __slots__ = ("notices", "seq")
    NOTICES_FIELD_NUMBER: _ClassVar[int]
    SEQ_FIELD_NUMBER: _ClassVar[int]
    notices: _containers.RepeatedCompositeFieldContainer[NoticeRecord]
    seq: int
    def __init__(self, notices: _Optional[_Iterable[_Union[NoticeRecord, _Mapping]]] = ..., seq: _Optional[int] = ...) -> None: ...

class WatchNoticesRequest(_message.Message):
    __slots__ = ("after",)
    AFTER_FIELD_NUMBER: _ClassVar[int]
    after: int
    def __init__(self, after: _Optional[int] = ...) -> None: ...

class NoticeUpdate(_message.Message):
    __slots__ = ("notice_record", "channel_heartbeat")
    NOTICE_RECORD_FIELD_NUMBER: _ClassVar[int]
    CHANNEL_HEARTBEAT_FIELD_NUMBER: _ClassVar[int]
    notice_record: NoticeRecord
    channel_heartbeat: _channel_pb2.ChannelHeartbeat
    def __init__(self, notice_record: _Optional[_Union[NoticeRecord, _Mapping]] = ..., channel_heartbeat: _Optional[_Union[_channel_pb2.ChannelHeartbeat, _Mapping]] = ...) -> None: ...

class CreateNoticeTicketRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class NoticeRecord(_message.Message):
    __slots__ = ("seq", "at", "player", "user", "notice")
    SEQ_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    USER_FIELD_NUMBER: _ClassVar[int]
    NOTICE_FIELD_NUMBER: _ClassVar[int]
    seq: int
    at: _timestamp_pb2.Timestamp
    player: str
    user: str
    notice: Notice
    def __init__(self, seq: _Optional[int] = ..., at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., player: _Optional[str] = ..., user: _Optional[str] = ..., notice: _Optional[_Union[Notice, _Mapping]] = ...) -> None: ...

class Notice(_message.Message):
    __slots__ = ("matched", "invited", "your_turn", "game_over", "round_started", "table_finished", "tournament_finished", "ticket_expired", "ticket_cancelled", "party_invited", "game_started", "moved_up", "challenged", "challenge_accepted", "challenge_closed", "game_voided")
    MATCHED_FIELD_NUMBER: _ClassVar[int]
    INVITED_FIELD_NUMBER: _ClassVar[int]
    YOUR_TURN_FIELD_NUMBER: _ClassVar[int]
    GAME_OVER_FIELD_NUMBER: _ClassVar[int]
    ROUND_STARTED_FIELD_NUMBER: _ClassVar[int]
    TABLE_FINISHED_FIELD_NUMBER: _ClassVar[int]
    TOURNAMENT_FINISHED_FIELD_NUMBER: _ClassVar[int]
    TICKET_EXPIRED_FIELD_NUMBER: _ClassVar[int]
    TICKET_CANCELLED_FIELD_NUMBER: _ClassVar[int]
    PARTY_INVITED_FIELD_NUMBER: _ClassVar[int]
    GAME_STARTED_FIELD_NUMBER: _ClassVar[int]
    MOVED_UP_FIELD_NUMBER: _ClassVar[int]
    CHALLENGED_FIELD_NUMBER: _ClassVar[int]
    CHALLENGE_ACCEPTED_FIELD_NUMBER: _ClassVar[int]
    CHALLENGE_CLOSED_FIELD_NUMBER: _ClassVar[int]
    GAME_VOIDED_FIELD_NUMBER: _ClassVar[int]
    matched: MatchedNotice
    invited: InvitedNotice
    your_turn: YourTurnNotice
    game_over: GameOverNotice
    round_started: RoundStartedNotice
    table_finished: TableFinishedNotice
    tournament_finished: TournamentFinishedNotice
    ticket_expired: TicketExpiredNotice
    ticket_cancelled: TicketCancelledNotice
    party_invited: PartyInvitedNotice
    game_started: GameStartedNotice
    moved_up: MovedUpNotice
    challenged: ChallengedNotice
    challenge_accepted: ChallengeAcceptedNotice
    challenge_closed: ChallengeClosedNotice
    game_voided: GameVoidedNotice
    def __init__(self, matched: _Optional[_Union[MatchedNotice, _Mapping]] = ..., invited: _Optional[_Union[InvitedNotice, _Mapping]] = ..., your_turn: _Optional[_Union[YourTurnNotice, _Mapping]] = ..., game_over: _Optional[_Union[GameOverNotice, _Mapping]] = ..., round_started: _Optional[_Union[RoundStartedNotice, _Mapping]] = ..., table_finished: _Optional[_Union[TableFinishedNotice, _Mapping]] = ..., tournament_finished: _Optional[_Union[TournamentFinishedNotice, _Mapping]] = ..., ticket_expired: _Optional[_Union[TicketExpiredNotice, _Mapping]] = ..., ticket_cancelled: _Optional[_Union[TicketCancelledNotice, _Mapping]] = ..., party_invited: _Optional[_Union[PartyInvitedNotice, _Mapping]] = ..., game_started: _Optional[_Union[GameStartedNotice, _Mapping]] = ..., moved_up: _Optional[_Union[MovedUpNotice, _Mapping]] = ..., challenged: _Optional[_Union[ChallengedNotice, _Mapping]] = ..., challenge_accepted: _Optional[_Union[ChallengeAcceptedNotice, _Mapping]] = ..., challenge_closed: _Optional[_Union[ChallengeClosedNotice, _Mapping]] = ..., game_voided: _Optional[_Union[GameVoidedNotice, _Mapping]] = ...) -> None: ...

class MatchedNotice(_message.Message):
    __slots__ = ("ticket_id", "game_id", "seat", "preset", "rated")
    TICKET_ID_FIELD_NUMBER: _ClassVar[int]
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    PRESET_FIELD_NUMBER: _ClassVar[int]
    RATED_FIELD_NUMBER: _ClassVar[int]
    ticket_id: str
    game_id: str
    seat: int
    preset: str
    rated: bool
    def __init__(self, ticket_id: _Optional[str] = ..., game_id: _Optional[str] = ..., seat: _Optional[int] = ..., preset: _Optional[str] = ..., rated: _Optional[bool] = ...) -> None: ...

class InvitedNotice(_message.Message):
    __slots__ = ("code", "by")
    CODE_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    code: str
    by: str
    def __init__(self, code: _Optional[str] = ..., by: _Optional[str] = ...) -> None: ...

class YourTurnNotice(_message.Message):
    __slots__ = ("game_id", "seat", "seq", "to", "offer", "deadline")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    SEQ_FIELD_NUMBER: _ClassVar[int]
    TO_FIELD_NUMBER: _ClassVar[int]
    OFFER_FIELD_NUMBER: _ClassVar[int]
    DEADLINE_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    seat: int
    seq: int
    to: _table_pb2.WaitFor
    offer: int
    deadline: _timestamp_pb2.Timestamp
    def __init__(self, game_id: _Optional[str] = ..., seat: _Optional[int] = ..., seq: _Optional[int] = ..., to: _Optional[_Union[_table_pb2.WaitFor, str]] = ..., offer: _Optional[int] = ..., deadline: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class GameOverNotice(_message.Message):
    __slots__ = ("game_id", "seat", "rank", "reason", "rating", "void", "rating_withheld")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    VOID_FIELD_NUMBER: _ClassVar[int]
    RATING_WITHHELD_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    seat: int
    rank: int
    reason: _table_pb2.EndReason
    rating: RatingChange
    void: bool
    rating_withheld: bool
    def __init__(self, game_id: _Optional[str] = ..., seat: _Optional[int] = ..., rank: _Optional[int] = ..., reason: _Optional[_Union[_table_pb2.EndReason, str]] = ..., rating: _Optional[_Union[RatingChange, _Mapping]] = ..., void: _Optional[bool] = ..., rating_withheld: _Optional[bool] = ...) -> None: ...

class GameVoidedNotice(_message.Message):
    __slots__ = ("game_id", "by_seat")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    BY_SEAT_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    by_seat: int
    def __init__(self, game_id: _Optional[str] = ..., by_seat: _Optional[int] = ...) -> None: ...

class RatingChange(_message.Message):
    __slots__ = ("before", "after")
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    before: float
    after: float
    def __init__(self, before: _Optional[float] = ..., after: _Optional[float] = ...) -> None: ...

class RoundStartedNotice(_message.Message):
    __slots__ = ("tournament_id", "round", "game_id", "seat", "table")
    TOURNAMENT_ID_FIELD_NUMBER: _ClassVar[int]
    ROUND_FIELD_NUMBER: _ClassVar[int]
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    tournament_id: str
    round: int
    game_id: str
    seat: int
    table: int
    def __init__(self, tournament_id: _Optional[str] = ..., round: _Optional[int] = ..., game_id: _Optional[str] = ..., seat: _Optional[int] = ..., table: _Optional[int] = ...) -> None: ...

class TableFinishedNotice(_message.Message):
    __slots__ = ("tournament_id", "round", "table", "game_id", "ranks", "table_id")
    TOURNAMENT_ID_FIELD_NUMBER: _ClassVar[int]
    ROUND_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    RANKS_FIELD_NUMBER: _ClassVar[int]
    TABLE_ID_FIELD_NUMBER: _ClassVar[int]
    tournament_id: str
    round: int
    table: int
    game_id: str
    ranks: _containers.RepeatedScalarFieldContainer[int]
    table_id: int
    def __init__(self, tournament_id: _Optional[str] = ..., round: _Optional[int] = ..., table: _Optional[int] = ..., game_id: _Optional[str] = ..., ranks: _Optional[_Iterable[int]] = ..., table_id: _Optional[int] = ...) -> None: ...

class TournamentFinishedNotice(_message.Message):
    __slots__ = ("tournament_id", "cancelled")
    TOURNAMENT_ID_FIELD_NUMBER: _ClassVar[int]
    CANCELLED_FIELD_NUMBER: _ClassVar[int]
    tournament_id: str
    cancelled: bool
    def __init__(self, tournament_id: _Optional[str] = ..., cancelled: _Optional[bool] = ...) -> None: ...

class TicketExpiredNotice(_message.Message):
    __slots__ = ("ticket_id",)
    TICKET_ID_FIELD_NUMBER: _ClassVar[int]
    ticket_id: str
    def __init__(self, ticket_id: _Optional[str] = ...) -> None: ...

class TicketCancelledNotice(_message.Message):
    __slots__ = ("ticket_id", "by")
    TICKET_ID_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    ticket_id: str
    by: str
    def __init__(self, ticket_id: _Optional[str] = ..., by: _Optional[str] = ...) -> None: ...

class PartyInvitedNotice(_message.Message):
    __slots__ = ("ticket_id", "by")
    TICKET_ID_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    ticket_id: str
    by: str
    def __init__(self, ticket_id: _Optional[str] = ..., by: _Optional[str] = ...) -> None: ...

class GameStartedNotice(_message.Message):
    __slots__ = ("game_id", "seat")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    seat: int
    def __init__(self, game_id: _Optional[str] = ..., seat: _Optional[int] = ...) -> None: ...

class MovedUpNotice(_message.Message):
    __slots__ = ("tournament_id", "entrant_id")
    TOURNAMENT_ID_FIELD_NUMBER: _ClassVar[int]
    ENTRANT_ID_FIELD_NUMBER: _ClassVar[int]
    tournament_id: str
    entrant_id: int
    def __init__(self, tournament_id: _Optional[str] = ..., entrant_id: _Optional[int] = ...) -> None: ...

class ChallengedNotice(_message.Message):
    __slots__ = ("challenge_id", "by")
    CHALLENGE_ID_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    challenge_id: str
    by: str
    def __init__(self, challenge_id: _Optional[str] = ..., by: _Optional[str] = ...) -> None: ...

class ChallengeAcceptedNotice(_message.Message):
    __slots__ = ("challenge_id", "game_id", "seat")
    CHALLENGE_ID_FIELD_NUMBER: _ClassVar[int]
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    challenge_id: str
    game_id: str
    seat: int
    def __init__(self, challenge_id: _Optional[str] = ..., game_id: _Optional[str] = ..., seat: _Optional[int] = ...) -> None: ...

class ChallengeClosedNotice(_message.Message):
    __slots__ = ("challenge_id", "status", "by")
    CHALLENGE_ID_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    challenge_id: str
    status: _challenge_service_pb2.ChallengeStatus
    by: str
    def __init__(self, challenge_id: _Optional[str] = ..., status: _Optional[_Union[_challenge_service_pb2.ChallengeStatus, str]] = ..., by: _Optional[str] = ...) -> None: ...
