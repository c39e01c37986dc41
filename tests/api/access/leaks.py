"""Looking for secrets in replies and in the services' logs."""

import asyncio
import base64
import re
from contextlib import ExitStack
from urllib.parse import urlsplit

import asyncpg

from tests.support.api.people import PASSWORD

NEW_PASSWORD = "a short run for the bus"
# Tokens of every kind, keys and tickets are all signed in one form.
SIGNED = re.compile(r"eyJ[\w-]+\.eyJ[\w-]+")
WEBHOOK_SECRET = re.compile(r"whsec_\S")


class Leaks(ExitStack):
    def __init__(self, cluster):
        super().__init__()
        settings = cluster.environment
        passwords = [urlsplit(settings[f"LANDLORD_{name}_URL"]).password for name in ("DATABASE", "NATS")]
        self.never_shown = {settings["LANDLORD_SECRET"], *passwords, PASSWORD, NEW_PASSWORD, "$argon2"}
        self.join_codes = set()
        self._cluster = cluster
        self._read_to = {}
        self._run = self.enter_context(asyncio.Runner(loop_factory=asyncio.new_event_loop)).run
        self._database = self._run(asyncpg.connect(settings["LANDLORD_DATABASE_URL"]))
        self.callback(lambda: self._run(self._database.close()))

    def seeds(self):
        """The start of each game's seed, in every form that it might be written in."""
        seeds = [row["seed"][:12] for row in self._run(self._database.fetch("SELECT seed FROM board.games"))]
        return {form for seed in seeds for form in (seed.hex(), base64.b64encode(seed).decode(), repr(seed)[2:-1])}

    def in_logs(self):
        """What the services have written since this was last asked."""
        written = ""
        for replica in self._cluster.replicas:
            with replica.log.open("rb") as log:
                log.seek(self._read_to.get(replica.log, 0))
                written += log.read().decode(errors="replace")
                self._read_to[replica.log] = log.tell()
        assert written
        return self.in_text(written)

    def in_text(self, written):
        found = [secret for secret in (*self.never_shown, *self.join_codes, *self.seeds()) if secret in written]
        return found + SIGNED.findall(written) + WEBHOOK_SECRET.findall(written)

    def in_reply(self, text, seeds):
        """The kinds of secret that it holds."""
        kinds = {
            "never shown": any(secret in text for secret in self.never_shown),
            "token": SIGNED.search(text),
            "webhook secret": WEBHOOK_SECRET.search(text),
            "join link": any(code in text for code in self.join_codes),
            "seed": any(seed in text for seed in seeds),
        }
        return {kind for kind, found in kinds.items() if found}
