"""`landlord admin` as an operator types it, though in this process, since starting one takes longer than a test."""

import asyncio
import json
from typing import NamedTuple

from landlord.cli.commands import app


class Outcome(NamedTuple):
    status: int
    output: str
    error: str


class Operator:
    def __init__(self, monkeypatch, capsys):
        self._monkeypatch = monkeypatch
        self._capsys = capsys

    def use(self, environment):
        """It needs NATS, and neither the database nor the secret."""
        for name in ("LANDLORD_NATS_URL", "LANDLORD_NAMESPACE"):
            self._monkeypatch.setenv(name, environment[name])

    async def run(self, *words):
        self._capsys.readouterr()
        code = await asyncio.to_thread(_exit_code, ["admin", *map(str, words)])
        output, error = self._capsys.readouterr()
        return Outcome(1, output, code) if isinstance(code, str) else Outcome(code or 0, output, error)

    async def read(self, *words):
        outcome = await self.run(*words)
        assert outcome.status == 0, outcome
        return outcome.output

    async def json(self, *words, status=0):
        outcome = await self.run(*words, "--json")
        assert outcome.status == status, outcome
        # The services in this process log to the same stream.
        (line,) = (line for line in outcome.output.splitlines() if line.startswith("{"))
        return json.loads(line)


def _exit_code(words):
    try:
        app(words)
    except SystemExit as stopped:
        return stopped.code
