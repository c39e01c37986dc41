"""The reducers for deeds and buildings."""

from landlord import v1

from ..state.board import HOTEL
from ..state.game import Game, Title
from .effects import effect


@effect(v1.DeedDealt)
def deed_dealt(game: Game, event: v1.DeedDealt) -> None:
    """Give a seat a deed that was dealt at the start."""
    game.titles[event.square].owner, game.draws = event.seat, event.draws


@effect(v1.DeedTransferred)
def deed_transferred(game: Game, event: v1.DeedTransferred) -> None:
    """Give a deed a fresh title, which keeps its buildings, and end the immunities on it."""
    buildings = game.titles[event.square].buildings
    game.titles[event.square] = Title(event.owner, buildings, event.mortgaged, just_received=event.mortgaged)
    game.immunities = [immunity for immunity in game.immunities if immunity.square != event.square]


@effect(v1.BuildingsChanged)
def buildings_changed(game: Game, event: v1.BuildingsChanged) -> None:
    """Set a street's buildings."""
    set_buildings(game, event.square, event.buildings)


def set_buildings(game: Game, square: int, buildings: int) -> None:
    """Set a street's buildings, and keep the bank's supply in step."""
    title = game.titles[square]
    game.houses += title.buildings % HOTEL - buildings % HOTEL
    game.hotels += title.buildings // HOTEL - buildings // HOTEL
    title.buildings = buildings


@effect(v1.Mortgaged)
def mortgaged(game: Game, event: v1.Mortgaged) -> None:
    """Mark a deed as mortgaged."""
    title = game.titles[event.square]
    title.mortgaged, title.interest_paid = True, False


@effect(v1.MortgageLifted)
def mortgage_lifted(game: Game, event: v1.MortgageLifted) -> None:
    """Clear a deed's mortgage."""
    title = game.titles[event.square]
    title.mortgaged = title.interest_paid = title.just_received = False


@effect(v1.LiftDiscounted)
def lift_discounted(game: Game, event: v1.LiftDiscounted) -> None:
    """Note that the interest on a mortgage has been paid."""
    game.titles[event.square].interest_paid = True
