"""Checks an API key's scopes against those that an rpc declares."""

from landlord import errors
from landlord.v1 import KeyScope


def check_scopes(held: list[str], enough: tuple[KeyScope, ...]) -> None:
    """A token with no scopes is a person's own."""
    if not held or any(scope in held for scope in enough):
        return
    if not enough:
        raise errors.MISSING_SCOPE_NO_KEY_MAY()
    raise errors.MISSING_SCOPE(needed=enough[0], held=", ".join(held))
