"""Operations on accounts, sessions, keys, apps, blocks and personal data."""

from landlord import v1
from landlord.v1 import accounts_bus, bus

from ..calls import Operation, Reply, Request

REVOCATIONS = "revocations"
"""The subject on which matchmaking publishes a `Revocation`."""

# Passwords are slow to hash on purpose, and take turns.
_WITH_PASSWORD_S = 5.0


def _read(name: str, request: type[Request], reply: type[Reply]) -> Operation[Request, Reply]:
    return Operation("matchmaking", name, request, reply)


def _write(name: str, request: type[Request], reply: type[Reply], timeout_s: float = 2.0) -> Operation[Request, Reply]:
    return Operation("matchmaking", name, request, reply, keyed=True, timeout_s=timeout_s)


class Accounts:
    UPDATE_ME = _write("update_me", v1.UpdateMeRequest, v1.Player)
    BLOCK_PLAYER = _write("block_player", v1.BlockPlayerRequest, v1.PlayerBlock)
    UNBLOCK_PLAYER = _write("unblock_player", v1.UnblockPlayerRequest, v1.PlayerUnblocked)
    LIST_BLOCKS = _read("list_blocks", v1.ListBlocksRequest, v1.PlayerBlockPage)

    CREATE_ACCOUNT = _write("create_account", v1.CreateAccountRequest, v1.SessionTokens, _WITH_PASSWORD_S)
    SIGN_IN = _write("sign_in", v1.SignInRequest, v1.SessionTokens, _WITH_PASSWORD_S)
    REFRESH_SESSION = _write("refresh_session", v1.RefreshSessionRequest, v1.SessionTokens)
    SIGN_OUT = _write("sign_out", v1.SignOutRequest, v1.SessionsEnded)
    CHANGE_PASSWORD = _write("change_password", v1.ChangePasswordRequest, v1.SessionsEnded, _WITH_PASSWORD_S)

    CREATE_KEY = _write("create_key", v1.CreateApiKeyRequest, v1.NewApiKey)
    LIST_KEYS = _read("list_keys", v1.ListApiKeysRequest, v1.ApiKeyPage)
    REVOKE_KEY = _write("revoke_key", v1.RevokeApiKeyRequest, v1.ApiKey)
    ROTATE_KEY = _write("rotate_key", v1.RotateApiKeyRequest, v1.NewApiKey)

    CREATE_APP = _write("create_app", v1.CreateAppRequest, v1.NewApp)
    LIST_APPS = _read("list_apps", v1.ListAppsRequest, v1.AppPage)
    DELETE_APP = _write("delete_app", v1.DeleteAppRequest, v1.App)
    CREATE_USER_TOKEN = _write("create_user_token", v1.CreateAppUserTokenRequest, v1.AppUserToken)
    LIST_APP_USERS = _read("list_app_users", v1.ListAppUsersRequest, v1.AppUserPage)
    REVOKE_USER_TOKENS = _write("revoke_user_tokens", v1.RevokeAppUserTokensRequest, v1.Player)
    END_APP_GAME = _write("end_app_game", v1.EndAppGameRequest, v1.Game, timeout_s=5.0)
    ACT_FOR = Operation("matchmaking", "act_for", accounts_bus.ActForRequest, bus.Credential)

    EXPORT_ME = Operation("matchmaking", "export_me", v1.ExportMeRequest, v1.PersonalData, timeout_s=5.0)
    DELETE_ME = _write("delete_me", v1.DeleteMeRequest, v1.PlayerDeleted, _WITH_PASSWORD_S)

    CHECK_CREDENTIALS = _read("check_credentials", bus.Credentials, bus.Credentials)
    """`CHECK_TOKENS` by a name that a replica which knows only guests will not answer: it would revoke all the rest."""
    SET_BAN = Operation("matchmaking", "set_ban", accounts_bus.SetBanRequest, v1.Player)
    """For the operator. No route leads to it."""
