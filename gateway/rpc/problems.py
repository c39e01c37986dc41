"""A problem as a gRPC status."""

from datetime import timedelta
from typing import Any, NoReturn

import grpc
from google.rpc import error_details_pb2, status_pb2  # type: ignore[import-untyped]

from landlord.runtime.problems import ProblemError
from landlord.v1.convert import to_proto

from ..limits import retry_after_s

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
_CODES_BY_CAUSE = {"stale": grpc.StatusCode.ABORTED, "unknown_method": grpc.StatusCode.UNIMPLEMENTED}


async def abort(context: grpc.aio.ServicerContext[Any, Any], problem: ProblemError, request_id: str) -> NoReturn:
    code = _CODES_BY_CAUSE.get(problem.code) or _CODES.get(problem.status, grpc.StatusCode.INTERNAL)
    status = status_pb2.Status(code=code.value[0], message=problem.detail)
    status.details.add().Pack(error_details_pb2.ErrorInfo(reason=problem.code, domain=_DOMAIN))
    status.details.add().Pack(to_proto(problem.to_problem()))
    if wait_s := retry_after_s(problem):
        delay = timedelta(seconds=wait_s)
        status.details.add().Pack(error_details_pb2.RetryInfo(retry_delay=delay))
    trailers = (("grpc-status-details-bin", status.SerializeToString()), ("x-request-id", request_id))
    await context.abort(code, problem.detail, trailers)
