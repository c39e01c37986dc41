"""Postgres's own programs, from beside the server that the tests run."""

import os
import subprocess
from functools import cache

from landlord.localstack import postgres
from landlord.localstack.programs import locate
from tests.support.processes import ambient_environment


@cache
def with_postgres_tools():
    server = locate(postgres.need(None))
    path = os.pathsep.join([str(server.path.resolve().parent), os.environ["PATH"]])
    return {**ambient_environment(), **server.environment, "PATH": path}


def run_tool(*command, given=None):
    done = subprocess.run(command, input=given, env=with_postgres_tools(), capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout
