"""Chooses and runs scenarios. Each gets a fresh system, so that one's failure does not affect the next."""

import asyncio
import gc
import resource
from contextlib import nullcontext, suppress

import uvloop

from .run import Findings, Plan, Run
from .scenarios import SCENARIOS, Needs
from .system import own_system

_SETUP_TIMEOUT_S = 420
# The most loads that any scenario runs, with their warming up and their baselines.
_MAX_LOADS = 5


def choose(names: list[str], plan: Plan) -> list[str]:
    """The scenarios that were named, or all that can run. Raises `ValueError` for one that cannot."""
    for name in names:
        if name not in SCENARIOS:
            raise ValueError(f"There is no scenario called {name!r}. Choose from: {', '.join(SCENARIOS)}.")
        if reason := _why_unavailable(name, plan):
            raise ValueError(reason)
    return names or [name for name in SCENARIOS if not _why_unavailable(name, plan)]


def run(name: str, plan: Plan) -> Findings:
    """Run one scenario. An error or a timeout is recorded in its findings, and not raised."""
    findings, needs = Findings(name), SCENARIOS[name].needs
    _raise_open_files_limit()
    is_own = plan.url is None and needs is not Needs.NO_SYSTEM
    # A collection here would be timed as the server's delay.
    gc.disable()
    try:
        with own_system(plan.data, counting=needs is Needs.COUNTED_SYSTEM) if is_own else nullcontext() as system:
            uvloop.run(_run_with_timeout(name, Run(plan, findings, system)))
    except Exception as error:
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        findings.troubles.append(f"Cut short by {type(error).__name__}: {str(error) or 'it took too long.'}")
    finally:
        gc.enable()
    return findings


async def _run_with_timeout(name: str, run: Run) -> None:
    async with asyncio.timeout(_SETUP_TIMEOUT_S * max(1, run.plan.scale) + _MAX_LOADS * run.seconds):
        await SCENARIOS[name].run(run)


def _why_unavailable(name: str, plan: Plan) -> str | None:
    if plan.url and SCENARIOS[name].needs is not Needs.API:
        return f"The scenario {name} cannot be run through the API alone. Run it without --url."
    if plan.url and name == "grpc" and not plan.rpc:
        return "The scenario grpc needs --grpc-url beside --url."
    return None


def _raise_open_files_limit() -> None:
    """Raise the limit on open files to its maximum. The services that are started inherit it."""
    _, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard_limit, hard_limit))
