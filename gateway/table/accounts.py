"""Players and their credentials."""

from landlord import errors, v1
from landlord.runtime.operations import Accounts, Matchmaking
from landlord.v1.account_service_pb2_grpc import AccountServiceServicer as Sessions
from landlord.v1.app_service_pb2_grpc import AppServiceServicer as Apps
from landlord.v1.app_service_pb2_grpc import AppUserServiceServicer as AppUsers
from landlord.v1.key_service_pb2_grpc import KeyServiceServicer as Keys
from landlord.v1.personal_data_service_pb2_grpc import PersonalDataServiceServicer as Data
from landlord.v1.player_service_pb2_grpc import PlayerServiceServicer as Players

from ..answers import ask, ask_with_links
from ..callers import Caller
from ..desk import Desk
from ..endpoint import Endpoint, Route

_ME = "/v1/players/me"
_BLOCK = "/v1/blocks/{player_id}"
_KEY = "/v1/keys/{key_id}"


async def _create_account(desk: Desk, request: v1.CreateAccountRequest, caller: Caller) -> object:
    """A guest's token with scopes is only lent, as a tournament lends one for a seat, and must not take the guest."""
    if caller.credential and caller.credential.scopes:
        holder = await desk.bus.call(Matchmaking.GET_ME, v1.GetMeRequest(), player=caller.player)
        if not (holder.username or holder.is_app or holder.app_id):
            raise errors.MISSING_SCOPE_GUEST_TOKEN()
    return await ask(Accounts.CREATE_ACCOUNT)(desk, request, caller)


ENDPOINTS = (
    Endpoint(Players.CreatePlayer, ask(Matchmaking.CREATE_PLAYER), Route("POST /v1/players", 201)),
    Endpoint(Players.GetMe, ask(Matchmaking.GET_ME), Route(f"GET {_ME}"), needs_token=True),
    Endpoint(Players.UpdateMe, ask(Accounts.UPDATE_ME), Route(f"PATCH {_ME}"), needs_token=True),
    Endpoint(Players.BlockPlayer, ask(Accounts.BLOCK_PLAYER), Route(f"PUT {_BLOCK}"), needs_token=True),
    Endpoint(Players.UnblockPlayer, ask(Accounts.UNBLOCK_PLAYER), Route(f"DELETE {_BLOCK}"), needs_token=True),
    Endpoint(Players.ListBlocks, ask(Accounts.LIST_BLOCKS), Route("GET /v1/blocks"), needs_token=True),
    Endpoint(Data.ExportMe, ask_with_links(Accounts.EXPORT_ME), Route(f"GET {_ME}/export"), needs_token=True),
    Endpoint(Data.DeleteMe, ask(Accounts.DELETE_ME), Route(f"DELETE {_ME}"), needs_token=True),
    Endpoint(Sessions.CreateAccount, _create_account, Route("POST /v1/accounts", 201)),
    Endpoint(Sessions.SignIn, ask(Accounts.SIGN_IN), Route("POST /v1/sessions", 201)),
    Endpoint(Sessions.RefreshSession, ask(Accounts.REFRESH_SESSION), Route("POST /v1/sessions/refresh")),
    Endpoint(Sessions.SignOut, ask(Accounts.SIGN_OUT), Route("DELETE /v1/sessions"), needs_token=True),
    Endpoint(Sessions.ChangePassword, ask(Accounts.CHANGE_PASSWORD), Route(f"POST {_ME}/password"), needs_token=True),
    Endpoint(Keys.CreateApiKey, ask(Accounts.CREATE_KEY), Route("POST /v1/keys", 201), needs_token=True),
    Endpoint(Keys.ListApiKeys, ask(Accounts.LIST_KEYS), Route("GET /v1/keys"), needs_token=True),
    Endpoint(Keys.RevokeApiKey, ask(Accounts.REVOKE_KEY), Route(f"DELETE {_KEY}"), needs_token=True),
    Endpoint(Keys.RotateApiKey, ask(Accounts.ROTATE_KEY), Route(f"POST {_KEY}/rotate", 201), needs_token=True),
    Endpoint(Apps.CreateApp, ask(Accounts.CREATE_APP), Route("POST /v1/apps", 201), needs_token=True),
    Endpoint(Apps.ListApps, ask(Accounts.LIST_APPS), Route("GET /v1/apps"), needs_token=True),
    Endpoint(Apps.DeleteApp, ask(Accounts.DELETE_APP), Route("DELETE /v1/apps/{app_id}"), needs_token=True),
    Endpoint(
        AppUsers.CreateAppUserToken,
        ask(Accounts.CREATE_USER_TOKEN),
        Route("POST /v1/app/tokens", 201),
        needs_token=True,
    ),
    Endpoint(AppUsers.ListAppUsers, ask(Accounts.LIST_APP_USERS), Route("GET /v1/app/users"), needs_token=True),
    Endpoint(
        AppUsers.RevokeAppUserTokens, ask(Accounts.REVOKE_USER_TOKENS), Route("DELETE /v1/app/tokens"), needs_token=True
    ),
    Endpoint(
        AppUsers.EndAppGame, ask(Accounts.END_APP_GAME), Route("POST /v1/app/games/{game_id}/end"), needs_token=True
    ),
)
