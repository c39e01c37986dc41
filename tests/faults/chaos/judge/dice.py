"""Dice: every throw is worked out again from the seed, as docs/rules.md tells anyone to."""

import hashlib
import hmac
import itertools
from collections.abc import Iterator

from ..evidence import GameFile, Json


def follow_from_the_seed(file: GameFile, log: list[Json], export: Json) -> Iterator[str]:
    seed = bytes.fromhex(export["seed"])
    promised = {log[0]["event"]["seed_hash"], *(watch.seed_hash for watch in file.watches)}
    if promised != {hashlib.sha256(seed).hexdigest()}:
        yield "the seed is not the one whose hash was shown"
    draws = (int.from_bytes(hmac.digest(seed, n.to_bytes(8), "sha256")[:8]) for n in itertools.count())

    def below(bound: int) -> int:
        return next(draw % bound for draw in draws if draw < 2**64 - 2**64 % bound)

    cards = 18 if export["game"]["rules"]["sore_losers"] else 16
    for places in [*range(cards, 1, -1)] * 2:
        below(places)
    unowned = [deed["square"] for deed in export["game"]["deeds"]]
    for record in log:
        event, is_true = record["event"], True
        if event["type"] == "deed_dealt":
            is_true = event["square"] == unowned.pop(below(len(unowned)))
        elif event["type"] == "dice_thrown":
            faces = [6, 6, 6 if event["purpose"] == "move" else 20][: len(event["dice"])]
            is_true = event["dice"] == [below(count) + 1 for count in faces]
        if not is_true:
            yield f"event {record['seq']} does not follow from the seed"
            return
