import shutil
from pathlib import Path

import pytest

from tests.support.repository import REPOSITORY


@pytest.fixture
def checkout(tmp_path: Path) -> Path:
    """A copy of what goes into the package, for a test to tamper with."""
    for folder in ("landlord", "services", "gateway"):
        shutil.copytree(REPOSITORY / folder, tmp_path / folder)
    for file in ("pyproject.toml", "README.md", "requirements.lock"):
        shutil.copy(REPOSITORY / file, tmp_path)
    return tmp_path
