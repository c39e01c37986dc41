"""From a QR code to a game, as a program goes."""

import pytest

from tests.support.clients import Client, Player

from .scanner import scan

JSON = "application/json"


def follow(link: str, accept: str = "*/*"):
    return Client(link).request("GET", "", {"Accept": accept})


def test_a_program_scans_the_code_and_starts_a_game_from_the_link(server, sunday):
    png = follow(sunday["qr_png_url"])
    assert png.headers["content-type"] == "image/png"
    link = scan(png.content)
    assert link == f"{server.url}/r/{sunday['id']}"

    found = follow(link, accept=JSON).json()
    assert found == sunday

    game = Player(server.url, "Bob").create_game(rule_set=found["id"])
    assert game["rules"] == sunday["rules"]
    assert [seat["cash"] for seat in game["seats"]] == [2500, 2500]


@pytest.mark.asyncio(loop_scope="module")
async def test_the_svg_scans_on_a_black_page(page, sunday):
    await page.set_content(f'<body style="background: black"><img width="300" src="{sunday["qr_svg_url"]}">')
    assert scan(await page.screenshot()) == sunday["url"]


@pytest.mark.parametrize("accept", ["*/*", "text/html,application/xml;q=0.9,*/*;q=0.8", "image/png"])
def test_whoever_does_not_ask_for_json_gets_the_page(sunday, accept):
    reply = follow(sunday["url"], accept)
    assert (reply.status_code, reply.headers["content-type"]) == (200, "text/html; charset=utf-8")
    assert "Accept" in reply.headers["vary"]


@pytest.mark.parametrize("wrong", ["nobodysaved", "not an id!"])
def test_a_wrong_link_gets_a_friendly_page(server, wrong):
    reply = follow(f"{server.url}/r/{wrong}")
    assert reply.status_code == 404
    assert "There is no rule set here" in reply.text


def test_a_wrong_link_gives_a_program_a_problem(server):
    reply = follow(f"{server.url}/r/nobodysaved", accept=JSON)
    assert (reply.status_code, reply.json()["code"]) == (404, "no_such_rule_set")


def test_a_link_is_not_called_wrong_while_its_service_is_down(cluster):
    cluster.start_all()
    cluster.running("matchmaking")[0].kill()
    reply = follow(f"{cluster.url}/r/anything")
    assert reply.status_code == 503
    assert "Try again in a moment" in reply.text
