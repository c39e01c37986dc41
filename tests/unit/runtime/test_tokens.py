from datetime import timedelta

import jwt
import pytest

from landlord.errors import ProblemError
from landlord.runtime.clock import clock
from landlord.runtime.settings import Settings
from landlord.runtime.tokens import Tokens, from_now
from landlord.v1.bus import Credential

ADA = Credential(player="ada", token_id="first")
TOKENS = Tokens("s" * 32)


def test_a_token_is_good_on_every_replica_and_the_same_when_issued_again() -> None:
    replica = Tokens("s" * 32)
    assert replica.verify(TOKENS.issue(ADA)) == ADA
    assert replica.issue(ADA) == TOKENS.issue(ADA)


@pytest.mark.parametrize(
    "token",
    [
        pytest.param("", id="empty"),
        pytest.param("a.b.c", id="nonsense"),
        pytest.param("\ud800", id="not text"),
        pytest.param(Tokens("t" * 32).issue(ADA), id="foreign"),
        pytest.param(jwt.encode({"sub": "ada", "jti": "first", "aud": "token"}, "", "none"), id="unsigned"),
        pytest.param(TOKENS.issue_ticket(ADA, "game", timedelta(days=1)).ticket, id="a ticket"),
    ],
)
def test_anything_else_is_not_a_token(token: str) -> None:
    with pytest.raises(ProblemError) as raised:
        TOKENS.verify(token)
    assert (raised.value.status, raised.value.code) == (401, "bad_token")


def test_a_ticket_is_good_for_one_game() -> None:
    ticket = TOKENS.issue_ticket(ADA, "game").ticket
    assert TOKENS.verify_ticket(ticket, "game") == ADA
    with pytest.raises(ProblemError, match="another game"):
        TOKENS.verify_ticket(ticket, "other")


def test_a_ticket_expires() -> None:
    with pytest.raises(ProblemError, match="expired"):
        TOKENS.verify_ticket(TOKENS.issue_ticket(ADA, "game", timedelta(seconds=-1)).ticket, "game")


def test_a_token_is_not_a_ticket() -> None:
    with pytest.raises(ProblemError, match="not a ticket"):
        TOKENS.verify_ticket(TOKENS.issue(ADA), "game")


def test_a_token_that_has_been_verified_before_still_expires(monkeypatch: pytest.MonkeyPatch) -> None:
    expires_at = from_now(timedelta(hours=1))
    token = TOKENS.issue(ADA, expires_at)
    assert TOKENS.verify(token) == ADA
    monkeypatch.setattr(clock, "now_s", expires_at.timestamp)
    with pytest.raises(ProblemError, match="expired"):
        TOKENS.verify(token)
    assert TOKENS.verify(TOKENS.issue(ADA)) == ADA


def test_a_guests_token_is_what_it_always_was_and_no_other_passes_for_one() -> None:
    assert TOKENS.issue(ADA) == jwt.encode({"sub": "ada", "jti": "first", "aud": "token"}, "s" * 32, "HS256")
    key = Credential(player="ada", token_id="key", scopes=["read"])
    for token in (TOKENS.issue(key), TOKENS.issue(ADA, from_now(timedelta(hours=1)))):
        with pytest.raises(jwt.InvalidAudienceError):
            jwt.decode(token, "s" * 32, ["HS256"], audience="token")


def test_an_old_secret_verifies_but_no_longer_signs() -> None:
    settings = Settings({"LANDLORD_SECRET": "n" * 32, "LANDLORD_OLD_SECRETS": f"{'r' * 32}, {'s' * 32}"})
    rotated = Tokens(settings.secret, *settings.old_secrets)
    assert rotated.verify(TOKENS.issue(ADA)) == ADA
    assert rotated.verify_refresh(TOKENS.issue_refresh(ADA, 3)) == (ADA, 3)
    assert rotated.issue(ADA) == Tokens("n" * 32).issue(ADA)
