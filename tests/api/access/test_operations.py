"""Every operation, by every kind of caller, on every transport that has it."""

from contextlib import ExitStack

import pytest

from landlord.gateway.handlers import ENDPOINTS
from tests.api.access.asking import transports_of
from tests.api.access.expected_access import OK, RULINGS
from tests.support.api.transports import Refused


def test_every_operation_has_a_ruling():
    assert {case.split()[0] for case in RULINGS} == {endpoint.name for endpoint in ENDPOINTS}


def hear(stage, ask, case):
    """Each caller's outcome and the text of its reply."""
    ruling, heard = RULINGS[case], {}
    # Those to be refused go first, so that the rest find out if one of them changed anything. Accounts go last, since
    # their keys and apps end with them.
    callers = sorted(ruling.answers, key=lambda name: (ruling.answers[name] == OK, name in ("host", "stranger")))
    with ExitStack() as tidying:
        scene = None
        for name in callers:
            scene = scene or tidying.enter_context(stage.scene(ruling.own_cast))
            fields = ruling.fields(scene) if callable(ruling.fields) else ruling.fields
            fields = (getattr(scene, ruling.about) if ruling.about else {}) | fields
            listed = getattr(scene, ruling.lists[0]).values() if ruling.lists else ()
            try:
                heard[name] = OK, ask(stage, getattr(scene.cast, name), case.split()[0], fields)
            except Refused as refused:
                assert refused.status < 500
                heard[name] = refused.code, refused.detail
            for thing in listed:
                assert (thing in heard[name][1]) == (name in ruling.lists[1]), name
            if ruling.once and heard[name][0] == OK:
                tidying.close()
                scene = None
    return heard


@pytest.mark.parametrize("case", RULINGS)
def test_each_caller_is_answered_as_ruled_and_no_secret_gets_out(stage, leaks, case):
    ruling = RULINGS[case]
    for ask in transports_of(case.split()[0]):
        heard, seeds = hear(stage, ask, case), leaks.seeds()
        assert {name: outcome for name, (outcome, _) in heard.items()} == ruling.answers, ask.__name__
        shown = {(kind, name) for name, (_, text) in heard.items() for kind in leaks.in_reply(text, seeds)}
        allowed = {(kind, name) for kind, names in ruling.shows.items() for name in names if heard[name][0] == OK}
        # That those who should see a secret do shows that the search can find one.
        assert shown == allowed, ask.__name__
    assert leaks.in_logs() == []
