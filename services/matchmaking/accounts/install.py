"""Installs the accounts feature in a replica."""

from collections.abc import Sequence

from ..context import Context
from .context import AccountsContext
from .handlers.api_keys import ApiKeyHandlers
from .handlers.app_games import AppGameHandlers
from .handlers.apps import AppHandlers, AppUserHandlers
from .handlers.blocks import BlockHandlers
from .handlers.deletion import DeletionHandlers
from .handlers.export import ExportHandlers
from .handlers.guests import GuestHandlers
from .handlers.profile import ProfileHandlers
from .handlers.sessions import SessionHandlers
from .personal_data import SourceGroup
from .worker import Eraser

_ERASE_S = 1.0
_END_ROTATED_S = 1.0
_PURGE_S = 60.0


def install_accounts(context: Context, sources: Sequence[SourceGroup]) -> None:
    """Register its handlers and start its background tasks."""
    service, accounts = context.service, AccountsContext(context)
    sessions, keys = SessionHandlers(service.settings, accounts), ApiKeyHandlers(accounts)
    service.add_handlers(GuestHandlers(context), ProfileHandlers(accounts), BlockHandlers(accounts), sessions, keys)
    service.add_handlers(AppHandlers(accounts), AppUserHandlers(accounts), AppGameHandlers(accounts))
    service.add_handlers(ExportHandlers(accounts, sources), DeletionHandlers(accounts))
    service.every(_ERASE_S, Eraser(accounts, context.starter, sources).sweep)
    service.every(_END_ROTATED_S, keys.end_rotated)
    service.every(_PURGE_S, sessions.purge_idle)
    service.every(_PURGE_S, accounts.throttle.purge_old)
