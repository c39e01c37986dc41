"""Finds the services by their package entry points, so that the library never imports one."""

from collections.abc import Callable, Coroutine
from importlib.metadata import entry_points
from typing import Any

_GROUP = "landlord.services"

Serve = Callable[[], Coroutine[Any, Any, None]]


def service_names() -> list[str]:
    """The names of the installed services, the gateway included, sorted."""
    return sorted(entry_points(group=_GROUP).names)


def load_service(name: str) -> Serve:
    """Import a service, and return the coroutine function that runs it. Raises `KeyError` for an unknown name."""
    serve: Serve = entry_points(group=_GROUP)[name].load()
    return serve
