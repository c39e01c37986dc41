"""Nobody is put in a game or a tournament unasked."""

import pytest

from tests.support.api.people import acting_for, holding, new_app, register
from tests.support.api.rooms import refused, seat_names
from tests.support.api.tournaments import Event
from tests.support.api.transports import Refused

from .people import against


def user_of(app, user):
    person = acting_for(app, user)
    person.id = person.call("GetMe")["id"]
    return person


def test_a_stranger_is_neither_seated_nor_made_banker_and_the_refusal_points_to_challenges(ada, bob):
    for body in (against(bob), {"seats": [{"name": "One"}, {"name": "Two"}], "banker": bob.id}):
        with pytest.raises(Refused, match="POST /v1/challenges") as caught:
            ada.call("CreateGame", **body)
        assert (caught.value.status, caught.value.code) == (403, "consent_needed")
    assert bob.call("ListNotices")["notices"] == []


def test_a_consent_covers_one_host_until_it_is_withdrawn_and_the_seat_has_the_players_own_name(ada, bob, cy):
    bob.consent_to(ada)
    assert seat_names(ada.call("CreateGame", **against(bob))) == ["Host", "Bob"]
    assert [consent["player"] for consent in bob.call("ListConsents")["consents"]] == [ada.id]
    with refused(403, "consent_needed"):
        cy.call("CreateGame", **against(bob))
    with refused(403, "consent_needed"):
        bob.call("CreateGame", **against(ada))
    bob.call("WithdrawConsent", player_id=ada.id)
    with refused(403, "consent_needed"):
        ada.call("CreateGame", **against(bob))


def test_a_bot_account_takes_games_from_anyone_only_once_it_says_so_and_never_from_the_blocked(ada, bob, cy):
    register(bob, is_bot=True)
    with refused(403, "consent_needed"):
        ada.call("CreateGame", **against(bob))
    bob.call("GiveConsent", player_id="anyone")
    bob.call("BlockPlayer", player_id=cy.id)
    assert ada.call("CreateGame", **against(bob))["seats"][1]["player"] == bob.id
    with refused(403, "blocked"):
        cy.call("CreateGame", **against(bob))


def test_recovering_an_account_ends_the_consents_that_an_intruder_may_have_given(ada, bob):
    register(bob).consent_to(ada)
    bob.call("ChangePassword", password="a long walk to the station", new_password="a short run for the bus")
    assert bob.call("ListConsents")["consents"] == []


def test_an_app_seats_and_names_its_own_users_but_a_users_device_and_a_guest_do_not(ada, bob):
    app = new_app(register(ada))
    one, two, three = (user_of(app, name) for name in ("one", "two", "three"))
    for backend in (app, one):
        game = backend.call("CreateGame", **against(two))
        backend.admit(game["id"], three, name="Three")
        assert seat_names(bob.game(game["id"])) == ["Host", "Loser", "Three"]
    device = holding(app, app.call("CreateAppUserToken", user="one")["token"])
    for stranger in (device, bob):
        with refused(403, "consent_needed"):
            stranger.call("CreateGame", **against(two))
    with refused(403, "not_your_user"):
        app.call("CreateGame", **against(bob))
    assert two.answer("accept", device.challenge(two))["status"] == "accepted"


def test_a_host_admits_only_a_player_who_has_consented_and_under_that_players_name(ada, bob):
    game_id = ada.create_game()["id"]
    for dry_run in (True, False):
        with refused(403, "consent_needed"):
            ada.call("SendCommand", game_id=game_id, action={"type": "admit", "player": bob.id}, dry_run=dry_run)
    ada.admit(game_id, bob.consent_to(ada), name="Loser")
    assert seat_names(ada.game(game_id))[-1] == "Bob"


def test_a_rooms_watcher_is_seated_once_for_each_time_that_it_asks(ada, bob, cy):
    room = ada.open(max_seats=2)
    bob.join(room, role="watcher", name="Robert")
    game_id = ada.ask("StartRoom", room, fill="easy")["game_id"]
    cy.join(room, role="watcher", wants_seat=False)
    for watcher in (bob, cy):
        with refused(403, "consent_needed"):
            ada.ask("AdmitToRoom", room, player=watcher.id)
        with refused(403, "consent_needed"):
            ada.admit(game_id, watcher)

    bob.join(room, wants_seat=True)
    with refused(403, "consent_needed"):
        ada.admit(ada.create_game()["id"], bob)
    assert seat_names(ada.ask("AdmitToRoom", room, player=bob.id, name="Loser"))[-1] == "Robert"
    bob.send(game_id, 2, "leave")
    with refused(403, "consent_needed"):
        ada.ask("AdmitToRoom", room, player=bob.id)


def test_a_stranger_is_neither_entered_in_a_tournament_nor_made_a_cohost(ada, bob):
    event = Event(ada)
    assert event.refused("entrants", entrants=[{"name": "Cy"}, {"player": bob.id}]) == "consent_needed"
    assert event.refused("cohosts", player=bob.id) == "consent_needed"
    assert (event.statuses(), event.get()["cohosts"]) == ([], [])
    bob.consent_to(ada)
    assert event.add({"player": bob.id}, {"player": ada.id}) == [1, 2]
    assert event.do("cohosts", player=bob.id)["cohosts"] == [bob.id]


def test_a_host_undoes_its_own_withdrawal_of_a_player_but_not_the_players(ada, bob):
    event = Event(ada)
    event.do("register", bob)
    event.do("entrants/1/withdraw")
    assert event.do("entrants/1/reinstate")["status"] == "entered"
    event.do("entrants/1/withdraw", bob)
    assert event.refused("entrants/1/reinstate") == "consent_needed"
    event.do("entrants/1/disqualify", reason="To get round that")
    assert event.refused("entrants/1/reinstate") == "consent_needed"
