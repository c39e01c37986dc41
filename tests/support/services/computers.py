"""Games in which some seats are the computer's."""

import msgspec

from landlord import rules, v1
from landlord.runtime import operations
from landlord.runtime.ids import new_id
from landlord.v1 import bus
from tests.support.clients import NO_CLOCKS
from tests.support.services.system import System
from tests.support.services.table import ADA, BOB, Table

PERSON, OTHER_PERSON, COMPUTER = {"name": "Ada"}, {"name": "Bob", "player": BOB}, {"bot": "normal"}


async def seat(system: System, *seats, preset="classic", setup=None, **options) -> Table:
    wanted = {"preset": preset, "seats": seats, "rules": NO_CLOCKS | options, "setup": setup}
    arranged = rules.arrange(msgspec.convert(wanted, v1.CreateGameRequest), ADA)
    request = bus.StartGameRequest(game_id=new_id(), table=arranged)
    return Table(system, request, await system.bus.call(operations.START_GAME, request, player=ADA))
