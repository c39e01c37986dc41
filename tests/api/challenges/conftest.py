import pytest

from .people import Person


def _guest(name):
    return pytest.fixture(lambda server: Person(server, name), name=name.lower())


ada, bob, cy = map(_guest, ("Ada", "Bob", "Cy"))
