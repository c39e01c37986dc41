import pytest

from tests.support.api.queue_players import Seeker


@pytest.fixture
def seekers(server):
    """Ada, Bob, Cy and Di, who leave no ticket in the queue for the next test to meet."""
    players = [Seeker(server.url, name) for name in ("Ada", "Bob", "Cy", "Di")]
    yield players
    for player in players:
        for ticket in player.get("/v1/queue/tickets").json().get("tickets", []):
            player.post(f"/v1/queue/tickets/{ticket['id']}/cancel")
