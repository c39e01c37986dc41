"""From a QR code to a game, as a person goes, in a real browser."""

import pytest
from playwright.async_api import Page, expect

from tests.support.clients import Client

from .scanner import scan

pytestmark = pytest.mark.asyncio(loop_scope="module")

HTML = """</title><script>throw Error("ran")</script><img src=x>"'&amp;{{7*7}}"""


async def start_game(page: Page, *names: str) -> None:
    for number, name in enumerate(names, 1):
        if number > await page.get_by_role("textbox").count():
            await page.get_by_role("button", name="Add a seat").click()
        await page.get_by_role("textbox", name=f"Seat {number}").fill(name)
    await page.get_by_role("button", name="Start the game").click()


async def expect_a_game(page: Page) -> None:
    await expect(page.get_by_role("group", name="The board")).to_be_visible(timeout=30_000)


async def fits_the_screen(page: Page) -> bool:
    return await page.evaluate("document.documentElement.scrollWidth <= innerWidth")


async def test_a_visitor_scans_the_code_and_starts_a_game_on_the_page(page, server, ada, sunday):
    await page.goto(scan(ada.get(f"/v1/rule-sets/{sunday['id']}/qr.png").content))
    await start_game(page, "Gran", "Zoë", "Sam")
    await expect_a_game(page)

    visitor = Client(server.url, await page.evaluate("JSON.parse(localStorage['landlord.session']).token"))
    game = visitor.game(page.url.rpartition("/")[2])
    assert game["rules"] == sunday["rules"]
    assert [seat["name"] for seat in game["seats"]] == ["Gran", "Zoë", "Sam"]
    assert game["yours"] == [0, 1, 2]
    assert await fits_the_screen(page)


async def test_the_page_also_leads_to_a_game_against_the_computer(page, server, sunday):
    await page.goto(sunday["url"])
    await page.get_by_role("link", name="against the computer").click()
    await page.get_by_role("button", name="Play against the computer").click()
    await expect_a_game(page)
    assert Client(server.url).game(page.url.rpartition("/")[2])["rules"] == sunday["rules"]


async def test_the_page_says_how_the_set_differs_and_can_be_scanned_in_its_turn(page, server, sunday):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    await page.goto(sunday["url"])

    await expect(page.get_by_role("heading", level=1)).to_have_text("Sunday at Gran's")
    sentences = await page.get_by_role("article").get_by_role("listitem").all_inner_texts()
    assert sentences == [difference["text"] for difference in sunday["differences"]]
    assert "Each seat starts with £2,500 instead of £1,500." in sentences
    assert scan(await page.screenshot(full_page=True)) == sunday["url"]
    assert all(url.startswith(server.url) for url in fetched)


async def test_a_set_with_no_changes_says_so(page, ada):
    await page.goto(ada.write("/v1/rule-sets", {"name": "W" * 80})["url"])
    await expect(page.get_by_role("article")).to_contain_text("Nothing is changed.")
    assert await fits_the_screen(page)


async def test_names_full_of_html_stay_text(page, ada):
    await page.goto(ada.write("/v1/rule-sets", {"name": HTML, "rules": {"first_player": "seat_order"}})["url"])
    assert await page.get_by_role("heading", level=1).text_content() == HTML
    assert await page.title() == f"{HTML} · Landlord"

    await start_game(page, "<b>Gran</b>", "Sam")
    await expect_a_game(page)
    await expect(page.get_by_role("list", name="Seats")).to_contain_text("<b>Gran</b>")


async def test_a_table_has_two_to_eight_seats(page, sunday):
    await page.goto(sunday["url"])
    add, removers = page.get_by_role("button", name="Add a seat"), page.get_by_role("button", name="Remove seat")
    await expect(removers).to_have_count(0)
    for _ in range(6):
        await add.click()
    await expect(add).to_be_disabled()

    await page.get_by_role("textbox", name="Seat 8").fill("Sam")
    await removers.first.click()
    await expect(page.get_by_role("textbox", name="Seat 7")).to_have_value("Sam")
    await expect(add).to_be_enabled()


async def test_a_refusal_is_shown_and_can_be_put_right(page, sunday):
    await page.goto(sunday["url"])
    await start_game(page, "Gran", "  ")
    await expect(page.get_by_role("alert")).to_have_text("A name must not be blank.", timeout=30_000)

    await start_game(page, "Gran", "Sam")
    await expect_a_game(page)


async def test_a_lost_connection_is_explained_and_outlasted(page, sunday):
    await page.goto(sunday["url"], wait_until="networkidle")
    await page.context.set_offline(True)
    await start_game(page, "Gran", "Sam")
    await expect(page.get_by_role("alert")).to_contain_text("The server could not be reached.")

    await page.context.set_offline(False)
    await expect_a_game(page)
