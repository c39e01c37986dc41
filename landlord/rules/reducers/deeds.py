"""What events do to deeds and buildings."""

from landlord import v1

from ..state.board import HOTEL
from ..state.game import Game, Title
from .effects import effect


@effect(v1.DeedDealt)
def deed_dealt(game: Game, event: v1.DeedDealt) -> None:
    game.titles[event.square].owner, game.draws = event.seat, event.draws


@effect(v1.DeedTransferred)
def deed_transferred(game: Game, event: v1.DeedTransferred) -> None:
    buildings = game.titles[event.square].buildings
    game.titles[event.square] = Title(event.owner, buildings, event.mortgaged, just_received=event.mortgaged)
    game.immunities = [immunity for immunity in game.immunities if immunity.square != event.square]


@effect(v1.BuildingsChanged)
def buildings_changed(game: Game, event: v1.BuildingsChanged) -> None:
    set_buildings(game, event.square, event.buildings)


def set_buildings(game: Game, square: int, buildings: int) -> None:
    title = game.titles[square]
    game.houses += title.buildings % HOTEL - buildings % HOTEL
    game.hotels += title.buildings // HOTEL - buildings // HOTEL
    title.buildings = buildings


@effect(v1.Mortgaged)
def mortgaged(game: Game, event: v1.Mortgaged) -> None:
    title = game.titles[event.square]
    title.mortgaged, title.interest_paid = True, False


@effect(v1.MortgageLifted)
def mortgage_lifted(game: Game, event: v1.MortgageLifted) -> None:
    title = game.titles[event.square]
    title.mortgaged = title.interest_paid = title.just_received = False


@effect(v1.LiftDiscounted)
def lift_discounted(game: Game, event: v1.LiftDiscounted) -> None:
    game.titles[event.square].interest_paid = True
