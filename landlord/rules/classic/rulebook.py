"""The seams: the few places at which a variant may depart from the classic rules.

Each method here is the classic rule. A variant is a subclass that overrides some of them and hands the rest of its
cases to `super()`, so that any number of variants stack.
"""

from collections.abc import Iterable

from landlord import v1

from ..engine.hooks import MoveHooks
from ..engine.move import Move
from ..engine.steps import Landing
from ..narration import describe_classic
from ..reducers import EFFECTS
from ..setup import position_validation
from ..state.accounts import BANK, account
from ..state.board import Deed, board_of
from ..state.game import Game
from . import auctions, buildings, cards, debt, deeds, ending, jail, mortgages, rent, squares, turns


class Rulebook(MoveHooks):
    def __init__(self, rules: v1.Rules) -> None:
        self.rules = rules
        self.board = board_of(rules.board)
        self.narrates = True

    # Events and commands

    def apply(self, game: Game, event: v1.Event) -> None:
        if effect := EFFECTS.get(type(event)):
            effect(game, event)

    def describe(self, event: v1.Event) -> str:
        return describe_classic(self.board, event)

    def candidates(self, game: Game, seat: int) -> Iterable[v1.Action]:
        """The actions worth trying for `legal`, beside answers to waits and work on deeds. Their rules decide."""
        actions: list[v1.Action] = []
        for offer in game.offers:
            if offer.to == seat:
                actions += v1.Accept(offer=offer.id), v1.Reject(offer=offer.id)
            elif offer.seat == seat:
                actions.append(v1.Withdraw(offer=offer.id))
        for poll in game.polls:
            actions += v1.Vote(approve=True, poll=poll.id), v1.Vote(approve=False, poll=poll.id)
        if game.seats[seat].absent:
            actions.append(v1.ComeBack())
        return actions

    def veto(self, game: Game, seat: int, action: v1.Action) -> None:
        """Raise a `Refusal` for a command that its own rule would allow."""

    # The start

    def deeds(self) -> list[Deed]:
        return list(self.board.deeds.values())

    def deck(self, deck: v1.Deck) -> list[str]:
        """The ids of a deck's cards, before the shuffle."""
        printed = self.board.cards[deck].values()
        in_play = [card for card in printed if not card.needs or getattr(self.rules, card.needs)]
        return [card.id for card in in_play for _ in range(card.copies)]

    def check_position(self, setup: v1.Setup, seats: int) -> None:
        position_validation.check_position(self, setup, seats)

    def check_built_group(self, street: Deed, group: list[v1.DeedSetup]) -> None:
        position_validation.check_built_group(self.rules, street, group)

    def seat(self, move: Move, seat: int, given: v1.SeatSetup) -> None:
        """Give a seat what it starts with."""
        move.pay(BANK, account(seat), self.rules.starting_cash if given.cash is None else given.cash, v1.Reason.OPENING)

    def begin(self, move: Move, setup: v1.Setup) -> None:
        """All are seated, and the first turn is next."""

    # Rolling and moving

    def takes_turns(self, game: Game, seat: int) -> bool:
        return not game.seats[seat].out

    def roll(self, move: Move, seat: int) -> None:
        """Throw and move, outside jail."""
        turns.roll_white_dice(move, seat)

    def rolled(self, move: Move, seat: int, doubles: bool) -> None:
        """A seat has rolled, in jail or out. A step planned here runs after its square is resolved."""

    def is_speeding(self, game: Game, seat: int) -> bool:
        return game.doubles >= turns.DOUBLES_TO_JAIL

    def reach(self, game: Game, seat: int, steps: int) -> int:
        """How many of these steps forward the token takes."""
        return steps

    def moved(self, move: Move, seat: int, reached_go: bool) -> None:
        """A token has moved, and drawn any salary. A step planned here runs before its square is resolved."""

    # Landing and jail

    def land(self, move: Move, landing: Landing) -> None:
        squares.land(move, landing)

    def park(self, move: Move, seat: int) -> None:
        """A seat lands on Free Parking."""

    def play_card(self, move: Move, seat: int, card: v1.Card) -> None:
        cards.play(move, seat, card)

    def go_to_jail(self, move: Move, seat: int) -> None:
        jail.lock_up(move, seat)

    # Rent and payments

    def side(self, game: Game, seat: int) -> tuple[int, ...]:
        """The seats whose deeds count as this one's."""
        return (seat,)

    def rent_falls_due(self, move: Move, due: v1.Claim) -> None:
        rent.collect(move, due)

    def charge_fee(self, move: Move, seat: int, amount: int, reason: v1.Reason) -> None:
        """A tax, bail, a fine or a card's payment to the bank."""
        debt.charge(move, seat, self.payee_of(reason), amount, reason)

    def payee_of(self, fee: v1.Reason) -> str:
        return BANK

    def fees_need_cash(self) -> bool:
        return True

    def paid(self, move: Move, payment: v1.Debt) -> None:
        """A charge is paid, at once or after being a debt."""

    def paid_in_part(self, move: Move, part: v1.Debt) -> None:
        """This much of a debt is set off in a trade, and the rest stays open."""

    def creditor_of(self, game: Game, seat: int) -> str | None:
        """The account to which a seat would be bankrupt if it left now."""
        unpaid = game.debt_of(seat)
        return unpaid.creditor if unpaid else None

    def liabilities(self, game: Game, seat: int) -> int:
        """What a seat must still be able to raise after a trade."""
        return debt.still_to_pay(game, seat)

    # Deeds and buildings

    def transfer(self, move: Move, square: int, owner: int | None, reason: v1.Reason, mortgaged: bool) -> None:
        deeds.transfer(move, square, owner, reason, mortgaged)

    def build(self, move: Move, seat: int, street: Deed) -> None:
        buildings.put_up(move, seat, street, street.house_cost)

    def auctioned_building_price(self, street: Deed, bid: int) -> int:
        """Never below the printed cost, or selling the building back would make money."""
        return max(bid, street.house_cost)

    def lift(self, move: Move, seat: int, deed: Deed) -> None:
        mortgages.lift(move, seat, deed)

    def saleable_buildings(self, game: Game, deed: Deed) -> int:
        return game.titles[deed.square].buildings

    def buildings_bar_mortgage(self, game: Game, deed: Deed) -> bool:
        if self.rules.mortgage_beside_buildings:
            return game.titles[deed.square].buildings > 0
        return game.group_is_built_on(deed)

    def buildings_bar_trade(self, game: Game, deed: Deed) -> bool:
        return game.group_is_built_on(deed)

    # The market

    def award(self, move: Move, ended: v1.AuctionEnded) -> None:
        auctions.award(move, ended)

    def check_offer(self, game: Game, offer: v1.Offer) -> None:
        """Raise a `Refusal` over the terms that a variant adds."""

    def settle_extras(self, move: Move, offer: v1.Offer, secret_to: list[int]) -> None:
        """Carry out the terms that a variant adds. Cash, cards and deeds have changed hands."""

    # The end

    def went_out(self, move: Move, seat: int) -> None:
        """A seat is out. Its estate is wound up next."""

    def reason_to_end(self, game: Game) -> v1.EndReason | None:
        return ending.reason_to_end(game)

    def close(self, move: Move, reason: v1.EndReason) -> None:
        """The game is about to be ranked."""

    def worth(self, game: Game, seat: int) -> int:
        return ending.worth(game, seat)

    def score(self, game: Game, seat: int, reason: v1.EndReason) -> int:
        return self.worth(game, seat)
