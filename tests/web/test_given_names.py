"""The names that the server gives to computers and deleted players, in another language."""

import pytest
from playwright.async_api import expect

from tests.support.api.tournaments import Event, until
from tests.support.clients import Player

from .screen import PHONE, dialog
from .tour import Tour

pytestmark = pytest.mark.asyncio(loop_scope="module")

DELETED, EASY, MASTER = "Удалённый игрок", "Лёгкий бот", "Бот-мастер"


def delete(player):
    player.request("DELETE", "/v1/players/me", json={}).raise_for_status()


async def test_a_room_a_challenge_and_a_history(visit, server, ada, bob):
    ada.send(ada.create_game([ada, bob])["id"], None, "end_game")
    room, cy = ada.write("/v1/rooms"), Player(server.url, "Cy")
    challenge = ada.write("/v1/challenges", {"seats": [{"name": "Ada"}, {"player": cy.id}, {"bot": "master"}]})
    page = await visit(f"rooms/{room['code']}", ada, PHONE, lang="ru")
    tour = Tour(page, "ru", "lobby", "Ada", "Cy", room["code"])
    await tour.look("Ada")
    for _ in range(2):
        ada.write(f"/v1/rooms/{room['id']}/seats", {"bot": "easy"})
    await tour.look(f"{EASY} 2")
    await page.goto(f"{server.url}/#/challenges/{challenge['id']}")
    await tour.look(MASTER)

    delete(bob)
    until(lambda: "Deleted player" in ada.get("/v1/players/me/games").text)
    await page.goto(f"{server.url}/#/players/me")
    await tour.look(DELETED)
    assert not tour.faults, "\n".join(tour.faults)


async def test_the_desk_which_can_rename_a_computer_by_the_name_that_it_shows(visit, ada):
    event = Event(ada, rules={})
    delete(*event.register("Bob"))
    event.add({"bot": "easy"})
    until(lambda: "withdrawn" in event.statuses())
    page = await visit(f"tournaments/{event.id}/desk", ada, PHONE, lang="ru")
    tour = Tour(page, "ru", "desk", "Ada", "Otto", "Winter Open")
    await tour.look(DELETED)
    await page.get_by_role("tab", name=tour.say("Log"), exact=True).click()
    await tour.look(f"{EASY} 1.")

    await page.get_by_role("tab", name=tour.say("Entrants"), exact=True).click()
    await tour.button("More for {name}", name=f"{EASY} 1").click()
    await tour.button("Rename").click()
    await dialog(page).get_by_label(tour.say("Name")).fill("Otto")
    await page.keyboard.press("Enter")
    await expect(tour.button("More for {name}", name="Otto")).to_be_visible()
    assert not tour.faults, "\n".join(tour.faults)
