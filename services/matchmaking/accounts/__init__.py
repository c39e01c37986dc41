"""Accounts, sessions, keys, apps, blocks, and a player's say over its own data."""

from collections.abc import Sequence

from landlord.runtime import operations

from ..context import Context
from .api_keys import ApiKeys
from .app_games import AppGames
from .apps import Apps, AppUsers
from .blocks import Blocks
from .context import AccountsContext
from .deletion import DeletionHandlers
from .eraser import Eraser
from .exporter import Exporter
from .personal_data import PersonalDataSource
from .profile import ProfileHandlers
from .sessions import Sessions

_ERASE_S = 1.0
_END_ROTATED_S = 1.0
_FORGET_S = 60.0


def install(context: Context, sources: Sequence[PersonalDataSource]) -> None:
    service, accounts = context.service, AccountsContext(context)
    profile, sessions, blocks = ProfileHandlers(accounts), Sessions(service.settings, accounts), Blocks(accounts)
    keys, apps, users, deletion = ApiKeys(accounts), Apps(accounts), AppUsers(accounts), DeletionHandlers(accounts)
    service.handle(operations.GET_ME, profile.get_me)
    service.handle(operations.CHECK_CREDENTIALS, profile.check_credentials)
    service.handle(operations.UPDATE_ME, profile.update_me)
    service.handle(operations.BLOCK_PLAYER, blocks.block)
    service.handle(operations.UNBLOCK_PLAYER, blocks.unblock)
    service.handle(operations.LIST_BLOCKS, blocks.list)
    service.handle(operations.CREATE_ACCOUNT, sessions.create_account)
    service.handle(operations.SIGN_IN, sessions.sign_in)
    service.handle(operations.REFRESH_SESSION, sessions.refresh)
    service.handle(operations.SIGN_OUT, sessions.sign_out)
    service.handle(operations.CHANGE_PASSWORD, sessions.change_password)
    service.handle(operations.CREATE_API_KEY, keys.create)
    service.handle(operations.LIST_API_KEYS, keys.list)
    service.handle(operations.REVOKE_API_KEY, keys.revoke)
    service.handle(operations.ROTATE_API_KEY, keys.rotate)
    service.handle(operations.CREATE_APP, apps.create)
    service.handle(operations.LIST_APPS, apps.list)
    service.handle(operations.DELETE_APP, apps.delete)
    service.handle(operations.CREATE_APP_USER_TOKEN, users.create_token)
    service.handle(operations.LIST_APP_USERS, users.list)
    service.handle(operations.REVOKE_APP_USER_TOKENS, users.revoke_tokens)
    service.handle(operations.END_APP_GAME, AppGames(accounts).end)
    service.handle(operations.ACT_FOR, users.act_for)
    service.handle(operations.EXPORT_ME, Exporter(accounts, sources).export_me)
    service.handle(operations.DELETE_ME, deletion.delete_me)
    service.handle(operations.SET_BAN, deletion.set_ban)
    service.every(_ERASE_S, Eraser(accounts, context.starter, sources).sweep)
    service.every(_END_ROTATED_S, keys.end_rotated)
    service.every(_FORGET_S, sessions.purge_idle)
    service.every(_FORGET_S, accounts.throttle.purge_old)
