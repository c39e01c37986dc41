"""A board with one of its safeguards taken out, to show that the judge notices: `python sabotage.py seq|keys`."""

import sys

from landlord.cli.serve import run_service
from landlord.services.board import handlers, store


def without_the_check_on_seq() -> None:
    """A move is committed whatever `seq` it started from. The log's primary key is a second such check."""
    for old, new in (
        (" AND games.seq = pending.from_seq", ""),
        ("body_hash FROM won", "body_hash FROM won ON CONFLICT (game_id, seq) DO UPDATE SET events = excluded.events"),
    ):
        assert store._COMMIT.count(old) == 1, f"The board's commit no longer says {old!r}."
        store._COMMIT = store._COMMIT.replace(old, new)


def without_the_check_on_keys() -> None:
    assert callable(handlers.idempotency_record_for)
    handlers.idempotency_record_for = lambda call, command: None


if __name__ == "__main__":
    {"seq": without_the_check_on_seq, "keys": without_the_check_on_keys}[sys.argv[1]]()
    run_service("board")
