"""Games stored in log format 1 open whole. The file is never made again: it stands for what users have on disk.

It holds random games, picked to cover many kinds of event and step, each with how it stood after its last event.
"""

import msgspec
import pytest

from landlord import rules, v1
from landlord.rules.engine.steps import read_agenda
from landlord.services.board.log_format import read_events
from landlord.v1.moves import Roster
from tests.support.rules.recordings import STORED


@pytest.mark.parametrize("stored", STORED, ids=range(len(STORED)))
def test_a_stored_game_opens_as_it_was_left(stored):
    log = read_events(1, stored["events"])
    game = rules.replay("game", stored["seed"], msgspec.convert(stored["roster"], Roster), log)

    assert [[seat.cash, seat.position, seat.tokens] for seat in game.seats] == stored["seats"]
    assert [[title.owner, title.buildings, title.mortgaged] for title in game.titles.values()] == stored["deeds"]
    assert game.decks[v1.Deck.CHANCE] == stored["chance"]
    agendas = [record.event.agenda for record in log if isinstance(record.event, v1.WaitsChanged)]
    assert all(read_agenda(agenda) for agenda in agendas if agenda)
