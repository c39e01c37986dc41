"""Accounts, sessions, keys, apps, blocks, and a player's say over its own data."""

from collections.abc import Sequence

from landlord.runtime import operations

from ..lobby import Lobby
from .app_games import AppGames
from .apps import Apps, AppUsers
from .blocks import Blocks
from .eraser import Eraser
from .exporter import Exporter
from .keys import Keys
from .leaving import Leaving
from .office import Office
from .personal import Keeper
from .selves import Selves
from .sessions import Sessions

_ERASE_S = 1.0
_END_ROTATED_S = 1.0
_FORGET_S = 60.0


def install(lobby: Lobby, keepers: Sequence[Keeper]) -> None:
    service, office = lobby.service, Office(lobby)
    selves, sessions, blocks = Selves(office), Sessions(service.settings, office), Blocks(office)
    keys, apps, users, leaving = Keys(office), Apps(office), AppUsers(office), Leaving(office)
    service.handle(operations.GET_ME, selves.get_me)
    service.handle(operations.CHECK_CREDENTIALS, selves.check_credentials)
    service.handle(operations.UPDATE_ME, selves.update_me)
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
    service.handle(operations.END_APP_GAME, AppGames(office).end)
    service.handle(operations.ACT_FOR, users.act_for)
    service.handle(operations.EXPORT_ME, Exporter(office, keepers).export_me)
    service.handle(operations.DELETE_ME, leaving.delete_me)
    service.handle(operations.SET_BAN, leaving.set_ban)
    service.every(_ERASE_S, Eraser(office, lobby.starter, keepers).sweep)
    service.every(_END_ROTATED_S, keys.end_rotated)
    service.every(_FORGET_S, sessions.forget_idle)
    service.every(_FORGET_S, office.guessing.forget_old)
