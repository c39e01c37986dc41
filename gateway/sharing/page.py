"""The page at a rule set's link. Its style, script and QR code are inline, and it leads into the browser client.

It uses Jinja directly, so that this one page needs no template engine in the Litestar app's configuration.
"""

from base64 import b64encode
from collections.abc import Awaitable, Callable
from hashlib import sha256
from http import HTTPStatus
from importlib.resources import files
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined
from litestar import MediaType, Request, Response, get
from litestar.handlers import HTTPRouteHandler

from landlord import v1
from landlord.errors import ProblemError
from landlord.rules import list_options

from .qr import qr_code

GetRuleSet = Callable[[Request[Any, Any, Any], str], Awaitable[v1.RuleSet]]


def _read(name: str) -> str:
    return files(__package__).joinpath("templates", name).read_text(encoding="utf-8")


def _hash_source(inline: str) -> str:
    return f"'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'"


STYLE, SCRIPT = _read("page.css"), _read("start.js")
TEMPLATES = Environment(loader=FunctionLoader(_read), autoescape=True, undefined=StrictUndefined)

# A set's name is a stranger's text and the page can reach a token, so nothing may run or load but what is named here.
HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'none'; style-src {_hash_source(STYLE)}; script-src 'self' {_hash_source(SCRIPT)}; "
        "img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Vary": "Accept",
}


def page_routes(get_rule_set: GetRuleSet) -> list[HTTPRouteHandler]:
    """Make the route `/r/{rule_set_id}`, which serves HTML or JSON according to `Accept`."""

    @get("/r/{rule_set_id:str}")
    async def follow_link(request: Request[Any, Any, Any], rule_set_id: str) -> Response[Any]:
        if request.accept.best_match([MediaType.HTML, MediaType.JSON]) == MediaType.JSON:
            return Response(await get_rule_set(request, rule_set_id), media_type=MediaType.JSON, headers=HEADERS)
        try:
            return _rule_set_page(await get_rule_set(request, rule_set_id))
        except ProblemError as problem:
            return _problem_page(problem)

    return [follow_link]


def _rule_set_page(rule_set: v1.RuleSet) -> Response[str]:
    family_of = {option.name: option.family for option in list_options().options}
    families: dict[str, list[str]] = {}
    for difference in rule_set.differences:
        families.setdefault(family_of[difference.option], []).append(difference.text)
    code = qr_code(rule_set, v1.ImageFormat.SVG)
    qr = f"data:{code.media_type};base64,{b64encode(code.data).decode()}"
    return _page("rule_set.html", HTTPStatus.OK, rule_set=rule_set, families=families, qr=qr, script=SCRIPT)


def _problem_page(problem: ProblemError) -> Response[str]:
    # To a visitor, an id that could never exist and one that does not are the same mistake.
    if problem.status in (HTTPStatus.BAD_REQUEST, HTTPStatus.NOT_FOUND, HTTPStatus.UNPROCESSABLE_ENTITY):
        return _page("not_found.html", HTTPStatus.NOT_FOUND)
    return _page("unavailable.html", problem.status, detail=problem.detail)


def _page(template: str, status: int, **context: object) -> Response[str]:
    html = TEMPLATES.get_template(template).render(style=STYLE, **context)
    return Response(html, status_code=status, media_type=MediaType.HTML, headers=HEADERS)
