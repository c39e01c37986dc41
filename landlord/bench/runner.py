"""Running scenarios one after another, each on a fresh system, whatever becomes of the last."""

import asyncio
import gc
import resource
from contextlib import nullcontext, suppress

import uvloop

from .run import Findings, Plan, Run
from .scenarios import SCENARIOS, Needs
from .system import own_system

_SETTING_UP_S = 420
# The most loads that any scenario runs, with their warming up and their baselines.
_LOADS = 5


def choose(names: list[str], plan: Plan) -> list[str]:
    """The scenarios that were named, or all that can run. It raises ValueError for one that cannot."""
    for name in names:
        if name not in SCENARIOS:
            raise ValueError(f"There is no scenario called {name!r}. Choose from: {', '.join(SCENARIOS)}.")
        if obstacle := _obstacle(name, plan):
            raise ValueError(obstacle)
    return names or [name for name in SCENARIOS if not _obstacle(name, plan)]


def run(name: str, plan: Plan) -> Findings:
    findings, needs = Findings(name), SCENARIOS[name].needs
    _allow_many_connections()
    is_own = plan.url is None and needs is not Needs.NO_SYSTEM
    # A collection here would be timed as the server's delay.
    gc.disable()
    try:
        with own_system(plan.data, counting=needs is Needs.COUNTED_SYSTEM) if is_own else nullcontext() as system:
            uvloop.run(_in_time(name, Run(plan, findings, system)))
    except Exception as error:
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        findings.troubles.append(f"Cut short by {type(error).__name__}: {str(error) or 'it took too long.'}")
    finally:
        gc.enable()
    return findings


async def _in_time(name: str, run: Run) -> None:
    async with asyncio.timeout(_SETTING_UP_S * max(1, run.plan.scale) + _LOADS * run.seconds):
        await SCENARIOS[name].run(run)


def _obstacle(name: str, plan: Plan) -> str | None:
    if plan.url and SCENARIOS[name].needs is not Needs.API:
        return f"The scenario {name} cannot be run through the API alone. Run it without --url."
    if plan.url and name == "grpc" and not plan.rpc:
        return "The scenario grpc needs --grpc-url beside --url."
    return None


def _allow_many_connections() -> None:
    """The services that are started inherit it."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
