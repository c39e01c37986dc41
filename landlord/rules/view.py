"""A game as a client sees it, and how each move changes that."""

from collections.abc import Iterable

from msgspec.structs import asdict, replace

from landlord import v1
from landlord.v1.moves import Announcement, Share, Sight

from .accounts import POT, account, seat_of
from .game import Game
from .legal import legal, permissions
from .market.closing import confidants
from .people import is_computer
from .rent import earns_rent, rent_of
from .sight import may_see, sight_of

# Most moves hold only these events. Then the deeds, and the seats that they do not name, need no second look.
_ROUTINE = {
    *(v1.DiceThrown, v1.RollCounted, v1.Moved, v1.Paid, v1.CardDrawn, v1.TurnEnded, v1.TurnStarted, v1.WaitsChanged),
    *(v1.DeedDeclined, v1.BidPlaced, v1.BidderPassed),
}
# Of the deeds, these change only those in the group of the square that they name.
_OF_ONE_DEED = (v1.DeedTransferred, v1.BuildingsChanged, v1.Mortgaged, v1.MortgageLifted)
_LEAVE_PERMISSIONS_ALONE = {*_ROUTINE, *_OF_ONE_DEED}
_LEAVE_OTHER_GROUPS_ALONE = {
    *(*_ROUTINE, *_OF_ONE_DEED),
    *(v1.AuctionOpened, v1.AuctionEnded, v1.DebtOpened, v1.DebtClosed, v1.JailRollFailed, v1.OfferMade, v1.OfferClosed),
}


def view(game: Game, player: str | None, today: Game | None = None) -> v1.Game:
    """The game as this player, or a watcher, may see it.

    For a game as it once stood, `today` is the game now: that decides which secrets are out, and nothing is legal.
    """
    sight = sight_of(today or game, player)
    is_current = today is None or today.seq == game.seq
    changes = _changes(game, sight, _seats(game, sight), _deeds(game))
    changes.yours = [seat for seat in sight.seats if seat < len(game.seats)]
    changes.may = permissions(game, player) if is_current else []
    return v1.Game(
        id=game.id,
        seq=game.seq,
        rules=game.rules,
        practice=game.practice,
        seed_hash=game.seed_hash,
        banker=None if game.banker is None else game.roster.people[game.banker],
        waiting=waiting(game),
        legal=legal(game, player) if is_current else [],
        **asdict(changes),
    )


def waiting(game: Game) -> list[v1.Wait]:
    if not game.pause:
        return game.waits
    return [] if game.pause is v1.PauseReason.REFEREE else [replace(wait, deadline=None) for wait in game.waits]


