"""Checking a request for a game against what the rules cannot know: who exists, what is saved, what is allowed."""

from msgspec.structs import replace

from landlord import rules, v1
from landlord.runtime.problems import ProblemError
from landlord.v1.moves import Table

from .accounts.players import unknown_player
from .store import Store


async def arrange(store: Store, request: v1.CreateGameRequest, host: str, *, stakes_allowed: bool) -> Table:
    if not stakes_allowed:
        request = replace(request, rules=without_stakes(request.rules))
    table = rules.arrange(request, host, await saved_rules(store, request.rule_set))
    await _check_people(store, request)
    return table


def without_stakes(changes: v1.RuleChanges | None) -> v1.RuleChanges:
    """A preset or a rule set plays without its stakes, but whoever asks for them by name is told."""
    changes = changes or v1.RuleChanges()
    if changes.stakes:
        raise ProblemError(422, "stakes_off", "The operator of this server has switched `stakes` off.")
    return replace(changes, stakes=False)


async def saved_rules(store: Store, rule_set_id: str | None) -> v1.Rules | None:
    if rule_set_id is None:
        return None
    if (saved := await store.rule_set(rule_set_id)) is None:
        raise ProblemError(422, "unknown_rule_set", f"`rule_set` names {rule_set_id!r}, but no such set is saved.")
    return saved.rules


async def _check_people(store: Store, request: v1.CreateGameRequest) -> None:
    fields = {f"seats[{number}].player": seat.player for number, seat in enumerate(request.seats)}
    named = {field: player for field, player in (fields | {"banker": request.banker}).items() if player}
    known = await store.existing(named.values()) if named else set()
    for field, player in named.items():
        if player not in known:
            raise unknown_player(field, player)
