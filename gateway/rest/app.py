"""Everything that is served over HTTP."""

from functools import partial

from litestar import Litestar
from litestar.types import ASGIApp

from landlord.runtime.settings import Settings

from .. import sharing
from ..desk import Desk
from ..web import web_routes
from .cors import cors_config
from .docs import docs_routes
from .head import list_head_as_allowed, with_head
from .logbook import with_visits
from .probes import probe_routes
from .problems import respond_with_problem
from .routes import api_routes, rule_set_for_page
from .shortcut import with_shortcut
from .websocket import socket_routes


def create_app(desk: Desk) -> ASGIApp:
    app = Litestar(
        [
            *api_routes(desk),
            *socket_routes(desk),
            *docs_routes(),
            *probe_routes(desk.readiness),
            *sharing.page_routes(partial(rule_set_for_page, desk)),
            *web_routes(),
        ],
        before_send=[list_head_as_allowed],
        cors_config=cors_config(Settings()),
        exception_handlers={Exception: respond_with_problem},
        logging_config=None,
        openapi_config=None,
    )
    return with_head(with_visits(with_shortcut(app, desk)))
