"""Each notice as a sentence. Names are looked up when it is read or sent, so that no notice stores a person's."""

from collections.abc import Sequence

from msgspec.structs import replace

from landlord import v1
from landlord.locales import language
from landlord.phrases import Phrase, Value, marked, phrase
from landlord.runtime.db.pool import Connection

from ..accounts.store.players import read_players
from .store import read_first_names

_WANTS = {
    v1.WaitFor.ROLL: phrase("It is your turn to roll."),
    v1.WaitFor.BUY: phrase("It is your turn to buy or decline."),
    v1.WaitFor.BID: phrase("It is your turn to bid or pass."),
    v1.WaitFor.DEBT: phrase("You have a debt to raise."),
    v1.WaitFor.CHOOSE: phrase("You have a choice to make."),
    v1.WaitFor.END_TURN: phrase("The game waits for you to end your turn."),
}
_ANSWERS = {
    v1.OfferOutcome.ACCEPTED: marked("{name} has accepted your offer."),
    v1.OfferOutcome.REJECTED: marked("{name} has rejected your offer."),
    v1.OfferOutcome.COUNTERED: marked("{name} has countered your offer."),
}
# The notices that their type alone words. `{name}` is whom the notice tells of.
_BY_TYPE: dict[type, str] = {
    v1.MatchedNotice: marked("A table is found for you."),
    v1.InvitedNotice: marked("{name} invites you to a room."),
    v1.RentToClaimNotice: marked("You may claim rent from {name}."),
    v1.ClockLowNotice: marked("Your time is nearly up."),
    v1.GamePausedNotice: marked("Your game is paused."),
    v1.GameResumedNotice: marked("Your game goes on after its pause."),
    v1.SeatLeftNotice: marked("{name} is out of the game."),
    v1.SeatAbsentNotice: marked("{name} is absent, and a computer stands in."),
    v1.GameCreatedNotice: marked("Your game has begun."),
    v1.GameStartedNotice: marked("Your game has begun."),
    v1.GameVoidedNotice: marked("Your game is void, and goes on unrated."),
    v1.RematchAskedNotice: marked("{name} asks for a rematch."),
    v1.SeatAskedNotice: marked("{name} asks for a seat in your game."),
    v1.AnnouncedNotice: marked("Your tournament has an announcement."),
    v1.MovedUpNotice: marked("The tournament now has a place for you."),
    v1.TicketExpiredNotice: marked("No table was found in time."),
    v1.TicketCancelledNotice: marked("{name} has taken your party out of the queue."),
    v1.PartyInvitedNotice: marked("{name} asks you to join the queue together."),
    v1.PartyAcceptedNotice: marked("{name} has joined your party."),
    v1.ChallengedNotice: marked("{name} challenges you to a game."),
    v1.ChallengePartlyAcceptedNotice: marked("{name} has accepted the challenge."),
    v1.ChallengeAcceptedNotice: marked("Everybody has accepted, and the game has begun."),
}


async def worded(connection: Connection, records: Sequence[v1.NoticeRecord], lang: str) -> list[v1.NoticeRecord]:
    """Return these notices with their sentences."""
    names, words = await _names(connection, [record.notice for record in records]), language(lang)
    return [
        replace(record, text=words.say(sentence(record.notice, words.person(name) if name else phrase("somebody"))))
        for record, name in zip(records, names, strict=True)
    ]


async def _names(connection: Connection, notices: list[v1.Notice]) -> list[str | None]:
    """Name whom each notice tells of: a seat by the name that it started with, and anybody else as a player."""
    told_of = [(getattr(each, "game_id", ""), getattr(each, "by", getattr(each, "who", None))) for each in notices]
    seats = await read_first_names(connection, {game_id for game_id, who in told_of if isinstance(who, v1.NoticeSeat)})
    ids = (who.player if isinstance(who, v1.NoticeSeat) else who for _, who in told_of)
    players = {player.id: player.name for player in (await read_players(connection, set(filter(None, ids)))).values()}

    def name(game_id: str, who: v1.NoticeSeat | str | None) -> str | None:
        if not isinstance(who, v1.NoticeSeat):
            return players.get(who or "")
        first = seats.get(game_id, ())
        return first[who.seat] if who.seat < len(first) else who.name or players.get(who.player or "")

    return [name(game_id, who) for game_id, who in told_of]


def sentence(notice: v1.Notice, name: Value) -> Phrase:
    """Return a notice's sentence, given the name of whom it tells of."""
    match notice:
        case v1.YourTurnNotice(to=to):
            return _WANTS[to] if to else phrase("{name} makes you an offer.", name=name)
        case v1.VoteWantedNotice(topic=v1.PollTopic.LEAVE):
            return phrase("{name} asks to leave, and your vote is wanted.", name=name)
        case v1.VoteWantedNotice():
            return phrase("{name} asks to end the game, and your vote is wanted.", name=name)
        case v1.OfferAnsweredNotice(outcome=outcome):
            return (
                Phrase(_ANSWERS[outcome], {"name": name}) if outcome in _ANSWERS else phrase("Your offer has lapsed.")
            )
        case v1.PollDecidedNotice(carried=carried):
            return phrase("Your poll is carried.") if carried else phrase("Your poll has failed.")
        case v1.GameOverNotice(void=True):
            return phrase("Your game is over, and is void.")
        case v1.GameOverNotice(rank=rank):
            return phrase("Your game is over. Your place: {rank}.", rank=rank)
        case v1.RoundStartedNotice(round=number, table=None):
            return phrase("Round {round} has begun.", round=number)
        case v1.RoundStartedNotice(round=number, table=table):
            return phrase("Round {round} has begun. You are at table {table}.", round=number, table=table)
        case v1.TableFinishedNotice(round=number, table=table):
            return phrase("Table {table} of round {round} has finished.", round=number, table=table)
        case v1.TournamentFinishedNotice(cancelled=cancelled):
            return phrase("The tournament is cancelled.") if cancelled else phrase("The tournament is over.")
        case v1.ChallengeClosedNotice(status=v1.ChallengeStatus.DECLINED, by=str()):
            return phrase("{name} has declined the challenge.", name=name)
        case v1.ChallengeClosedNotice(status=v1.ChallengeStatus.EXPIRED):
            return phrase("A challenge has expired.")
        case v1.ChallengeClosedNotice():
            return phrase("A challenge is off.")
    return Phrase(_BY_TYPE[type(notice)], {"name": name})
