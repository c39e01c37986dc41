"""Saving and sharing house rules."""

import pytest
from playwright.async_api import expect

from .screen import HTML, PHONE, dialog, fits_the_screen, game_id, press
from .translated import translated

pytestmark = pytest.mark.asyncio(loop_scope="module")

CLOCKS = ("roll_clock_s", "decide_clock_s", "bid_clock_s")


async def set_cash(page, amount):
    await dialog(page).get_by_text("Setting up").click()
    await dialog(page).get_by_label("Starting cash").fill(str(amount))


async def shared_set(page, player):
    link = await page.get_by_label("Link to these rules").input_value()
    return player.read(f"/v1/rule-sets/{link.rpartition('/')[2]}")


async def test_a_set_saved_from_the_start_page_has_only_what_was_changed_and_the_form_survives(visit, ada):
    page = await visit("", ada)
    await press(page, "Set up a game")
    await page.get_by_label("Seat 2", exact=True).fill("Zed")
    await set_cash(page, 2222)
    await press(page, "Share rules", "Close")
    await expect(page.get_by_label("Seat 2", exact=True)).to_have_value("Zed")
    await press(page, "Close", "Set up a game", "Share rules")
    await page.get_by_label("A name for them").fill("Rich")
    await press(page, "Get a link")
    saved = await shared_set(page, ada)
    assert [(each["option"], each["value"]) for each in saved["differences"]] == [("starting_cash", 2222)]

    await page.keyboard.press("Escape")
    await press(page, "Start the game")
    game = ada.game(await game_id(page))
    assert game["seats"][1]["name"] == "Zed"
    assert game["rules"] == saved["rules"] | dict.fromkeys(CLOCKS, 0)


async def test_an_edited_set_gets_a_new_link_and_an_unedited_one_keeps_its_own(visit, ada, bob):
    original = bob.write("/v1/rule-sets", {"name": "Bob's", "preset": "tycoon"})
    page = await visit(f"rule-sets/{original['id']}", ada)
    await press(page, "Set up a game", "Share rules")
    assert (await shared_set(page, ada))["id"] == original["id"]
    await press(page, "Back")
    await set_cash(page, 2222)
    await press(page, "Share rules")
    await page.get_by_label("A name for them").fill("Richer")
    await press(page, "Get a link")
    assert (await shared_set(page, ada))["rules"] == original["rules"] | {"starting_cash": 2222}


async def test_a_saved_set_is_listed_and_can_be_chosen_in_a_room(visit, server, ada):
    page = await visit("", ada, PHONE)
    await page.get_by_role("link", name="Your house rules").click()
    await press(page, "Make a set")
    await page.get_by_label("A name for them").fill(HTML)
    await set_cash(page, 2222)
    await press(page, "Close", "Make a set", "Save")
    saved = await shared_set(page, ada)
    await press(page, "Close")
    await expect(page.get_by_role("heading", level=2)).to_have_text(HTML)
    assert await fits_the_screen(page)

    room = ada.write("/v1/rooms")
    await page.goto(f"{server.url}/#/rooms/{room['code']}")
    await press(page, "Change the rules and settings")
    await dialog(page).get_by_role("combobox", name="Rules").select_option(label=HTML)
    await press(dialog(page), "Save")
    await expect(page.get_by_role("main")).to_contain_text("Starting cash: 2,222")
    assert ada.read(f"/v1/rooms/{room['id']}")["rule_set"] == saved["id"]


async def test_the_page_at_a_sets_link_gives_a_refusal_in_its_language(visit, server, ada):
    saved = ada.write("/v1/rule-sets", {"name": "Mine"})
    page = await visit(f"{server.url}/r/{saved['id']}", ada, PHONE, lang="de")
    for seat in await page.get_by_role("textbox").all():
        await seat.fill("Ada")
    refusal = {"status": 404, "code": "unknown_rule_set", "detail": "Not for people."}
    await page.route("**/v1/games?*", lambda route: route.fulfill(status=404, json=refusal))
    await press(page, translated("de", "Start the game", "game"))
    await expect(page.get_by_role("alert")).to_have_text(translated("de", "Those saved rules no longer exist."))
