"""A flagged trade at the desk, and the bots' ladder on the leaderboard."""

import re

import pytest
from playwright.async_api import expect

from tests.support.api.tournaments import Event, trade, until
from tests.support.clients import Player

from .desk import turn_to
from .screen import PHONE, fits_the_screen

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_flag_shows_its_table_and_chances_and_leads_to_the_review_once_the_game_is_over(visit, server):
    host = Player(server.url, "Host")
    event = Event(host, rules={"dealt_deeds": 1})
    ada, bob = event.register("Ada", "Bob")
    (table,) = event.start_round()
    trade(table["game_id"], ada, bob, {"cash": 801}, {"cash": 1})
    (flag,) = until(lambda: event.every("flags"))
    page = await visit(f"tournaments/{event.id}/desk", host, PHONE)
    await turn_to(page, "Log")
    line = page.get_by_role("listitem").filter(has_text="A trade favours")
    await expect(line).to_contain_text("Bob (+800) over Ada (\N{MINUS SIGN}800), with deeds valued as cash.")
    await expect(line).to_contain_text(re.compile(r"\d:\d\d"))
    await expect(line).to_contain_text("Round 1, table 1")
    await expect(line).not_to_contain_text("chance")

    event.do("tables/1/end")
    await expect(line).to_contain_text("percentage points")
    await expect(line.get_by_role("link")).to_have_attribute("href", f"#/games/{table['game_id']}/review/{flag['seq']}")
    await expect(line).to_contain_text("Round 1, table 1")
    assert await fits_the_screen(page)


async def test_the_ladder_has_an_address_and_is_still_on_show_after_going_back(visit):
    page = await visit("leaderboard")
    await page.get_by_label("Rules").select_option("Quick")
    await page.get_by_label("Games from").select_option(index=1)
    await expect(page).to_have_url(re.compile("#/leaderboard/quick/ladder$"))
    await page.get_by_role("link", name="Tournaments").click()
    await expect(page).to_have_title(re.compile("Tournaments"))
    async with page.expect_request("**/v1/leaderboards/quick?*ladder=true*"):
        await page.go_back()
    await expect(page.get_by_label("Rules")).to_have_value("Quick")
    await expect(page.get_by_label("Games from")).to_have_value(re.compile("ladder"))
    await expect(page.get_by_role("link", name="Leaderboard")).to_have_attribute("aria-current", "page")
