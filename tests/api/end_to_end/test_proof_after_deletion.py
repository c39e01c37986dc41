"""A game on the running system still verifies when a player who wrote in it has been deleted."""

from landlord import proof
from tests.support.clients import Player
from tests.support.up import wait_for


def test_a_deleted_players_words_leave_the_export_and_the_offers_and_the_game_verifies(server):
    ada, bob = Player(server.url, "Ada"), Player(server.url, "Bob")
    game = ada.create_game([ada, bob], {"leaving": "vote"})
    path = f"/v1/games/{game['id']}"
    bob.send(game["id"], 1, "offer", to=0, promise="Ring me on 555 0100")
    ada.send(game["id"], 0, "accept", offer=1)
    bob.send(game["id"], 1, "leave", reason="Ring me on 555 0199")
    ada.send(game["id"], 0, "vote", approve=True)

    def mentions():
        return [ada.get(f"{path}/{part}").text.count("Ring me") for part in ("export", "offers")]

    assert mentions() == [3, 1]
    assert bob.request("DELETE", "/v1/players/me").is_success
    wait_for(lambda: mentions() == [0, 0])
    assert proof.verify(ada.get(f"{path}/export").content, game["seed_hash"]).fault is None
