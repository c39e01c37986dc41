"""The SDK's error type."""

from typing import Any, ClassVar


class ApiError(Exception):
    """A failed request. Act on `code`, and show `detail`.

    `status` is None where the server did not name the cause: `unreachable`, `bad_reply`, and a `malformed` request
    that could not be sent. `request_id` is the idempotency key that a write was sent under.
    """

    _by_code: ClassVar[dict[str, type["ApiError"]]] = {}

    def __new__(cls, code: str, *_: Any, **__: Any) -> "ApiError":
        """Create the error as an instance of its code's subclass."""
        return super().__new__(ApiError.of(code))

    def __init__(self, code: str, detail: str, status: int | None = None, retry_after_s: float | None = None) -> None:
        super().__init__(f"{detail} ({code})")
        self.code = code
        self.detail = detail
        self.status = status
        self.retry_after_s = retry_after_s
        self.request_id: str | None = None

    @staticmethod
    def of(code: str) -> type["ApiError"]:
        """The class of the errors with this code, as in `except ApiError.of("room_full"):`."""
        if code not in ApiError._by_code:
            ApiError._by_code.setdefault(code, type("ApiError", (ApiError,), {"__module__": __package__}))
        return ApiError._by_code[code]

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.code, self.detail), self.__dict__


def _restore(code: str, detail: str) -> ApiError:
    """Unpickle an error. Pickle finds a class by its name, and all the codes' classes share one."""
    return ApiError(code, detail)
