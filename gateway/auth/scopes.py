"""Checks an API key's scopes against those that an rpc declares."""

from landlord import errors
from landlord.v1 import KeyScope


def check_scopes(held: list[str], accepted: tuple[KeyScope, ...]) -> None:
    """Raise `ProblemError` unless a token holds an accepted scope. One with no scopes is a person's own, and passes."""
    if not held or any(scope in held for scope in accepted):
        return
    if not accepted:
        raise errors.MISSING_SCOPE_NO_KEY_MAY()
    raise errors.MISSING_SCOPE(needed=accepted[0], held=", ".join(held))
