"""How events change a game. Nothing here decides anything, so an old log still loads after a rule is corrected."""

from datetime import datetime, timedelta
from typing import TypeVar

from msgspec.structs import replace

from landlord import v1

from .accounts import POT, seat_of
from .board import HOTEL, JAIL
from .game import Game, Seat, Title
from .seed import Draws

JAIL_CARD = "jail_card"

_PEOPLE = {v1.Actor.PLAYER, v1.Actor.HOST, v1.Actor.BANKER}
# These may already belong to the round after the one in which their move was made.
_AFTERMATH = {v1.TurnStarted, v1.WaitsChanged}

Timed = TypeVar("Timed", v1.Wait, v1.Offer, v1.Poll)


def apply(game: Game, record: v1.Record) -> None:
    if record.seq != game.seq + 1:
        raise ValueError(f"Event {record.seq} does not follow event {game.seq}.")
    game.seq, game.at = record.seq, record.at
    if record.by in _PEOPLE and type(record.event) not in _AFTERMATH:
        game.acted_in_round = game.round
        # The count is public, so a fresh start would give away who is behind a secret move.
        if record.by_seat is not None and not record.secret_to:
            game.seats[record.by_seat].timeouts_in_a_row = 0
    elif record.by is v1.Actor.BOT and record.by_seat is not None and game.seats[record.by_seat].bot:
        # Only in its own seat: a stand-in leaves the count of the absent person as it is.
        game.seats[record.by_seat].timeouts_in_a_row = 0
    game.book.apply(game, record.event)


def apply_classic(game: Game, event: v1.Event) -> None:
    match event:
        case v1.WaitsChanged():
            game.waits, game.held_waits, game.agenda = event.waiting, event.held, event.agenda
            game.last_wait = max([game.last_wait, *(wait.id for wait in event.waiting)])
        case v1.Paid():
            _credit(game, event.payer, -event.amount)
            _credit(game, event.payee, event.amount)
        case v1.DiceThrown():
            game.draws = event.draws
            del game.loaded_dice[: len(event.dice)]
            if event.purpose in (v1.Throw.MOVE, v1.Throw.JAIL):
                game.dice = event.dice
        case v1.RollCounted():
            game.roll_total, game.doubles, game.must_roll = event.total, event.doubles, event.again
            game.has_rolled = True
            for title in game.titles.values():
                title.interest_paid = False
        case v1.Moved():
            game.seats[event.seat].position, game.seats[event.seat].laps = event.square, event.laps
        case v1.TurnStarted():
            if event.round != game.round:
                for seat in game.seats:
                    seat.offers_this_round = 0
            game.turn, game.round, game.turn_started_at = event.seat, event.round, game.at
            game.must_roll, game.has_rolled, game.doubles = True, False, 0
        case v1.TurnEnded():
            game.must_roll = False
        case _:
            _apply_to_cards_and_jail(game, event)
            _apply_to_deeds(game, event)
            _apply_to_market(game, event)
            _apply_to_table(game, event)


def _credit(game: Game, account: str, amount: int) -> None:
    if (seat := seat_of(account)) is not None:
        game.seats[seat].cash += amount
    elif account == POT:
        game.pot += amount
    else:
        game.bank_balance += amount


def _apply_to_cards_and_jail(game: Game, event: v1.Event) -> None:
    match event:
        case v1.CardDrawn():
            game.decks[event.deck].remove(event.card)
            if event.kept:
                game.seats[event.seat].jail_cards.append(event.deck)
            else:
                game.decks[event.deck].append(event.card)
        case v1.JailCardMoved():
            game.seats[event.seat].jail_cards.remove(event.deck)
            if event.to is None:
                game.decks[event.deck].append(JAIL_CARD)
            else:
                game.seats[event.to].jail_cards.append(event.deck)
        case v1.Jailed():
            game.seats[event.seat].position, game.seats[event.seat].in_jail = JAIL, True
            if event.seat == game.turn:
                game.must_roll = False
        case v1.JailRollFailed():
            game.seats[event.seat].jail_turns = event.jail_turns
        case v1.Freed():
            game.seats[event.seat].in_jail, game.seats[event.seat].jail_turns = False, 0


