"""A table that is open while the browser's session changes."""

import uuid

import pytest
from playwright.async_api import expect

from tests.accounts.people import PASSWORD

from .screen import button, press

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_guests_table_stays_live_when_it_becomes_an_account_in_another_tab(visit, server, ada, bob):
    game = bob.create_game([bob, ada], setup={"dice": [1, 2]})
    table = await visit(f"games/{game['id']}", ada)
    await expect(button(table, "Trade")).to_be_visible()

    tab = await table.context.new_page()
    await tab.goto(f"{server.url}/#/account")
    form = tab.locator("form", has=button(tab, "Create an account"))
    await form.get_by_label("Username").fill(f"ada-{uuid.uuid4().hex[:8]}")
    await form.get_by_label("Password").fill(PASSWORD)
    await press(form, "Create an account")
    await expect(tab.get_by_role("link", name="Account")).to_be_visible()
    assert ada.get("/v1/players/me").status_code == 401

    for action in ("roll", "buy", "end_turn"):
        bob.send(game["id"], 0, action)
    await press(table, "Roll")
