"""Times that can be written down, but that fall off the calendar once they are turned into UTC."""

from collections.abc import Iterator
from datetime import MAXYEAR, MINYEAR, datetime
from functools import cache

from msgspec import Struct, inspect
from msgspec.structs import asdict

from landlord import errors


def check_times(request: Struct) -> None:
    if _has_times(type(request)) and (path := next(_off_the_calendar(request, ""), None)):
        raise errors.MALFORMED_TIME(path=path.removeprefix("."), first=MINYEAR + 1, last=MAXYEAR - 1)


@cache
def _has_times(kind: type[Struct]) -> bool:
    """Most requests have none, and a move should not pay for the search."""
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


def _off_the_calendar(value: object, path: str) -> Iterator[str]:
    match value:
        case datetime() if value.year in (MINYEAR, MAXYEAR):
            yield path
        case list():
            for index, item in enumerate(value):
                yield from _off_the_calendar(item, f"{path}[{index}]")
        case Struct():
            for name, item in asdict(value).items():
                yield from _off_the_calendar(item, f"{path}.{name}")
