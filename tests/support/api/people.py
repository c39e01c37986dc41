"""Callers of each kind, who ask over REST or gRPC by the rpc's name."""

import copy
import time
import uuid

import pytest

from tests.support.api.transports import Refused

PASSWORD = "a long walk to the station"
PATIENCE_S = 30


def username():
    return f"u{uuid.uuid4().hex[:20]}"


def holding(client, token, user=None):
    """The same kind of client, with another token or none."""
    other = copy.copy(client)
    other.token, other.user = token, user
    return other


def register(guest, **fields):
    """Make the guest an account. It goes on with the session's access token."""
    guest.username = username()
    guest.session = guest.call("CreateAccount", username=guest.username, password=PASSWORD, **fields)
    guest.guest_token, guest.token = guest.token, guest.session["access_token"]
    return guest


def sign_in(account, password=PASSWORD, **fields):
    return holding(account, None).call("SignIn", username=account.username, password=password, **fields)


def with_key(account, *scopes, **fields):
    made = account.call("CreateApiKey", name="A key", scopes=list(scopes), **fields)
    client = holding(account, made["token"])
    client.key = made["key"]
    return client


def new_app(account):
    made = account.call("CreateApp", name="An app")
    app = holding(account, made["token"])
    app.id, app.key = made["app"]["id"], made["key"]
    return app


def with_token_for(app, user, **fields):
    made = app.call("CreateAppUserToken", user=user, **fields)
    device = holding(app, made["token"])
    device.id, device.expires_at = made["player"]["id"], made["expires_at"]
    return device


def acting_for(app, user):
    return holding(app, app.token, user)


def refused(attempt, *arguments, **fields):
    with pytest.raises(Refused) as raised:
        attempt(*arguments, **fields)
    return raised.value.status, raised.value.code


def is_signed_out(client):
    return refused(client.call, "GetMe") == (401, "bad_token")


def eventually(condition):
    deadline_s = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline_s
        time.sleep(0.05)
