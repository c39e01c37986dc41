"""What hosts do to a tournament as a whole."""

import msgspec

from landlord import errors, rules, v1
from landlord.pairing import SMALLEST_TABLE
from landlord.runtime.calls import encode
from landlord.runtime.database import Connection
from landlord.runtime.ids import new_id
from landlord.runtime.limits import Limits
from landlord.scoring import digest

from ..accounts.credentials import lock_player
from ..accounts.players import read_if_present, unknown_player
from . import progress
from .entrants import find_entrants
from .places import move_up, roll_call
from .reading import present
from .rounds import claim_seating
from .standings import count
from .step import Step
from .tables import find_tables, present_tables
from .tournament import Status, Tournament, as_json

Chosen = tuple[v1.TournamentSettings, v1.Rules]
"""Completed settings, and the rules that they come to."""


async def insert_tournament(connection: Connection, limits: Limits, host: str, name: str, chosen: Chosen) -> str:
    rules.check_name(name)
    # The lock makes one player's requests count their tournaments in turn.
    await lock_player(connection, host)
    live = "SELECT count(*) FROM tournaments WHERE host = $1 AND ended_at IS NULL"
    if await connection.fetchval(live, host) >= (most := limits.tournaments_per_host):
        raise errors.TOO_MANY_TOURNAMENTS(most=most)
    tournament_id = new_id()
    query = "INSERT INTO tournaments (id, name, host, lot, settings, rules) VALUES ($1, $2, $3, $4, $5, $6)"
    await connection.execute(query, tournament_id, name, host, new_id(), *map(as_json, chosen))
    return tournament_id


async def open_up(step: Step) -> v1.Tournament:
    _check_start(step, step.tournament.settings)
    await step.log("created", "The tournament is open.")
    await progress.look_ahead(step)
    return await _show(step)


async def update(step: Step, name: str | None, chosen: Chosen | None) -> v1.Tournament:
    tournament = step.tournament
    tournament.require_host(step.by)
    tournament.require_open_to_correction()
    if name is not None and name != tournament.name:
        rules.check_name(name)
        tournament.name = name
        await step.log("renamed", "The tournament has a new name.")
    if chosen and (changes := _changes(tournament.settings, chosen[0])):
        _check_stages(tournament, chosen[0].stages)
        if chosen[0].schedule[:1] != tournament.settings.schedule[:1]:
            _check_start(step, chosen[0])
        tournament.settings, tournament.rules = chosen
        await step.log("settings_changed", changes)
        await move_up(step)
        await progress.look_ahead(step)
    return await _show(step)


async def call_round(step: Step, request: v1.StartTournamentRoundRequest) -> v1.TournamentRound:
    tournament = step.tournament
    tournament.require_host(step.by)
    if request.round not in (None, coming := tournament.round + 1):
        raise errors.STALE_ROUND(coming=coming, round=request.round)
    tournament.require_between_rounds()
    if len(roll_call(tournament, await find_entrants(step.connection, tournament.id))) < SMALLEST_TABLE:
        who = "have checked in" if tournament.settings.check_in and not tournament.round else "are in"
        raise errors.TOO_FEW_ENTRANTS(smallest_table=SMALLEST_TABLE, who=who)
    tournament.called, tournament.next_round_at = True, step.now
    await claim_seating(step)
    await step.log("round_called", f"Round {coming} is called.")
    assert tournament.next_stage is not None
    return v1.TournamentRound(round=coming, stage=tournament.next_stage)


async def finish(step: Step, request: v1.FinishTournamentRequest) -> v1.Tournament:
    step.tournament.require_host(step.by)
    step.tournament.require_between_rounds()
    if not step.tournament.round:
        raise errors.NOT_STARTED()
    await progress.finish(step, "A host has ended it early.", request.reason)
    return await _show(step)


async def certify(step: Step, _: v1.CertifyTournamentRequest) -> v1.Tournament:
    tournament = step.tournament
    tournament.require_host(step.by)
    tournament.require_open_to_correction()
    if tournament.status is not Status.FINISHED:
        raise errors.NOT_FINISHED_CERTIFY()
    tables = await present_tables(step.connection, tournament, await find_tables(step.connection, tournament.id))
    scores = await count(step.connection, tournament)
    tournament.status, tournament.certified_at = Status.CERTIFIED, step.now
    tournament.final_scores, tournament.digest = encode(scores), digest(tournament.id, tables, scores)
    await step.log("certified", f"The result is certified, with the digest {tournament.digest}.")
    return await _show(step)


async def cancel(step: Step, request: v1.CancelTournamentRequest) -> v1.Tournament:
    step.tournament.require_the_host(step.by)
    step.tournament.require_live()
    await progress.cancel(step, "The host has called it off.", request.reason)
    return await _show(step)


async def add_cohost(limits: Limits, step: Step, request: v1.AddTournamentCohostRequest) -> v1.Tournament:
    tournament = step.tournament
    tournament.require_the_host(step.by)
    if (player := await read_if_present(step.connection, request.player)) is None:
        raise unknown_player("player", request.player)
    if player.id in tournament.hosts:
        raise errors.ALREADY_HOST_OF_TOURNAMENT()
    if len(tournament.cohosts) >= limits.cohosts:
        raise errors.TOO_MANY_COHOSTS(cohosts=limits.cohosts)
    await step.require_consent([player], "Ask them to run `landlord tournament consent` with your id.")
    tournament.cohosts.append(player.id)
    await step.log("cohost_added", f"Player {player.id} is a co-host.")
    return await _show(step)


async def remove_cohost(step: Step, request: v1.RemoveTournamentCohostRequest) -> v1.Tournament:
    tournament = step.tournament
    if step.by != request.player_id:
        tournament.require_the_host(step.by)
    if request.player_id not in tournament.cohosts:
        raise errors.NO_SUCH_COHOST(player_id=request.player_id)
    tournament.cohosts.remove(request.player_id)
    await step.log("cohost_removed", f"Player {request.player_id} is no longer a co-host.")
    return await _show(step)


async def _show(step: Step) -> v1.Tournament:
    return await present(step.connection, step.tournament, step.by)


def _check_start(step: Step, settings: v1.TournamentSettings) -> None:
    """A slip in the date would start the tournament at once, or cancel it for want of entrants."""
    if not step.tournament.round and settings.schedule and settings.schedule[0] <= step.now:
        raise errors.BAD_SETTINGS_SCHEDULE(now=step.now)


def _check_stages(tournament: Tournament, stages: list[v1.TournamentStage]) -> None:
    """What has been played stays as it was. The stage in play may get more rounds, or fewer."""
    for number, begun in enumerate(tournament.settings.stages[: tournament.stage], 1):
        new = stages[number - 1] if number <= len(stages) else None
        in_play = number == tournament.stage and tournament.is_live
        if new and in_play and (new.rounds or tournament.stage_round) >= tournament.stage_round:
            new = msgspec.structs.replace(new, rounds=begun.rounds)
        if new != begun:
            raise errors.STAGE_BEGUN(number=number)
    if stages != tournament.settings.stages:
        tournament.require_live()


def _changes(old: v1.TournamentSettings, new: v1.TournamentSettings) -> str:
    changed = [name for name in old.__struct_fields__ if getattr(old, name) != getattr(new, name)]
    return " ".join(f"`{name}` goes from {_brief(old, name)} to {_brief(new, name)}." for name in changed)


def _brief(settings: v1.TournamentSettings, name: str) -> str:
    value = msgspec.to_builtins(getattr(settings, name))
    if isinstance(value, dict):
        value = {option: setting for option, setting in value.items() if setting is not None}
    return as_json(value)
