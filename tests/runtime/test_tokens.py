from datetime import timedelta

import jwt
import pytest

from landlord.runtime.problems import ProblemError
from landlord.runtime.tokens import Tokens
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
