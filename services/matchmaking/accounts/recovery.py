"""Account recovery: revoking all the access that whoever once held a token could have left behind."""

from collections.abc import Awaitable, Callable

from landlord.runtime.db.pool import Connection

from ..challenges.store import take_back_answers
from ..consents.store import delete_given_by
from ..tournaments.store.entrants import read_replaced_guests
from ..webhooks.store.webhooks import disable_for_review
from .store.api_keys import end_keys_of
from .store.players import end_own_token, lock_with_apps, read_user_ids

OnRecovery = Callable[[Connection, list[str]], Awaitable[None]]
"""Withdraws the standing access that these players have granted. It must change nothing outside the transaction."""

ON_RECOVERY: tuple[OnRecovery, ...] = (disable_for_review, delete_given_by, take_back_answers)


async def shut_out(connection: Connection, player_id: str) -> list[str]:
    """End the guest's tokens, keys, webhooks and consents of a player and its apps, and give the ids to announce.

    Sessions are left to the caller, which may be one of them.
    """
    holders = await lock_with_apps(connection, player_id)
    ended = await end_guest_tokens(connection, player_id) + await end_keys_of(connection, holders)
    users = await read_user_ids(connection, holders)
    for withdraw in ON_RECOVERY:
        await withdraw(connection, holders + users)
    return ended


async def end_guest_tokens(connection: Connection, player_id: str) -> list[str]:
    """End the player's own token and its table tokens, and give their ids. Its link gives a table token again."""
    guests = [player_id, *await read_replaced_guests(connection, player_id)]
    return [token_id for guest in guests for token_id in await end_own_token(connection, guest)]
