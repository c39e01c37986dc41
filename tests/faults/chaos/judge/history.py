"""Moves: none lost, none doubled, and the same for everyone."""

from collections import Counter
from collections.abc import Iterator

from ..evidence import GameFile, Json, unpack


def nothing_lost(file: GameFile, log: list[Json]) -> Iterator[str]:
    """What was acknowledged or announced is in the final log, unchanged."""
    final = {record["seq"]: record for record in log}
    for source, seats, record in _sightings(file):
        truth = final.get(record["seq"])
        if _is_hidden(record):
            stands = truth and truth["at"] == record["at"] and truth["secret_to"] and not seats & {*truth["secret_to"]}
        else:
            stands = truth == record
        if not stands:
            yield f"event {record['seq']} of {source} is not in the log: {record['text']}"


def answered_alike(file: GameFile) -> Iterator[str]:
    for command in file.commands:
        if len(set(command.answers)) > 1:
            answers = [answer.refusal or unpack(answer.records)[-1]["seq"] for answer in command.answers]
            yield f"{command.action} under key {command.key} got different answers: {answers}"


def nothing_doubled(file: GameFile, log: list[Json]) -> Iterator[str]:
    """After the opening, each event that a person caused is in the answer to exactly one key."""
    firsts = (command.answers[0] for command in file.commands if command.answers)
    claims = Counter(record["seq"] for answer in firsts for record in unpack(answer.records))
    for record in log:
        is_commanded = record["by"] in ("player", "host") and record["at"] != log[0]["at"]
        if (count := claims[record["seq"]]) > 1 or (is_commanded and not count):
            yield f"{count} requests account for event {record['seq']}: {record['text']}"


def witnesses_agree(file: GameFile) -> Iterator[str]:
    """This needs no final log, which a broken game may never give."""
    first_seen: dict[int, Json] = {}
    for source, _, record in _sightings(file):
        if not _is_hidden(record) and first_seen.setdefault(record["seq"], record) != record:
            yield f"{source} had another event {record['seq']} than was seen before"
    for watch in file.watches:
        seqs = [record["seq"] for record in unpack(watch.records)]
        if seqs != list(range(watch.after + 1, watch.after + 1 + len(seqs))):
            yield f"the stream of seats {watch.seats} skipped or repeated an event"


def gapless(file: GameFile, log: list[Json], export: Json) -> Iterator[str]:
    if [record["seq"] for record in log] != list(range(1, export["game"]["seq"] + 1)):
        yield "the log has a gap or a repeat"
    if export["events"] != log:
        yield "the export differs from the log"
    for watch in file.watches:
        if (reached := watch.after + len(watch.records)) != len(log):
            yield f"the stream of seats {watch.seats} reached event {reached} of {len(log)}"


def _sightings(file: GameFile) -> Iterator[tuple[str, set[int], Json]]:
    for command in file.commands:
        for answer in command.answers:
            yield from ((f"the reply to {command.action}", set(), record) for record in unpack(answer.records))
    for watch in file.watches:
        yield from (
            (f"the stream of seats {watch.seats}", set(watch.seats), record) for record in unpack(watch.records)
        )


def _is_hidden(record: Json) -> bool:
    return record["event"]["type"] == "hidden"
