"""Refuses timestamps in the first and last years of the calendar, which can overflow when converted to UTC."""

from collections.abc import Iterator
from datetime import MAXYEAR, MINYEAR, datetime
from functools import cache

from msgspec import Struct, inspect
from msgspec.structs import asdict

from landlord import errors


def check_times(request: Struct) -> None:
    """Raise `ProblemError` if any timestamp in a request is out of range."""
    if _has_times(type(request)) and (path := next(_out_of_range(request, ""), None)):
        raise errors.MALFORMED_TIME(path=path.removeprefix("."), first=MINYEAR + 1, last=MAXYEAR - 1)


@cache
def _has_times(kind: type[Struct]) -> bool:
    """Whether a request type has any timestamp. Most have none, and a move should not pay for the search."""
    return _holds_a_time(inspect.type_info(kind))


def _holds_a_time(shape: inspect.Type) -> bool:
    match shape:
        case inspect.Metadata(type=inner) | inspect.ListType(item_type=inner):
            return _holds_a_time(inner)
        case inspect.UnionType(types=members):
            return any(map(_holds_a_time, members))
        case inspect.StructType(fields=fields):
            return any(_holds_a_time(field.type) for field in fields)
    return isinstance(shape, inspect.DateTimeType)


def _out_of_range(value: object, path: str) -> Iterator[str]:
    match value:
        case datetime() if value.year in (MINYEAR, MAXYEAR):
            yield path
        case list():
            for index, item in enumerate(value):
                yield from _out_of_range(item, f"{path}[{index}]")
        case Struct():
            for name, item in asdict(value).items():
                yield from _out_of_range(item, f"{path}.{name}")
