"""The commands of docs/operating.md, run as they are printed."""

import os
import re
import subprocess
import sys
from pathlib import Path

from .postgres_tools import with_postgres_tools

GUIDE = Path(__file__).parents[3] / "docs/operating.md"


def follow(heading, folder, **variables):
    section = re.search(rf"^### {heading}\n(.*?)^##", GUIDE.read_text(), re.MULTILINE | re.DOTALL)[1]
    (script,) = re.findall(r"```sh\n(.*?)```", section, re.DOTALL)
    environment = with_postgres_tools() | variables
    environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{environment['PATH']}"
    done = subprocess.run(["sh", "-ec", script], cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
