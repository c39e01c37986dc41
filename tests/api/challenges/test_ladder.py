import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import msgspec
import pytest

from landlord import proof, v1
from landlord.client import ApiError, Client
from landlord.strategy import computer_player
from tests.support.api.people import PASSWORD
from tests.support.api.queue_players import eventually


@pytest.fixture
def account(server):
    clients = []

    def make(is_bot=True):
        clients.append(client := Client(server.url))
        client.create_account(f"bot-{secrets.token_hex(6)}", PASSWORD, is_bot=is_bot)
        return client

    yield make
    for client in clients:
        client.close()


def seats(*rivals):
    return [v1.SeatRequest(name="Home"), *(v1.SeatRequest(player=rival.get_me().id) for rival in rivals)]


def test_a_rated_challenge_moves_the_ladder_and_leaves_the_queues_ratings_alone(account):
    home, away = account(), account()
    away.give_consent("anyone")
    unrated = home.create_challenge(seats=seats(stranger := account()))
    challenge = home.create_challenge(preset="quick", seats=seats(away), rated=True)
    assert (challenge.rated, challenge.waiting_for) == (True, [away.get_me().id])
    unwanted = stranger.create_challenge(seats=seats(home))

    def play(client):
        games = client.play_all(lambda: computer_player(v1.BotLevel.NORMAL), accept=lambda asked: asked.rated)
        with closing(games):
            return next(games)

    with ThreadPoolExecutor(2) as pool:
        game, _ = pool.map(play, (home, away))
    assert (game.host, game.rules.on_absence) == ("server:host", v1.OnAbsence.FORFEIT)
    assert [(seat.player, seat.name) for seat in home.get_challenge(challenge.id).seats] == [
        (seat.player, seat.name) for seat in game.seats
    ]
    assert {seat.player: seat.name for seat in game.seats}[home.get_me().id] == "Home"
    assert home.get_challenge(unwanted.id).status is v1.ChallengeStatus.DECLINED
    assert home.get_challenge(unrated.id).status is v1.ChallengeStatus.PENDING

    winner, loser = (seat.player for seat in sorted(game.seats, key=lambda seat: seat.rank))
    (placed,) = eventually(lambda: home.get_profile(winner).ladder_ratings)
    assert (placed.rating.preset, placed.rating.ladder, placed.rating.wins) == ("quick", True, 1)
    assert placed.rating.rating > 1500
    assert home.get_profile(winner).ratings == []
    assert [entry.player for entry in home.get_leaderboard("quick", ladder=True).entries] == [winner, loser]
    assert {winner, loser}.isdisjoint(entry.player for entry in home.get_leaderboard("quick").entries)


def test_a_game_whose_seats_were_shuffled_can_be_verified(account):
    home, *rivals = (account() for _ in range(6))
    challenge = home.create_challenge(seats=seats(*rivals), rated=True)
    *_, game_id = (rival.accept_challenge(challenge.id).game_id for rival in rivals)
    for rival in rivals:
        rival.send_command(game_id, action=v1.Leave())
    assert proof.verify(msgspec.json.encode(home.export_game(game_id))).fault is None


def test_only_a_plain_preset_among_bot_accounts_is_rated(account):
    home, away, person = account(), account(), account(is_bot=False)
    computer, second_seat = v1.SeatRequest(bot=v1.BotLevel.EASY), v1.SeatRequest(name="Again")
    for maker, terms, cause in [
        (home, {"seats": seats(person)}, person.get_me().id),
        (person, {"seats": seats(home)}, person.get_me().id),
        (home, {"seats": [*seats(away), computer]}, "computers none"),
        (home, {"seats": [*seats(away), second_seat]}, "one seat"),
        (home, {"seats": seats(away, account())[1:]}, "its maker"),
        (home, {"seats": seats(away), "rules": v1.RuleChanges(roll_clock_s=1)}, "`rules`"),
        (home, {"seats": seats(away), "setup": v1.Setup()}, "`setup`"),
        (home, {"seats": seats(away), "banker": person.get_me().id}, "`banker`"),
    ]:
        with pytest.raises(ApiError.of("not_ratable"), match=cause):
            maker.create_challenge(rated=True, **terms)
    assert home.list_challenges().challenges == []
