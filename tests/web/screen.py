"""The page as a person meets it: by roles and names, which is also how a screen reader does."""

import re

from playwright.async_api import Locator, Page

PATIENCE_MS = 40_000
DESKTOP = {"width": 1100, "height": 700}
PHONE = {"width": 360, "height": 740}
HTML = "<img src=x onerror=alert(1)><b>&amp;"


def button(within: Page | Locator, name: str) -> Locator:
    """The button whose name starts with these words."""
    return within.get_by_role("button", name=re.compile(rf"^{re.escape(name)}(?!\w)"))


async def press(within: Page | Locator, *names: str) -> None:
    for name in names:
        await button(within, name).click()


def prompt(page: Page) -> Locator:
    return page.get_by_role("region", name="Your move")


def dialog(page: Page) -> Locator:
    return page.get_by_role("dialog")


def log(page: Page) -> Locator:
    return page.get_by_role("list", name="Log")


def seats(page: Page) -> Locator:
    return page.get_by_role("list", name="Seats").get_by_role("listitem")


def square(page: Page, name: str) -> Locator:
    return button(page.get_by_role("group", name="The board"), name)


async def game_id(page: Page) -> str:
    await page.wait_for_url(re.compile("#/games/"))
    return page.url.rpartition("/")[2]


async def fits_the_screen(page: Page) -> bool:
    return await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
