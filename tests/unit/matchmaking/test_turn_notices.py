"""When a game's records call for `your_turn`."""

from datetime import UTC, datetime, timedelta

from landlord import v1
from landlord.services.matchmaking.notices.turns import whose_turn

NOW = datetime.now(UTC)
# Ada has two seats, and a computer has the last.
PLAYERS = ["ada", "bob", "ada", None]


def waits(*seats, to=v1.WaitFor.ROLL):
    return v1.WaitsChanged(waiting=[v1.Wait(id=1, seat=seat, to=to) for seat in seats], agenda="")


def offer(seat, to):
    return v1.OfferMade(offer=v1.Offer(id=1, seat=seat, to=to, give=v1.Bundle(), take=v1.Bundle()))


def told(*events, since=NOW):
    """Who is told of what, in a game that was waiting for Ada."""
    records = [v1.Record(seq=seq, at=NOW, text="", event=event) for seq, event in enumerate(events, 1)]
    _, calls = whose_turn("game", PLAYERS, {"ada"}, records, since)
    return [(player, notice.to or "offer") for player, notice in calls]


def test_nobody_is_told_while_the_game_goes_on_waiting_for_them():
    assert told(waits(0, to=v1.WaitFor.BUY), waits(2)) == []


def test_a_person_is_told_when_the_game_comes_back_to_them_from_a_computer():
    assert told(waits(3)) == []
    assert told(waits(3), waits(0)) == [("ada", "roll")]


def test_an_auction_calls_the_others():
    assert told(waits(0, 1, 2, 3, to=v1.WaitFor.BID)) == [("bob", "bid")]


def test_only_what_is_still_waited_for_is_told():
    assert told(waits(1), waits(1, to=v1.WaitFor.DEBT)) == [("bob", "debt")]
    assert told(waits(1), waits(3)) == []


def test_an_offer_is_told_only_to_the_other_person_and_only_while_it_is_open():
    assert told(offer(0, to=1)) == [("bob", "offer")]
    assert told(offer(0, to=2)) == told(offer(0, to=3)) == []
    assert told(offer(0, to=1), v1.OfferAccepted(offer=offer(0, to=1).offer)) == []


def test_an_old_log_is_no_news():
    assert told(waits(1), offer(0, to=1), since=NOW + timedelta(seconds=1)) == []
