"""The directory in which a stack keeps its database, secrets and logs between runs."""

import fcntl
import json
import os
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .error import StackError

_BUS_SETTINGS = ("LANDLORD_NATS_URL", "LANDLORD_NAMESPACE")


@dataclass(frozen=True)
class DataDirectory:
    """The layout of a stack's data directory."""

    path: Path

    @property
    def logs(self) -> Path:
        """The directory of log files."""
        return self.path / "logs"

    def log(self, name: str) -> Path:
        """The log file of one process."""
        return self.logs / f"{name}.log"

    def secret(self, name: str) -> str:
        """A named secret, generated on first use and then kept."""
        file = self.path / "secrets" / name
        if not file.exists():
            write_private(file, secrets.token_hex(32))
        return file.read_text().strip()

    def note_bus(self, environment: Mapping[str, str]) -> None:
        """Save this run's NATS settings, for `landlord admin` to find."""
        settings = {name: environment.get(name, "") for name in _BUS_SETTINGS}
        if credentials := environment.get("LANDLORD_NATS_CREDENTIALS"):
            settings["LANDLORD_NATS_CREDENTIALS"] = str(Path(credentials).absolute())
        write_private(self.path / "bus.json", json.dumps(settings))

    def running_bus(self) -> dict[str, str] | None:
        """The NATS settings of the stack that is running here, or None.

        Those of an earlier run are ignored, since its ports may now be another program's.
        """
        try:
            with (self.path / "up.lock").open() as lock:
                try:
                    fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
                except BlockingIOError:
                    return dict(json.loads((self.path / "bus.json").read_text()))
        except (FileNotFoundError, NotADirectoryError):
            pass
        return None


def default_location() -> Path:
    """The data directory that is used without `--data`."""
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "landlord"


@contextmanager
def claim(path: Path) -> Iterator[DataDirectory]:
    """Create and lock a data directory. Raises `StackError` if it is unwritable or another stack has it.

    The kernel releases the lock however this process ends.
    """
    data = DataDirectory(path.expanduser().resolve())
    try:
        for directory in (data.path, data.logs, data.path / "secrets"):
            directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = (data.path / "up.lock").open("a+")
    except OSError as error:
        raise StackError(f"Cannot keep data in {data.path}: {error.strerror}. Choose another --data.") from None
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            lock.seek(0)
            raise StackError(
                f"Another `landlord up` (pid {lock.read().strip()}) is already using {data.path}. "
                "Stop it, or choose another --data."
            ) from None
        (data.path / "bus.json").unlink(missing_ok=True)
        lock.truncate(0)
        print(os.getpid(), file=lock, flush=True)
        yield data


def write_private(path: Path, text: str) -> None:
    """Atomically write a file that only its owner can read."""
    draft = path.with_name(f"{path.name}.new")
    draft.touch(mode=0o600)
    with draft.open("w") as file:
        print(text, file=file, flush=True)
        os.fsync(file)
    draft.replace(path)
