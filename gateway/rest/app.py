"""Everything that is served over HTTP."""

from functools import partial

from litestar import Litestar
from litestar.config.cors import CORSConfig
from litestar.types import ASGIApp

from .. import sharing
from ..desk import Desk
from .docs import docs_routes
from .logbook import with_visits
from .probes import probe_routes
from .problems import respond_with_problem
from .routes import api_routes, rule_set_for_page
from .websocket import socket_routes

# Any origin may call: a token is never a cookie, so a page can act only with one that it was given.
_CORS = CORSConfig(
    allow_origins=["*"],
    allow_methods=["GET", "POST"],
    allow_headers=["Authorization", "Content-Type", "Idempotency-Key", "Last-Event-ID"],
    expose_headers=["Retry-After", "X-Request-Id"],
    max_age=7200,
)


def create_app(desk: Desk) -> ASGIApp:
    app = Litestar(
        [
            *api_routes(desk),
            *socket_routes(desk),
            *docs_routes(),
            *probe_routes(desk.readiness),
            *sharing.page_routes(partial(rule_set_for_page, desk)),
        ],
        cors_config=_CORS,
        exception_handlers={Exception: respond_with_problem},
        logging_config=None,
        openapi_config=None,
    )
    return with_visits(app)