def _apply_to_deeds(game: Game, event: v1.Event) -> None:
    match event:
        case v1.DeedDealt():
            game.titles[event.square].owner, game.draws = event.seat, event.draws
        case v1.DeedTransferred():
            game.titles[event.square] = Title(event.owner, game.titles[event.square].buildings, event.mortgaged)
            game.immunities = [immunity for immunity in game.immunities if immunity.square != event.square]
        case v1.BuildingsChanged():
            _set_buildings(game, event.square, event.buildings)
        case v1.Mortgaged() | v1.MortgageLifted():
            game.titles[event.square].mortgaged = isinstance(event, v1.Mortgaged)
            game.titles[event.square].interest_paid = False
        case v1.LiftDiscounted():
            game.titles[event.square].interest_paid = True
        case v1.DebtOpened():
            game.debts.append(event.debt)
        case v1.DebtClosed():
            game.debts.remove(event.debt)


def _set_buildings(game: Game, square: int, buildings: int) -> None:
    title = game.titles[square]
    game.houses += title.buildings % HOTEL - buildings % HOTEL
    game.hotels += title.buildings // HOTEL - buildings // HOTEL
    title.buildings = buildings


def _apply_to_market(game: Game, event: v1.Event) -> None:
    match event:
        case v1.AuctionOpened():
            game.auction, game.market_at = event.auction, game.at
        case v1.BidPlaced() if game.auction:
            game.auction = replace(game.auction, leader=event.seat, bid=event.amount, turn=event.turn)
            game.market_at = game.at
        case v1.BidderPassed() if game.auction:
            bidders = [seat for seat in game.auction.bidders if seat != event.seat]
            game.auction = replace(game.auction, bidders=bidders, turn=event.turn)
        case v1.AuctionEnded():
            game.auction = None
        case v1.OfferMade(offer=offer):
            game.offers.append(offer)
            game.last_offer, game.market_at = offer.id, game.at
            game.seats[offer.seat].offers_this_round += offer.counters is None
        case v1.OfferAccepted(offer=v1.Offer(id=closed)) | v1.OfferClosed(offer=closed):
            game.offers = [offer for offer in game.offers if offer.id != closed]
        case v1.ImmunityGranted(immunity=granted):
            _add_landings(game, granted)
        case v1.ImmunityUsed():
            _add_landings(game, v1.Immunity(seat=event.seat, square=event.square, landings=-1, secret=event.secret))


def _add_landings(game: Game, added: v1.Immunity) -> None:
    landings = added.landings
    for held in list(game.immunities):
        if (held.seat, held.square, held.secret) == (added.seat, added.square, added.secret):
            game.immunities.remove(held)
            landings += held.landings
    if landings:
        game.immunities.append(replace(added, landings=landings))


def _apply_to_table(game: Game, event: v1.Event) -> None:
    match event:
        case v1.GameStarted():
            _lay_out(game, event)
        case v1.OrderSet():
            game.order = list(event.order)
        case v1.SeatAdmitted():
            _add_seat(game, event.seating)
        case v1.SeatOut():
            seat = game.seats[event.seat]
            seat.out, seat.in_jail, seat.jail_turns = True, False, 0
            game.departures.append(event)
            game.immunities = [immunity for immunity in game.immunities if immunity.seat != event.seat]
        case v1.HostChanged():
            game.host = event.host
        case v1.ClockRanOut():
            game.seats[event.seat].timeouts_in_a_row = event.in_a_row
        case v1.TimeBankUsed():
            game.seats[event.seat].time_bank_ms = event.left_ms
        case v1.AbsenceChanged():
            game.seats[event.seat].absent = event.absent
        case v1.ClocksExtended():
            _extend_clocks(game, timedelta(milliseconds=event.by_ms), event.market_only)
        case v1.TimeAdded():
            _add_time(game, event)
        case v1.Paused():
            game.pause, game.paused_at = event.reason, game.at
        case v1.Resumed():
            game.pause, game.paused_at, game.market_at = None, None, game.at
            _extend_clocks(game, timedelta(milliseconds=event.paused_ms), market_only=False)
        case v1.PollOpened(poll=poll):
            game.polls.append(poll)
            game.last_poll = poll.id
        case v1.Voted():
            game.polls = [_with_vote(poll, event) if poll.id == event.poll else poll for poll in game.polls]
        case v1.PollClosed():
            game.polls = [poll for poll in game.polls if poll.id != event.poll]
        case v1.GameEnded():
            game.result, game.pause, game.paused_at = event, None, None
            game.waits, game.held_waits, game.agenda = [], [], ""


