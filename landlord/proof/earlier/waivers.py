"""Playing a command that today's rules may refuse on grounds that an earlier revision did not have."""

from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from landlord import rules, v1
from landlord.rules.classic.debt import Payment
from landlord.rules.engine.snapshots import copy_of
from landlord.rules.engine.steps import read_agenda, write_agenda
from landlord.rules.gameplay.play import carry_out, consider


def with_waivers(game: rules.Game) -> rules.Game:
    """Return a copy that has forgotten how often each command was sent, and the payments that are still to come."""
    waived = copy_of(game)
    waived.quotas_used, waived.bids_placed, waived.built_at_auction = {}, {}, {}
    waived.agenda = write_agenda([step for step in read_agenda(game.agenda) if not isinstance(step, Payment)])
    waived.loans = [replace(loan, due_lap=game.seats[loan.borrower].laps + 1) for loan in game.loans]
    return waived


def play_with_waivers(
    game: rules.Game, player: str, command: v1.SendCommandRequest, now: datetime, outages: Sequence[rules.Outage] = ()
) -> list[v1.Record]:
    """Like `rules.play`, but the command is judged with the waivers. What it then does is as today."""
    waived = with_waivers(game)
    try:
        caller, plan = consider(waived, player, command)
    except rules.Refusal as refusal:
        if refusal.code != "not_enough_cash" or not rules.is_market(command.action):
            raise
        # A debtor may have paid a merger's fee with cash that is today set against its debt.
        waived.debts = []
        caller, plan = consider(waived, player, command)
    records = carry_out(game, caller, plan.act, now, outages)
    if isinstance(command.action, v1.Admit):
        # The roster is the one thing that a plan changes on the game that it was made for.
        game.roster = waived.roster
    return records
