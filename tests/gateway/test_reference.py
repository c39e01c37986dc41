"""The reference's generator, and that the pages leave nothing out. `make lint` checks that they are fresh."""

import re
from pathlib import Path

import pytest

from landlord.gateway.rest.openapi import document
from landlord.gateway.table import ENDPOINTS
from tools.reference import pages
from tools.reference.codes import find_sites, sites_in
from tools.reference.placing import UnknownCodeError, place

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def sites():
    return find_sites()


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ('raise ProblemError(409, "room_full", f"{n} is all.")', [("room_full", 409, "… is all.")]),
        ('raise rules.Refusal("uneven", "No.")', [("uneven", 409, "No.")]),
        ('raise Forbidden("a" if x else "b", why)', [("a", 403, "…"), ("b", 403, "…")]),
        ('k = "a" if x else "b"\nraise Malformed(f"no_{k}", "No.")', [("no_a", 422, "No."), ("no_b", 422, "No.")]),
        ('unknown_name("file", n, all, status=404)', [("unknown_file", 404, "There is no file …. Did you mean …?")]),
        ('raise ProblemError(422, code, "Passed on.")', []),
    ],
)
def test_a_code_is_found_however_it_is_raised(source, found):
    assert [(site.code, site.status, site.detail) for site in sites_in(source, "any.py")] == found


def test_a_comment_may_not_name_a_code_that_nothing_raises(sites):
    with pytest.raises(UnknownCodeError, match="room_full, which nothing raises"):
        place(ENDPOINTS, [site for site in sites if site.code != "room_full"])


def test_each_code_of_matchmaking_and_the_rules_is_named_by_an_operation(sites):
    codes = place(ENDPOINTS, sites)
    named = {code for own in (codes.common, *codes.operations.values()) for listed in own.values() for code in listed}
    for_callers = [site for site in sites if "admin" not in site.file and re.search("matchmaking|rules", site.file)]
    unnamed = {site.code: site.file for site in for_callers if site.code not in named}
    assert unnamed == {}, "add each to the `Refused as` line of the rpcs that give it"


def test_every_event_notice_and_action_of_the_contract_is_listed_with_its_meaning():
    protos = "".join(path.read_text() for path in (ROOT / "proto").rglob("*.proto"))
    listed = dict(re.findall(r"^\| `(\w+)` \| (\S)", "\n".join(pages.events(document())), re.M))
    for union in ("Event", "Notice", "Action"):
        types = re.findall(r"(\w+) = \d+", re.search(rf"message {union} {{(.*?)}}", protos, re.S)[1])
        assert len(types) > 10
        assert [name for name in types if listed.get(name, "|") == "|"] == []
