"""Buildings are never sold or removed. They go with their street, whoever gets it."""

from landlord import errors, v1

from ...classic.rulebook import Rulebook
from ...state.board import Deed
from ...state.game import Game


class LastingBuildings(Rulebook):
    def veto(self, game: Game, seat: int, action: v1.Action) -> None:
        if isinstance(action, v1.Sell):
            raise errors.BUILDINGS_STAY()
        super().veto(game, seat, action)

    def saleable_buildings(self, game: Game, deed: Deed) -> int:
        return 0

    def auctioned_building_price(self, street: Deed, bid: int) -> int:
        return bid

    def buildings_bar_mortgage(self, game: Game, deed: Deed) -> bool:
        return game.titles[deed.square].buildings > 0

    def buildings_bar_trade(self, game: Game, deed: Deed) -> bool:
        return False

    def check_built_group(self, street: Deed, group: list[v1.DeedSetup]) -> None:
        """Free houses and trades can leave a group in any state."""
