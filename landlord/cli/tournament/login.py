"""`login` and `whoami`."""

import sys
from getpass import getpass
from typing import TYPE_CHECKING

from .connection import connect
from .error import CommandError
from .options import DEFAULT_ACCESS, RETRY_S, Access, Flag

if TYPE_CHECKING:
    from landlord.client import Client


def login(
    *,
    name: str | None = None,
    username: str | None = None,
    new: Flag = False,
    replace: Flag = False,
    access: Access = DEFAULT_ACCESS,
) -> None:
    """Get a token and keep it for the other commands. With --token, keep that one.

    Args:
        name: Become a guest with this name. It needs no password, and the saved token is its only key.
        username: Sign in to this account. The password is asked for, or read from standard input.
        new: Make that account. If you are a guest, it takes over your tournaments.
        replace: Drop the guest's token that is saved for this server, and with it that guest's tournaments.
    """
    from landlord.client import Client

    from .credentials import logins_file, read_logins, save_login

    with connect(access) as session:
        if not (name or username or access.token) or (new and not username):
            raise CommandError("Give --name to be a guest, --username to sign in, or --new --username for an account.")
        url = session.client.url
        saved = read_logins().tokens.get(url)
        guest = saved if saved and _is_guest(url, saved) else None
        if guest and not (new or replace or (guest == access.token and not name and not username)):
            raise CommandError(
                f"You are a guest at {url} already. Keep that guest's tournaments with --new --username NAME, "
                "or give them up with --replace."
            )
        with Client(url, guest if new and not replace else None, retry_s=RETRY_S) as client:
            if username:
                token = _account_key(client, username, name, new)
            else:
                token = client.create_player(name).token if name else str(access.token)
        with Client(url, token, retry_s=RETRY_S) as client:
            me = client.get_me()
        save_login(url, token)
        session.say(me, f"You are {me.name} (player {me.id}) at {url}.", f"The token is kept in {logins_file()}.")


def whoami(*, access: Access = DEFAULT_ACCESS) -> None:
    """Show your name and your player id, which a host needs to make you a co-host."""
    with connect(access) as session:
        me = session.client.get_me()
        session.say(me, f"You are {me.name} (player {me.id}) at {session.client.url}.")


def _is_guest(url: str, token: str) -> bool:
    from landlord.client import ApiError, Client

    with Client(url, token, retry_s=RETRY_S) as client:
        try:
            me = client.get_me()
        except ApiError as error:
            if error.status == 401:
                return False
            raise
    return not (me.username or me.is_app or me.app_id)


def _account_key(client: "Client", username: str, name: str | None, is_new: bool) -> str:
    """Sign in or sign up, and return a new API key.

    A session would not do: two commands that refreshed it at once would revoke it.
    """
    from landlord import v1

    password = _password("Password: ")
    if is_new and sys.stdin.isatty() and _password("Once more: ") != password:
        raise CommandError("The two passwords differ.")
    if is_new:
        client.create_account(username, password, name=name)
    else:
        client.sign_in(username, password)
    key = client.create_api_key("landlord tournament", scopes=[v1.KeyScope.TOURNAMENTS, v1.KeyScope.READ])
    client.sign_out()
    return key.token


def _password(prompt: str) -> str:
    try:
        password = getpass(prompt) if sys.stdin.isatty() else sys.stdin.readline().rstrip("\r\n")
    except (EOFError, UnicodeError):
        password = ""
    if not password:
        raise CommandError("No password was given.")
    return password
