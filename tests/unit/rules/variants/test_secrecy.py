import pytest
from msgspec.structs import replace

from landlord import rules, v1
from tests.support.rules.squares import BALTIC
from tests.support.rules.table import position

from .scenes import deal, racketeers

PROMISE = "Do not bid on orange"
IMMUNITY = {"immunity": [{"square": BALTIC, "landings": 3}]}
INSIDERS, OUTSIDERS = ["bob", "cy", "banker"], ["ada", None]


def secretive(**given):
    return racketeers(3, banker=True, trade_when="any_time", bob_owns=[BALTIC], **given)


def seen(table, player, records=None):
    return rules.redact(table.log if records is None else records, rules.sight_of(table.game, player))


def kinds(records):
    return {type(record.event) for record in records}


def but_for_seq(view):
    return replace(view, seq=0)


def strike_a_secret_deal(table):
    deal(table.bob, table.cy, give={"stakes": 3, **IMMUNITY}, promise=PROMISE, secret=True)


@pytest.mark.parametrize("player", INSIDERS)
def test_a_secret_offer_is_seen_by_its_two_seats_and_the_banker(player):
    table = secretive()
    table.bob.offer(table.cy, promise=PROMISE, secret=True)
    assert [offer.promise for offer in rules.view(table.game, player).offers] == [PROMISE]
    assert seen(table, player) == table.log


@pytest.mark.parametrize("player", OUTSIDERS)
@pytest.mark.parametrize("ending", ["accept", "reject", "withdraw", "counter", "expire"])
def test_nothing_of_a_secret_deal_shows_to_others_whatever_becomes_of_it(player, ending):
    table = secretive(roll_clock_s=0)
    before, start = rules.view(table.game, player), len(table.log)
    table.bob.offer(table.cy, give={"stakes": 3, **IMMUNITY}, promise=PROMISE, secret=True)
    assert but_for_seq(rules.view(table.game, player)) == but_for_seq(before)
    match ending:
        case "withdraw":
            table.bob.withdraw(1)
        case "counter":
            table.cy.counter(1, take={"stakes": 4})
        case "expire":
            table.wait(45)
        case _:
            getattr(table.cy, ending)(1)
    assert but_for_seq(rules.view(table.game, player)) == but_for_seq(before)
    records = seen(table, player, table.log[start:])
    assert kinds(records) == {v1.Hidden}
    assert {(record.by, record.by_seat, *record.secret_to) for record in records} == {(None, None)}


def test_hidden_events_leave_no_gaps():
    table = secretive()
    strike_a_secret_deal(table)
    assert [record.seq for record in seen(table, None)] == list(range(1, table.view.seq + 1))


def test_a_secret_trade_is_published_when_accepted():
    table = secretive()
    deal(table.bob, table.cy, give={"deeds": [BALTIC]}, take={"cash": 70}, promise=PROMISE, secret=True)
    (accepted,) = (record.event for record in seen(table, None) if isinstance(record.event, v1.OfferAccepted))
    assert (accepted.offer.promise, table.cy.owns) == (PROMISE, [BALTIC])


def test_a_published_counter_does_not_point_to_the_secret_offer_before_it():
    table = secretive()
    table.bob.offer(table.cy, promise=PROMISE, secret=True)
    table.cy.counter(1, give={"cash": 70}, take={"deeds": [BALTIC]})
    table.bob.accept(2)
    (accepted,) = (record.event for record in seen(table, None) if isinstance(record.event, v1.OfferAccepted))
    assert accepted.offer.counters is None


def test_a_secret_trade_that_falls_through_stays_secret():
    table = secretive(manage_when="any_time")
    table.bob.offer(table.cy, give={"deeds": [BALTIC]}, secret=True)
    table.bob.mortgage(BALTIC)
    assert table.events(v1.OfferClosed)
    assert not kinds(seen(table, "ada")) & {v1.OfferMade, v1.OfferClosed}


def test_a_secret_offer_stays_secret_when_one_of_its_seats_leaves():
    table = secretive()
    table.bob.offer(table.cy, promise=PROMISE, secret=True)
    table.cy.leave()
    assert not kinds(seen(table, "ada")) & {v1.OfferMade, v1.OfferClosed}


def test_a_secret_immunity_shows_when_it_is_used_and_no_more_than_that():
    table = secretive(turn=2)
    strike_a_secret_deal(table)
    table.cy.roll(1, 2)
    used = [record.event for record in seen(table, "ada") if isinstance(record.event, v1.ImmunityUsed)]
    assert [(event.square, event.landings) for event in used] == [(BALTIC, None)]
    assert (table.cy.paid, table.ada.view.immunities) == (0, [])
    assert [immunity.landings for immunity in table.cy.view.immunities] == [2]


def test_an_open_immunity_does_not_betray_a_secret_one_on_the_same_deed():
    table = secretive()
    strike_a_secret_deal(table)
    deal(table.bob, table.cy, give={"immunity": [{"square": BALTIC, "landings": 1}]})
    assert [immunity.landings for immunity in table.ada.view.immunities] == [1]


