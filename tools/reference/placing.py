"""Which operations give which codes: those that an rpc's comment names, and those that follow from its routes."""

import re
from collections import defaultdict
from collections.abc import Iterable

from landlord import v1
from landlord.gateway.endpoint import Endpoint
from landlord.gateway.rest.refusals import Codes

from .codes import Site

_SHARED = ("gateway/", "landlord/runtime/")
_NOT_REST = ("gateway/rpc/", "gateway/rest/websocket/", "gateway/rest/docs.py", "gateway/web/")
# An operation names these, and yet any other may give them: they concern the caller.
_ALSO_COMMON = {("banned", 403), ("not_an_app", 403), ("bad_user", 422)}


class UnknownCodeError(Exception):
    pass


def place(endpoints: Iterable[Endpoint], sites: list[Site]) -> Codes:
    operations = {endpoint.name: _by_status(_sites_of(endpoint, sites)) for endpoint in endpoints}
    named = {code for statuses in operations.values() for codes in statuses.values() for code in codes}
    common = [
        site
        for site in sites
        if (site.file.startswith(_SHARED) and not is_outside_rest(site) and site.code not in named)
        or (site.code, site.status) in _ALSO_COMMON
        or site.status >= 500
    ]
    return Codes(_by_status(sorted(common, key=lambda site: site.code)), dict(sorted(operations.items())))


def named_by(endpoint: Endpoint) -> list[str]:
    return re.findall(r"\w+", (endpoint.summary or "").partition("Refused as:")[2])


def is_outside_rest(site: Site) -> bool:
    return site.file.startswith(_NOT_REST)


def is_ruling(site: Site) -> bool:
    """Whether the rules refuse a move with it. Their 422s are mostly about how a game is set up."""
    return site.file.startswith("landlord/rules/") and site.status != 422


def _sites_of(endpoint: Endpoint, sites: list[Site]) -> list[Site]:
    if unknown := sorted(set(named_by(endpoint)) - {site.code for site in sites}):
        raise UnknownCodeError(f"{endpoint.name} is `Refused as` {', '.join(unknown)}, which nothing raises.")
    ids = [f"no_such_{field.removesuffix('_id')}" for field in endpoint.routes[0].path_fields if field.endswith("_id")]
    found = [site for code in (*ids, *named_by(endpoint)) for site in _nearest(endpoint, code, sites)]
    if endpoint.request is v1.SendCommandRequest:
        found += sorted(filter(is_ruling, sites), key=lambda site: site.code)
    return found


def _nearest(endpoint: Endpoint, code: str, sites: list[Site]) -> list[Site]:
    """A few codes have one status in a game and another in a room, say. The service's own folder decides."""
    topic = endpoint.service.name.removesuffix("Service").lower()
    folder = "/rules/" if topic == "game" else f"/{topic}"
    anywhere = [site for site in sites if site.code == code and site.status < 500 and not is_outside_rest(site)]
    return [site for site in anywhere if folder in site.file.rpartition("/")[0] + "/"] or anywhere


def _by_status(sites: Iterable[Site]) -> dict[int, list[str]]:
    codes: dict[int, list[str]] = defaultdict(list)
    for site in sites:
        if site.code not in codes[site.status]:
            codes[site.status].append(site.code)
    return dict(sorted(codes.items()))
