"""Accounts, sessions, keys, apps, blocks, and a player's say over its own data."""

from collections.abc import Sequence

from landlord.runtime.operations import Accounts, Matchmaking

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
    service.handle(Matchmaking.GET_ME, selves.get_me)
    service.handle(Matchmaking.CHECK_TOKENS, selves.check_credentials)
    service.handle(Accounts.CHECK_CREDENTIALS, selves.check_credentials)
    service.handle(Accounts.UPDATE_ME, selves.update_me)
    service.handle(Accounts.BLOCK_PLAYER, blocks.block)
    service.handle(Accounts.UNBLOCK_PLAYER, blocks.unblock)
    service.handle(Accounts.LIST_BLOCKS, blocks.list)
    service.handle(Accounts.CREATE_ACCOUNT, sessions.create_account)
    service.handle(Accounts.SIGN_IN, sessions.sign_in)
    service.handle(Accounts.REFRESH_SESSION, sessions.refresh)
    service.handle(Accounts.SIGN_OUT, sessions.sign_out)
    service.handle(Accounts.CHANGE_PASSWORD, sessions.change_password)
    service.handle(Accounts.CREATE_KEY, keys.create)
    service.handle(Accounts.LIST_KEYS, keys.list)
    service.handle(Accounts.REVOKE_KEY, keys.revoke)
    service.handle(Accounts.ROTATE_KEY, keys.rotate)
    service.handle(Accounts.CREATE_APP, apps.create)
    service.handle(Accounts.LIST_APPS, apps.list)
    service.handle(Accounts.DELETE_APP, apps.delete)
    service.handle(Accounts.CREATE_USER_TOKEN, users.create_token)
    service.handle(Accounts.LIST_APP_USERS, users.list)
    service.handle(Accounts.REVOKE_USER_TOKENS, users.revoke_tokens)
    service.handle(Accounts.END_APP_GAME, AppGames(office).end)
    service.handle(Accounts.ACT_FOR, users.act_for)
    service.handle(Accounts.EXPORT_ME, Exporter(office, keepers).export_me)
    service.handle(Accounts.DELETE_ME, leaving.delete_me)
    service.handle(Accounts.SET_BAN, leaving.set_ban)
    service.every(_ERASE_S, Eraser(office, lobby.starter, keepers).sweep)
    service.every(_END_ROTATED_S, keys.end_rotated)
    service.every(_FORGET_S, sessions.forget_idle)
    service.every(_FORGET_S, office.guessing.forget_old)
