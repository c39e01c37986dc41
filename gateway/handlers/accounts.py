"""The handler for creating an account, which checks the caller's token before it forwards."""

from landlord import errors, v1
from landlord.runtime import operations

from .. import routes
from ..auth.authentication import Caller
from ..context import Gateway
from .binding import forward, handles


@handles(routes.CREATE_ACCOUNT)
async def create_account(gateway: Gateway, request: v1.CreateAccountRequest, caller: Caller) -> object:
    """Create an account, unless the caller is a guest with a scoped token.

    Such a token is only lent, as a tournament lends one for a seat, and must not be able to take over the guest.
    """
    if caller.credential and caller.credential.scopes:
        holder = await gateway.bus.call(operations.GET_ME, v1.GetMeRequest(), player=caller.player)
        if not (holder.username or holder.is_app or holder.app_id):
            raise errors.MISSING_SCOPE_GUEST_TOKEN()
    return await forward(gateway, operations.CREATE_ACCOUNT, request, caller)
