"""Find a program: installed, else fetched earlier, else from conda-forge, else from the distribution."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from . import conda, debian, download_cache
from .error import StackError

Progress = Callable[[str], AbstractContextManager[object]]
"""Shows a message for as long as something slow is going on."""

_BINARY_DIRECTORIES = ("bin", "usr/lib/postgresql/*/bin", "usr/lib/chromium", "usr/sbin", "usr/bin")


@dataclass(frozen=True)
class Program:
    """An executable, and the environment variables that it needs."""

    path: Path
    environment: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Need:
    """A required program: its packages, a test of whether a copy suits, and advice for when none is found."""

    program: str
    advice: str
    conda_spec: str | None = None
    debian_package: str | None = None
    version: str | None = None
    suits: Callable[[Program], bool] = lambda _: True

    @property
    def label(self) -> str:
        """The program's name, with its version if one is required."""
        return f"{self.program}-{self.version}" if self.version else self.program


def locate(need: Need, progress: Progress = nullcontext) -> Program:
    """Find a suitable copy, installed or cached, or else fetch one. Raises `StackError`."""
    candidates = [
        *installed(need),
        *(program for root in download_cache.entries(need.program) for program in _within(root, need)),
    ]
    return next(filter(need.suits, candidates), None) or fetch(need, progress)


def installed(need: Need) -> Iterator[Program]:
    """Every copy on the PATH or in the system's usual directories."""
    directories = [Path(directory) for directory in os.get_exec_path()]
    directories += [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), Path("/usr/sbin")]
    for directory in directories:
        if os.access(directory / need.program, os.X_OK):
            yield Program((directory / need.program).absolute())


def fetch(need: Need, progress: Progress = nullcontext) -> Program:
    """Download a program from conda-forge, or failing that with apt. Raises `StackError` if neither works."""
    sources = (("conda-forge", conda.fetch, need.conda_spec), ("apt", debian.fetch, need.debian_package))
    failures = []
    for source, fetch_into, package in sources:
        if package is None:
            continue
        try:
            with progress(f"Fetching {need.label} from {source}"):
                root = download_cache.fill(source, need.label, partial(fetch_into, package))
        except (StackError, OSError) as error:
            failures.append(f"From {source}: {error}")
            continue
        if program := next(filter(need.suits, _within(root, need)), None):
            return program
        failures.append(f"From {source}: what was fetched into {root} does not run here")
    raise StackError("\n".join([f"Cannot find or fetch {need.label}. {need.advice}", *failures]))


def _within(root: Path, need: Need) -> Iterator[Program]:
    libraries = debian.library_path(root)
    for directory in _BINARY_DIRECTORIES:
        for path in root.glob(f"{directory}/{need.program}"):
            yield Program(path, {"LD_LIBRARY_PATH": libraries} if libraries else {})
