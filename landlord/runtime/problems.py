"""The one exception that crosses the bus: handlers raise it, and their callers catch it."""

from http import HTTPStatus
from typing import Self

from landlord import v1
from landlord.rules.refusal import Refusal

from .logs import log


class ProblemError(Exception):
    """A request has failed with this HTTP status, stable code and sentence for the client."""

    def __init__(self, status: int, code: str, detail: str, retry_after_s: int | None = None) -> None:
        super().__init__(status, code, detail)
        self.status = status
        self.code = code
        self.detail = detail
        self.retry_after_s = retry_after_s

    def __str__(self) -> str:
        return self.detail

    @classmethod
    def from_problem(cls, problem: v1.Problem, retry_after_s: int | None = None) -> Self:
        return cls(problem.status, problem.code, problem.detail, retry_after_s)

    def to_problem(self) -> v1.Problem:
        title = HTTPStatus(self.status).phrase
        return v1.Problem(type="about:blank", title=title, status=self.status, code=self.code, detail=self.detail)


def explain(error: Exception) -> ProblemError:
    """What to tell the caller about an exception. A bug is logged here, and its particulars go no further."""
    if isinstance(error, ProblemError):
        return error
    if isinstance(error, Refusal):
        return ProblemError(error.status, error.code, error.detail)
    log.error("bug", exc_info=error)
    return ProblemError(500, "internal", "The server has failed. Its log has the cause, under this request's id.")


def is_outage(error: Exception) -> bool:
    """Whether the same work may well succeed a moment later."""
    return isinstance(error, ProblemError) and error.status == 503