def _with_vote(poll: v1.Poll, vote: v1.Voted) -> v1.Poll:
    if vote.approve:
        return replace(poll, ayes=[*poll.ayes, vote.seat])
    return replace(poll, noes=[*poll.noes, vote.seat])


def _extend_clocks(game: Game, by: timedelta, market_only: bool) -> None:
    def later(deadline: datetime | None) -> datetime | None:
        return deadline and deadline + by

    def extended(timed: Timed) -> Timed:
        return replace(timed, deadline=later(timed.deadline))

    game.offers = [extended(offer) for offer in game.offers]
    game.waits = [wait if market_only and wait.to is not v1.WaitFor.BID else extended(wait) for wait in game.waits]
    if market_only:
        game.market_at = game.at
    else:
        game.polls = [extended(poll) for poll in game.polls]
        game.ends_at = later(game.ends_at)


def _add_time(game: Game, added: v1.TimeAdded) -> None:
    game.ends_at = game.ends_at and game.ends_at + timedelta(seconds=added.game_s)
    for seat in added.seats:
        game.seats[seat].time_bank_ms += added.seat_s * 1000
    more = timedelta(seconds=added.seat_s)
    game.waits = [
        replace(wait, deadline=wait.deadline + more) if wait.deadline and wait.id in added.waits else wait
        for wait in game.waits
    ]


def _lay_out(game: Game, started: v1.GameStarted) -> None:
    for seating in started.seats:
        _add_seat(game, seating)
    game.titles = {deed.square: Title() for deed in game.book.deeds()}
    draws = Draws(game.seed, 0)
    for deck in v1.Deck:
        game.decks[deck] = game.book.deck(deck)
        draws.shuffle(game.decks[deck])
    game.draws = draws.taken
    if game.rules.time_limit_s:
        game.ends_at = game.at + timedelta(seconds=game.rules.time_limit_s)
    if started.setup:
        _take_position(game, started.setup)


def _add_seat(game: Game, seating: v1.Seating) -> None:
    game.order = [*game.order, len(game.seats)]
    game.seats.append(Seat(seating.person, seating.piece, game.rules.time_bank_s * 1000, bot=seating.bot))


def _take_position(game: Game, setup: v1.Setup) -> None:
    for seat, given in zip(game.seats, setup.seats, strict=False):
        seat.position = JAIL if given.in_jail else given.position or 0
        seat.in_jail, seat.jail_turns, seat.laps, seat.out = given.in_jail, given.jail_turns, given.laps, given.out
        seat.jail_cards = list(given.jail_cards)
        for deck in given.jail_cards:
            game.decks[deck].remove(JAIL_CARD)
    for deed in setup.deeds:
        game.titles[deed.square] = Title(deed.owner, mortgaged=deed.mortgaged)
        _set_buildings(game, deed.square, deed.buildings)
    for deck, on_top in ((v1.Deck.CHANCE, setup.chance), (v1.Deck.CHEST, setup.chest)):
        for card in on_top:
            game.decks[deck].remove(card)
        game.decks[deck][:0] = on_top
    game.loaded_dice = list(setup.dice)