@pytest.mark.parametrize(
    ("player", "shown"),
    [("ada", [0, None, None]), ("bob", [None, -3, None]), ("banker", [0, -3, 3]), (None, [None, None, None])],
)
def test_a_tally_is_shown_only_to_its_seat_and_the_banker(player, shown):
    table = secretive()
    strike_a_secret_deal(table)
    assert [seat.stakes for seat in rules.view(table.game, player).seats] == shown


@pytest.mark.parametrize(("player", "accounts"), [("ada", set()), ("bob", {"seat:1"}), ("cy", {"seat:2"})])
def test_no_event_tells_a_seat_anothers_tally(player, accounts):
    table = secretive(turn=1)
    strike_a_secret_deal(table)
    table.bob.roll(1, 3)
    table.bob.choose(option="pot")
    told = {record.event.account for record in seen(table, player) if isinstance(record.event, v1.TallyChanged)}
    assert told - {"pot"} == accounts


def test_without_secret_deals_tallies_are_public():
    table = position(stakes=True)
    deal(table.ada, table.bob, give={"stakes": 3})
    assert ([seat.stakes for seat in table.view.seats], seen(table, None)) == ([-3, 3], table.log)


def test_every_secret_is_out_when_the_game_ends():
    table = secretive()
    strike_a_secret_deal(table)
    table.banker.end_game()
    assert (seen(table, None), [seat.stakes for seat in table.view.seats]) == (table.log, [0, -3, 3])


def test_a_past_game_keeps_its_secrets_until_todays_has_ended():
    table = secretive()
    table.bob.offer(table.cy, promise=PROMISE, secret=True)
    past = rules.load(rules.dump(table.game), table.game.seed, table.game.roster)
    table.cy.accept(1)
    assert rules.view(past, "ada", today=table.game).offers == []
    assert len(rules.view(past, "cy", today=table.game).offers) == 1
    assert rules.view(past, "cy", today=table.game).legal == []
    table.banker.end_game()
    assert len(rules.view(past, "ada", today=table.game).offers) == 1


@pytest.mark.parametrize("action", ["accept", "reject", "withdraw", "counter"])
def test_a_refusal_does_not_tell_a_secret_offer_from_none(action):
    def refusal(table):
        with pytest.raises(rules.Refusal) as caught:
            getattr(table.ada, action)(1)
        return caught.value.status, caught.value.code, caught.value.detail

    table = secretive()
    table.bob.offer(table.cy, promise=PROMISE, secret=True)
    assert refusal(table) == refusal(secretive())


def announced(table, move):
    """Make a move on a game that an announcer follows."""
    game = table.game
    announcer = rules.Announcer(game)
    return announcer.announce(move())


@pytest.mark.parametrize("player", [*OUTSIDERS, "a stranger"])
def test_an_outsiders_frames_hold_nothing_of_a_secret_deal(player):
    table = secretive()
    offer = announced(table, lambda: table.bob.offer(table.cy, give={"stakes": 3, **IMMUNITY}, secret=True))
    for announcement in offer, announced(table, lambda: table.cy.accept(1)):
        frame = rules.frame_for(announcement, player)
        assert kinds(frame.events) == {v1.Hidden}
        assert (frame.changes.offers, frame.changes.immunities) == ([], [])
        assert not any(seat.stakes for seat in frame.changes.seats)
        assert frame.legal == rules.view(secretive().game, player).legal


def test_an_insiders_frames_hold_the_deal_and_its_own_tally():
    table = secretive()
    offer = announced(table, lambda: table.bob.offer(table.cy, give={"stakes": 3}, secret=True))
    assert v1.Accept(offer=1) in [command.action for command in rules.frame_for(offer, "cy").legal]
    assert len(rules.frame_for(offer, "banker").changes.offers) == 1
    frame = rules.frame_for(announced(table, lambda: table.cy.accept(1)), "cy")
    assert {seat.seat: seat.stakes for seat in frame.changes.seats if seat.stakes} == {2: 3}


def test_the_last_frame_shows_everyone_the_tallies():
    table = secretive()
    strike_a_secret_deal(table)
    announcement = announced(table, table.banker.end_game)
    for player in OUTSIDERS:
        assert [seat.stakes for seat in rules.frame_for(announcement, player).changes.seats] == [0, -3, 3]


@pytest.mark.parametrize("outage_s", [0, 5])
def test_a_secret_offer_does_not_show_as_an_absent_seats_return(outage_s):
    table = secretive(absent_after=1, turn=1)
    table.throws(4, 6)
    table.wait(30)
    table.outage(outage_s)
    records = table.bob.offer(table.cy, promise=PROMISE, secret=True)
    assert {record.by_seat for record in seen(table, "ada", records)} == {None}


def test_a_secret_offer_that_wakes_an_idle_game_does_not_show_who_made_it():
    table = secretive(absent_after=1)
    table.wait(3600)
    assert (table.view.status, table.bob.absent) == ("paused", True)
    records = table.bob.offer(table.cy, promise=PROMISE, secret=True)
    assert {record.by_seat for record in seen(table, "ada", records)} == {None}


def test_a_secret_offer_does_not_show_in_the_count_of_a_seats_clocks():
    table = secretive(turn=1)
    table.throws(4, 6)
    table.wait(30)
    table.bob.offer(table.cy, promise=PROMISE, secret=True)
    table.wait(45)
    assert [event.in_a_row for event in table.events(v1.ClockRanOut)] == [1, 2]
