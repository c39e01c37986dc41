"""Players that keep games going in the background, and write down all that they are told."""

import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

from tests.support.clients import Json, Player, moves

RICH = {"starting_cash": 100_000}


def wait_until(condition: Callable[[], object]) -> None:
    deadline_s = time.monotonic() + 40
    while not condition():
        assert time.monotonic() < deadline_s, "waited in vain"
        time.sleep(0.05)


class Scribe(Player):
    """Keeps each command that it has had acknowledged, with its key and its result."""

    def __init__(self, url: str) -> None:
        super().__init__(url)
        self.game_id: str = self.create_game(3, RICH)["id"]
        self.acknowledged: list[tuple[Json, str, Json]] = []

    def command(self, game_id: str, command: Json, key: str | None = None) -> Json:
        key = key or str(uuid.uuid4())
        result = super().command(game_id, command, key)
        self.acknowledged.append((command, key, result))
        return result

    def play_until(self, stop: Event) -> None:
        for _ in moves(self.game_id, self):
            if stop.wait(0.01):
                return

    def check_history(self) -> None:
        """After the opening, the log is the acknowledged moves and nothing else, and the books agree with it."""
        told = [record for _, _, result in self.acknowledged for record in result["events"]]
        log = self.events(self.game_id)
        assert [record for record in log if record["at"] != log[0]["at"]] == told
        for command, key, result in self.acknowledged[:: len(self.acknowledged) // 10]:
            assert super().command(self.game_id, command, key) == result
        balances = {line["account"]: line["balance"] for line in self.ledger(self.game_id)["accounts"]}
        assert sum(balances.values()) == 0
        for seat in self.game(self.game_id)["seats"]:
            assert balances[f"seat:{seat['seat']}"] == seat["cash"]


@contextmanager
def playing(scribes: list[Scribe]) -> Iterator[Callable[[], None]]:
    """Keep every game going. Gives a function that waits for each of them to make ten more moves."""
    stop = Event()
    with ThreadPoolExecutor(len(scribes)) as threads:
        games = [threads.submit(scribe.play_until, stop) for scribe in scribes]

        def play_on() -> None:
            goals = {scribe: len(scribe.acknowledged) + 10 for scribe in scribes}
            wait_until(
                lambda: (
                    any(game.done() for game in games)
                    or all(len(scribe.acknowledged) >= goal for scribe, goal in goals.items())
                )
            )

        try:
            yield play_on
        finally:
            stop.set()
    for game in games:
        game.result()
