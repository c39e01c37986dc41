"""Finding and fetching programs."""

import os
import subprocess
from pathlib import Path

import pytest
from playwright.async_api import Browser

from landlord.localstack import conda, debian, download_cache, postgres
from landlord.localstack.error import StackError
from landlord.localstack.programs import Need, Program, locate

ABACUS = Need("abacus", advice="Buy one.", conda_spec="abacus", debian_package="abacus")


def script(path: Path, prints: str = "") -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\necho '{prints}'\n")
    path.chmod(0o755)
    return path


class Sources:
    """Stands in for both package sources, and notes which were asked."""

    def __init__(self, monkeypatch: pytest.MonkeyPatch) -> None:
        self.asked: list[str] = []
        self.stocked: set[str] = set()
        monkeypatch.setattr(conda, "fetch", lambda package, root: self._fetch("conda", root / "bin" / package))
        monkeypatch.setattr(debian, "fetch", lambda package, root: self._fetch("debian", root / "usr/sbin" / package))

    def _fetch(self, source: str, path: Path) -> None:
        self.asked.append(source)
        script(path)
        if source not in self.stocked:
            raise StackError(f"{source} broke off half way")


@pytest.fixture
def sources(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> Sources:
    monkeypatch.setattr(download_cache, "location", lambda: tmp_path / "cache")
    return Sources(monkeypatch)


def test_an_installed_program_comes_first(sources: Sources, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    abacus = script(tmp_path / "bin/abacus")
    monkeypatch.setenv("PATH", str(abacus.parent))

    assert locate(ABACUS).path == abacus
    assert sources.asked == []


@pytest.mark.parametrize(("stocked", "asked"), [({"conda", "debian"}, ["conda"]), ({"debian"}, ["conda", "debian"])])
def test_conda_forge_comes_before_debian_and_a_program_is_fetched_once(
    sources: Sources, stocked: set[str], asked: list[str]
) -> None:
    sources.stocked = stocked

    assert locate(ABACUS) == locate(ABACUS)
    assert sources.asked == asked


def test_when_nothing_works_it_says_what_to_install_and_trusts_no_half_fetch(sources: Sources) -> None:
    for _ in range(2):
        with pytest.raises(StackError, match=r"abacus\. Buy one\.\n.*conda broke off.*\n.*debian broke off"):
            locate(ABACUS)


def test_data_is_opened_only_by_the_major_version_that_made_it() -> None:
    program = locate(postgres.need(None))
    banner = subprocess.check_output([program.path, "--version"], env=program.environment, text=True)
    major = banner.split()[2].partition(".")[0]

    assert postgres.need(major).suits(program)
    assert not postgres.need(str(int(major) + 1)).suits(program)


def test_a_postgres_with_no_initdb_beside_it_is_passed_over(tmp_path: Path) -> None:
    wrapper = script(tmp_path / "postgres", prints="postgres (PostgreSQL) 16.1")

    assert not postgres.need(None).suits(Program(wrapper))


@pytest.mark.skipif(os.geteuid() != 0, reason="only root hands Postgres to another user")
def test_root_keeps_no_binaries_where_others_cannot_reach(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    tmp_path.chmod(0o700)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    assert download_cache.location() == Path("/var/cache/landlord")


def test_grpcurl_runs(grpcurl: Path) -> None:
    assert "grpcurl" in subprocess.check_output([grpcurl, "-version"], stderr=subprocess.STDOUT, text=True)


@pytest.mark.timeout(900)  # It may have to be fetched.
@pytest.mark.asyncio(loop_scope="module")
async def test_chromium_draws_text(browser: Browser) -> None:
    page = await browser.new_page()
    await page.set_content("<span>Boardwalk</span>")
    assert await page.locator("span").evaluate("span => span.offsetWidth") > 0
