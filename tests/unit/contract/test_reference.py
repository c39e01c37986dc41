"""The reference's generator, and that the pages leave nothing out. `make lint` checks that they are fresh."""

import re
from pathlib import Path

import pytest

from landlord.errors import Area, all_entries
from landlord.gateway.handlers import ENDPOINTS
from landlord.gateway.openapi.document import document
from landlord.gateway.openapi.error_responses import UnknownCodeError, error_codes
from tools.generate.reference import pages

ROOT = Path(__file__).parents[3]


def test_a_comment_may_not_name_a_code_that_nothing_raises():
    with pytest.raises(UnknownCodeError, match="room_full, which nothing raises"):
        error_codes(ENDPOINTS, [entry for entry in all_entries() if entry.code != "room_full"])


def test_each_code_of_matchmaking_and_the_rules_is_named_by_an_operation():
    codes = error_codes(ENDPOINTS, all_entries())
    named = {code for own in (codes.common, *codes.operations.values()) for listed in own.values() for code in listed}
    for_callers = {
        entry.code for entry in all_entries() if entry.area not in (Area.TRANSPORT, Area.INTERNAL, Area.COMMAND_LINE)
    }
    assert for_callers - named == set(), "add each to the `Refused as` line of the rpcs that give it"


def test_every_event_notice_and_action_of_the_contract_is_listed_with_its_meaning():
    protos = "".join(path.read_text() for path in (ROOT / "proto").rglob("*.proto"))
    listed = dict(re.findall(r"^\| `(\w+)` \| (\S)", "\n".join(pages.events(document())), re.M))
    for union in ("Event", "Notice", "Action"):
        types = re.findall(r"(\w+) = \d+", re.search(rf"message {union} {{(.*?)}}", protos, re.S)[1])
        assert len(types) > 10
        assert [name for name in types if listed.get(name, "|") == "|"] == []
