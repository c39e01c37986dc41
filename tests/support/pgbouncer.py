"""A real PgBouncer in front of one of the tests' databases."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from landlord.localstack.child_process import Child
from landlord.localstack.launch import Launch, Owner
from landlord.localstack.ports import LOOPBACK, free_port
from landlord.localstack.programs import Need, locate

PGBOUNCER = Need("pgbouncer", advice="Install PgBouncer.", debian_package="pgbouncer")
_NOBODY = Owner(65534, 65534)


class _PgBouncer(Child):
    def is_ready(self) -> bool:
        return "process up" in self.log.read_text()


@contextmanager
def pgbouncer(url: str, **settings: str) -> Iterator[str]:
    """Gives the URL of the same database by way of the pooler."""
    program, server, port = locate(PGBOUNCER), urlsplit(url), free_port()
    with tempfile.TemporaryDirectory(prefix="landlord-pgbouncer-") as directory:
        folder = Path(directory)
        (folder / "users").write_text(f'"{server.username}" "{server.password}"\n')
        options = {"listen_addr": LOOPBACK, "listen_port": port, "unix_socket_dir": ""}
        options |= {"auth_type": "scram-sha-256", "auth_file": folder / "users", **settings}
        lines = ["[databases]", f"{server.path[1:]} = host={LOOPBACK} port={server.port}", "[pgbouncer]"]
        lines += [f"{name} = {value}" for name, value in options.items()]
        (folder / "pgbouncer.ini").write_text("\n".join(lines) + "\n")
        # It refuses to run as root.
        if owner := _NOBODY if os.geteuid() == 0 else None:
            for path in (folder, *folder.iterdir()):
                os.chown(path, *owner)
        launch = Launch([program.path, folder / "pgbouncer.ini"], program.environment, owner)
        pooler = _PgBouncer("pgbouncer", launch, folder / "log")
        pooler.start()
        try:
            pooler.wait_ready()
            yield url.replace(f":{server.port}/", f":{port}/")
        finally:
            pooler.kill()
