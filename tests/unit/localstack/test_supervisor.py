"""Supervision, on shell scripts that misbehave to order."""

import signal
from pathlib import Path

import pytest

from landlord.localstack.child_process import LOG_LIMIT_BYTES, Child
from landlord.localstack.error import StackError
from landlord.localstack.launch import Launch
from landlord.localstack.supervisor import Supervisor, restart_delay_s
from tests.support.up import wait_for


class Script(Child):
    stop_timeout_s = 2

    def __init__(self, directory: Path, name: str, script: str) -> None:
        launch = Launch(["sh", "-c", f'cd "$0"; {script}', directory])
        super().__init__(name, launch, directory / f"{name}.log")

    def is_ready(self) -> bool:
        return self.log.read_text().endswith("ready\n")


IDLE = "echo ready; while :; do sleep 0.05; done"
LAST_WORDS = f"trap 'echo goodbye; exit' TERM; {IDLE}"


def test_restarts_back_off_to_a_limit() -> None:
    assert [restart_delay_s(deaths) for deaths in (1, 2, 3, 6, 7, 100_000)] == [0.25, 0.5, 1, 8, 10, 10]


def test_a_child_that_stumbles_once_is_given_another_try(tmp_path: Path) -> None:
    reports: list[str] = []
    with Supervisor(reports.append) as supervisor:
        supervisor.bring_up([Script(tmp_path, "clumsy", f"mkdir tried 2>/dev/null && exit 3; {IDLE}")])

    assert reports == [f"clumsy exited with status 3; restarting it. See {tmp_path}/clumsy.log"]


def test_a_child_that_never_starts_is_reported_with_its_log_and_the_rest_are_stopped(tmp_path: Path) -> None:
    sound, broken = Script(tmp_path, "sound", IDLE), Script(tmp_path, "broken", "echo no dice; exit 3")

    with pytest.raises(StackError, match=r"broken exited with status 3.*\n  no dice"), Supervisor(print) as supervisor:
        supervisor.bring_up([sound, broken])
    assert not sound.is_running()


def test_children_stop_in_the_opposite_order_even_when_frozen(tmp_path: Path) -> None:
    with Supervisor(print) as supervisor:
        for name in ("database", "service"):
            child = Script(tmp_path, name, f"trap 'echo {name} >> stopped; exit' TERM; {IDLE}")
            supervisor.bring_up([child])
            child.send(signal.SIGSTOP)

    assert (tmp_path / "stopped").read_text().split() == ["service", "database"]


def test_a_child_that_will_not_stop_is_killed(tmp_path: Path) -> None:
    stubborn = Script(tmp_path, "stubborn", f"trap '' TERM; {IDLE}")
    with Supervisor(print) as supervisor:
        supervisor.bring_up([stubborn])

    assert stubborn.trouble() == "stubborn was killed by signal 9"


def test_a_full_log_is_set_aside_and_the_child_writes_on_from_the_start(tmp_path: Path) -> None:
    chatty = Script(tmp_path, "chatty", f"trap 'head -c {LOG_LIMIT_BYTES} /dev/zero; touch full' USR1; {LAST_WORDS}")
    with Supervisor(print) as supervisor:
        supervisor.bring_up([chatty])
        chatty.send(signal.SIGUSR1)
        wait_for((tmp_path / "full").exists)
        supervisor.tend()

    assert chatty.log.read_text() == "goodbye\n"
    assert (tmp_path / "chatty.log.1").stat().st_size > LOG_LIMIT_BYTES
