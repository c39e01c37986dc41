"""The table on boards that are nothing like the classic one."""

import re

import pytest
from playwright.async_api import expect

from tests.support.api.tournaments import Event

from .boards import entry, odd_board, squares
from .desk import table
from .phone import UPRIGHT, expect_in_view
from .screen import DESKTOP, button, dialog, fits_the_screen, press, prompt, square

pytestmark = pytest.mark.asyncio(loop_scope="module")

CENTRES = """(elements) => elements.map((one) => {
    const {left, top, width, height} = one.getBoundingClientRect();
    return [left + width / 2, top + height / 2];
})"""


@pytest.mark.parametrize(("size", "screen"), [(24, UPRIGHT), (64, DESKTOP)])
async def test_a_game_is_drawn_played_and_replayed_after_its_board_is_deleted(visit, ada, size, screen):
    written = odd_board(size)
    board = ada.write("/v1/boards", written)
    corner = board["squares"][size // 4]
    setup = {"dice": [1, 2, 1, 2], "seats": [{"position": corner["square"] - 3}, {"position": size - 1}]}
    game = ada.create_game(rules={"custom_board": board["id"]}, setup=setup)
    assert ada.request("DELETE", f"/v1/boards/{board['id']}").is_success
    page = await visit(f"games/{game['id']}", ada, screen)

    await press(page, "Roll")
    await expect(prompt(page)).to_contain_text(f"kr{corner['price']}")
    await expect_in_view(page, ".square.here")
    await press(page, "Buy", "End the turn", "Roll")
    await expect(square(page, "Lock-up")).to_have_accessible_name(re.compile("here: Seat 1"))

    await press(page, "Odds")
    landing = ada.write("/v1/board-reports", {"draft": written, "games": 0})["odds"]["landing"]
    in_or_at_jail = landing[size // 2 + 1] + landing[size]
    await expect(square(page, "Lock-up")).to_have_accessible_name(re.compile(f"{in_or_at_jail:.1f}% of landings"))
    await expect_in_view(page, ".square.go, .square.tax")
    assert await fits_the_screen(page)
    places = await squares(page).evaluate_all(CENTRES)
    (left, top), (right, _), (_, bottom), _ = corners = places[:: size // 4]
    assert corners == [[left, top], [right, top], [right, bottom], [left, bottom]]
    assert len({tuple(place) for place in places}) == size
    _, (prisoner_x, _) = await page.locator(".piece").evaluate_all(CENTRES)
    assert prisoner_x == pytest.approx(places[size // 2 + 1][0], abs=1)

    railroad = next(each for each in board["squares"] if each["kind"] == "railroad")
    await square(page, railroad["name"]).click()
    await expect(dialog(page)).to_contain_text(f"With {len(railroad['rents'])} ownedkr{railroad['rents'][-1]}")

    await page.goto(f"{page.url}/replay")
    await button(page, "Play").click()
    await expect(square(page, corner["name"])).to_have_accessible_name(re.compile("owned by Seat 0"))


async def test_an_event_is_set_up_on_a_board_of_the_hosts_and_its_worth_is_counted_by_it(visit, ada):
    board = ada.write("/v1/boards", odd_board(24))
    page = await visit("tournaments/new", ada)
    await entry(page, "Name of the event").fill("Town Cup")
    await page.get_by_text("Rules of the game").click()
    await entry(page, "Board").select_option("Odd 24 · 24 squares")
    await press(page, "Create the event")
    await page.wait_for_url(re.compile("/desk$"))
    assert ada.read(f"/v1/tournaments/{page.url.split('/')[-2]}")["rules"]["custom_board"] == board["id"]

    event = Event(ada, 4)
    event.change(rules={"custom_board": board["id"]})
    event.do("rounds")
    await page.goto(f"{ada.url}/#/tournaments/{event.id}")
    await expect(page.get_by_role("link", name="Odd 24")).to_be_visible()
    await page.get_by_role("link", name="Open the desk").click()
    await press(table(page, 1), "Enter result")
    await button(page, "Add up").first.click()
    deed = board["squares"][8]
    await press(dialog(page), deed["name"])
    await page.get_by_label(f"On {deed['name']}").select_option("2 houses")
    await expect(button(page, "Use")).to_have_text(f"Use kr{deed['price'] + 2 * deed['house_cost']}")


async def test_no_name_on_the_classic_board_is_cut_off_on_a_laptop(visit, ada):
    page = await visit(f"games/{ada.create_game()['id']}", ada)
    await expect(squares(page)).to_have_count(40)
    cut_off = "(names) => names.filter((one) => one.scrollHeight > one.clientHeight + 2).map((one) => one.title)"
    for width, height in ((1366, 850), (1366, 768), (1920, 1080)):
        await page.set_viewport_size({"width": width, "height": height})
        assert await page.locator(".square .name").evaluate_all(cut_off) == []
