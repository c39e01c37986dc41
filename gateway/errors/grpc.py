"""Errors as gRPC statuses, with the RFC 9457 problem in their details."""

from datetime import timedelta
from functools import lru_cache
from typing import Any, NoReturn

import grpc
from google.rpc import error_details_pb2, status_pb2  # type: ignore[import-untyped]

from landlord.errors import ProblemError
from landlord.v1.convert import to_proto

from .retry import retry_after_s

_DOMAIN = "landlord"
_CODES = {
    400: grpc.StatusCode.INVALID_ARGUMENT,
    401: grpc.StatusCode.UNAUTHENTICATED,
    403: grpc.StatusCode.PERMISSION_DENIED,
    404: grpc.StatusCode.NOT_FOUND,
    408: grpc.StatusCode.DEADLINE_EXCEEDED,
    409: grpc.StatusCode.FAILED_PRECONDITION,
    413: grpc.StatusCode.RESOURCE_EXHAUSTED,
    422: grpc.StatusCode.INVALID_ARGUMENT,
    429: grpc.StatusCode.RESOURCE_EXHAUSTED,
    503: grpc.StatusCode.UNAVAILABLE,
}
# Where gRPC draws a finer line than HTTP does.
_CODES_BY_ERROR_CODE = {"stale": grpc.StatusCode.ABORTED, "unknown_method": grpc.StatusCode.UNIMPLEMENTED}
# A client fails a call whose trailers pass 8 KB, and they hold the detail three times, escaped or in base64.
_MAX_DETAIL_BYTES = 1000


async def abort(context: grpc.aio.ServicerContext[Any, Any], problem: ProblemError, request_id: str) -> NoReturn:
    """End a call with a problem's status."""
    detail = problem.detail.encode(errors="replace")[:_MAX_DETAIL_BYTES].decode(errors="ignore")
    code, status = _encode_status(problem.status, problem.code, detail, problem.retry_after_s)
    await context.abort(code, detail, (("grpc-status-details-bin", status), ("x-request-id", request_id)))


# Under a flood, most calls get the same error.
@lru_cache(64)
def _encode_status(http_status: int, error_code: str, detail: str, wait_s: int | None) -> tuple[grpc.StatusCode, bytes]:
    problem = ProblemError(http_status, error_code, detail, wait_s)
    code = _CODES_BY_ERROR_CODE.get(problem.code) or _CODES.get(problem.status, grpc.StatusCode.INTERNAL)
    status = status_pb2.Status(code=code.value[0], message=problem.detail)
    status.details.add().Pack(error_details_pb2.ErrorInfo(reason=problem.code, domain=_DOMAIN))
    status.details.add().Pack(to_proto(problem.to_problem()))
    if wait_s := retry_after_s(problem):
        delay = timedelta(seconds=wait_s)
        status.details.add().Pack(error_details_pb2.RetryInfo(retry_delay=delay))
    return code, status.SerializeToString()
