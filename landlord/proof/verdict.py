"""Whether an export is what it claims to be: its seed, then its events, then the game that they add up to."""

import msgspec

from landlord import rules, v1
from landlord.rules.engine.revision import REVISION, marked_revision
from landlord.rules.state.rng import seed_hash
from landlord.v1.moves import Roster

from .comparing import difference
from .earlier.moves import EarlierMove
from .log import DoesNotFollowError, Log
from .reading import File, read
from .replay import replay


class Fault(msgspec.Struct, frozen=True):
    """Where and why an export fails its check."""

    seq: int | None
    """The first event that does not follow. None if they all do, and the fault is in the file's `game`."""
    message: str


class Verdict(msgspec.Struct, frozen=True, kw_only=True):
    """The result of checking an export, with counts of its events, throws and cards."""

    verified: bool
    fault: Fault | None = None
    events: int
    throws: int
    cards: int
    game: v1.Game | None = None
    """As it ended, if it is verified."""
    revision: int | None = None
    """The revision of the rules that the game began under, if it is verified."""
    earlier_moves: list[EarlierMove] = []
    """The moves that an earlier release decided. Their dice, cards and money are checked, but not the ruling."""


def verify(data: bytes, published_hash: str | None = None) -> Verdict:
    """Check an export, or raise `UnreadableError`. `published_hash` is the `seed_hash` as it was shown at the start."""
    file = read(data)
    log = Log(file.events)
    game = fault = revision = None
    earlier_moves: list[EarlierMove] = []
    try:
        seed = _check_seed(file, log, published_hash)
        _check_revision(log, seed)
        replayed = replay(str(file.game.get("id")), seed, log, server_hosts=file.game.get("host") == rules.SERVER)
        game = _check_final_state(file, replayed.game)
        revision, earlier_moves = replayed.revision, replayed.earlier_moves
    except DoesNotFollowError as error:
        subject = "The file's `game`" if error.seq is None else f"Event {error.seq}"
        fault = Fault(error.seq, f"{subject} does not follow: {error.reason}.")
    return Verdict(
        verified=fault is None,
        fault=fault,
        events=log.length,
        throws=sum(isinstance(record.event, v1.DiceThrown) for record in log.records),
        cards=sum(isinstance(record.event, v1.CardDrawn) for record in log.records),
        game=game,
        revision=revision,
        earlier_moves=earlier_moves,
    )


def _check_seed(file: File, log: Log, published_hash: str | None) -> bytes:
    try:
        seed = bytes.fromhex(file.seed)
    except ValueError:
        raise DoesNotFollowError(1, "the file's `seed` is not in hex") from None
    started = log.record(1).event
    if isinstance(started, v1.GameStarted) and started.seed_hash != seed_hash(seed):
        raise DoesNotFollowError(1, "its `seed_hash` is not the hash of the file's `seed`")
    if published_hash is not None and published_hash.strip().lower() != seed_hash(seed):
        raise DoesNotFollowError(1, "the file's `seed` is not the one whose hash was published")
    return seed


def _check_revision(log: Log, seed: bytes) -> None:
    if not isinstance(started := log.record(1).event, v1.GameStarted):
        return
    if (marked := marked_revision(seed)) not in (None, started.revision):
        raise DoesNotFollowError(1, f"its `revision` is {started.revision}, where the seed states {marked}")
    if not 0 <= started.revision <= REVISION:
        reason = f"its `revision` is {started.revision}, and this release knows 0 to {REVISION}. Upgrade Landlord"
        raise DoesNotFollowError(1, reason)


def _check_final_state(file: File, replayed: rules.Game) -> v1.Game:
    try:
        claimed = msgspec.convert(file.game, v1.Game)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise DoesNotFollowError(None, f"it is malformed ({error})") from None
    if len(claimed.seats) != len(replayed.seats):
        raise DoesNotFollowError(None, f"it has {len(claimed.seats)} seats, and the log {len(replayed.seats)}")
    replayed.roster = _roster_of(claimed, replayed)
    if found := difference(claimed, rules.view(replayed, None)):
        raise DoesNotFollowError(None, found)
    return claimed


def _roster_of(claimed: v1.Game, replayed: rules.Game) -> Roster:
    """Build the roster from the file's game.

    Names and ids are not in the log, so they are taken on trust, as long as each person has just one id.
    """
    people = dict(enumerate(replayed.roster.people))
    people[replayed.host] = claimed.host
    if replayed.banker is not None and claimed.banker:
        people[replayed.banker] = claimed.banker
    for seat, shown in zip(replayed.seats, claimed.seats, strict=True):
        if not seat.bot:
            people[seat.person] = shown.player
    return Roster(people=list(people.values()), names=[seat.name for seat in claimed.seats])