class Announcer:
    """Follows one game, and says what each move changed. Make it before the first move that it is to announce."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._deeds = {deed.square: deed for deed in _deeds(game)}
        self._seats: dict[str | None, dict[int, v1.Seat]] = {None: dict(enumerate(_seats(game, sight_of(game, None))))}
        self._may: dict[str, list[v1.Permission]] = {}
        self._leave_permissions_alone = _LEAVE_PERMISSIONS_ALONE
        if game.rules.trade_when is v1.When.OWN_TURN or game.rules.offers_per_round:
            self._leave_permissions_alone = _LEAVE_PERMISSIONS_ALONE - {v1.TurnStarted}

    def announce(self, records: list[v1.Record]) -> Announcement:
        """`records` are those of the move that the game has just made."""
        game, kinds = self._game, {type(record.event) for record in records}
        if kinds <= _ROUTINE:
            deeds, touched = [], _touched(records)
        else:
            squares = _groups_named(game, records) if kinds <= _LEAVE_OTHER_GROUPS_ALONE else game.titles
            deeds, touched = self._changed_deeds(squares), None
        if not self._may or not kinds <= self._leave_permissions_alone:
            # A computer follows no stream: it is shown the game when it has to move.
            self._may = {player: permissions(game, player) for player in game.roster.people if not is_computer(player)}
        public = sight_of(game, None)
        shares = []
        for player, may in self._may.items():
            sight = sight_of(game, player)
            own = None if public.all else _changes(game, sight, self._changed_seats(player, sight, touched), deeds)
            shares.append(Share(player=player, sight=sight, legal=legal(game, player), may=may, changes=own))
        return Announcement(
            game_id=game.id,
            seq=game.seq,
            events=records,
            waiting=waiting(game),
            changes=_changes(game, public, self._changed_seats(None, public, touched), deeds),
            sight=public,
            shares=shares,
        )

    def _changed_deeds(self, squares: Iterable[int]) -> list[v1.Deed]:
        changed = []
        for square in squares:
            if (deed := _deed(self._game, square)) != self._deeds[square]:
                self._deeds[square] = deed
                changed.append(deed)
        return changed

    def _changed_seats(self, player: str | None, sight: Sight, touched: list[int] | None) -> list[v1.Seat]:
        shown = self._seats.setdefault(player, {})
        changed = []
        for number in touched if shown and touched is not None else range(len(self._game.seats)):
            if (seat := _seat(self._game, sight, number)) != shown.get(number):
                shown[number] = seat
                changed.append(seat)
        return changed


def _touched(records: list[v1.Record]) -> list[int]:
    """The seats that a routine move may have changed."""
    seats: set[int | None] = set()
    for record in records:
        event = record.event
        if type(event) is v1.Paid:
            seats.update((seat_of(event.payer), seat_of(event.payee)))
        elif type(event) is v1.Moved or type(event) is v1.CardDrawn:
            seats.add(event.seat)
    return sorted([seat for seat in seats if seat is not None]) if seats else []


def _groups_named(game: Game, records: list[v1.Record]) -> list[int]:
    named = [record.event.square for record in records if isinstance(record.event, _OF_ONE_DEED)]
    return sorted({other for square in named for other in game.board.deeds[square].group})


def _changes(game: Game, sight: Sight, seats: list[v1.Seat], deeds: list[v1.Deed]) -> v1.Changes:
    counted, result = not game.rules.unlimited_buildings, game.result
    return v1.Changes(
        seats=seats,
        deeds=deeds,
        status=v1.Status.FINISHED if result else v1.Status.PAUSED if game.pause else v1.Status.PLAYING,
        turn=game.turn,
        round=game.round,
        order=game.order,
        dice=game.dice,
        bank=v1.Bank(
            houses=game.houses if counted else None, hotels=game.hotels if counted else None, tokens=game.middle
        ),
        pot=game.pot,
        pot_stakes=game.stakes.get(POT, 0),
        mr_monopoly=game.mr_monopoly,
        final_trip=game.final_trip,
        auction=game.auction,
        offers=[offer for offer in game.offers if may_see(sight, confidants(offer))] if game.offers else [],
        debts=list(game.debts),
        claims=list(game.claims),
        immunities=[held for held in game.immunities if _may_see_immunity(game, sight, held)]
        if game.immunities
        else [],
        loans=list(game.loans),
        mergers=list(game.mergers),
        polls=list(game.polls),
        host=game.roster.people[game.host],
        ends_at=game.ends_at,
        pause_reason=game.pause,
        end_reason=result.reason if result else None,
        seed=result.seed if result else None,
    )


def _may_see_immunity(game: Game, sight: Sight, immunity: v1.Immunity) -> bool:
    return not immunity.secret or may_see(sight, (immunity.seat, game.titles[immunity.square].owner))


def _seats(game: Game, sight: Sight) -> list[v1.Seat]:
    return [_seat(game, sight, number) for number in range(len(game.seats))]


def _seat(game: Game, sight: Sight, number: int) -> v1.Seat:
    seat = game.seats[number]
    return v1.Seat(
        seat=number,
        name=game.roster.names[number],
        player=game.roster.people[seat.person],
        kind=v1.SeatKind.BOT if seat.bot else v1.SeatKind.PERSON,
        bot=seat.bot,
        piece=seat.piece,
        cash=seat.cash,
        position=seat.position,
        laps=seat.laps,
        in_jail=seat.in_jail,
        jail_turns=seat.jail_turns,
        jail_cards=list(seat.jail_cards),
        tokens=seat.tokens,
        covered=number in game.covered,
        home=seat.home,
        stakes=game.stakes.get(account(number), 0) if sight.all or number in sight.seats else None,
        time_bank_ms=seat.time_bank_ms,
        absent=seat.absent,
        out=seat.out,
        worth=game.book.worth(game, number),
        rank=game.result.ranks[number] if game.result else None,
    )


def _deeds(game: Game) -> list[v1.Deed]:
    return [_deed(game, square) for square in game.titles]


def _deed(game: Game, square: int) -> v1.Deed:
    title = game.titles[square]
    return v1.Deed(
        square=square,
        owner=title.owner,
        buildings=title.buildings,
        mortgaged=title.mortgaged,
        rent=rent_of(game, game.board.deeds[square]) if earns_rent(game, square) else 0,
        senior_share=title.senior_share,
    )
