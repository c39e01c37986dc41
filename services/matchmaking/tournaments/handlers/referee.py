"""Handlers for what hosts do to one table."""

from datetime import timedelta

from landlord import errors, v1
from landlord.runtime import operations
from landlord.tournaments.scoring import normal_ranks

from ..progress import end_game, record_result
from ..store.tables import Table, read_table, save_table
from ..transaction import TournamentTransaction
from ..views import present_tables
from .base import TournamentHandlers, handles_in_transaction, require_reason

# A pause puts off the table's limit, but a forgotten one must not hold up the round for ever.
LONGEST_PAUSE = timedelta(days=1)


class RefereeHandlers(TournamentHandlers):
    """A referee's actions. Commands to the game go through `RefereeOutbox`."""

    @handles_in_transaction(operations.PAUSE_TOURNAMENT_TABLE)
    async def pause(
        self, transaction: TournamentTransaction, request: v1.PauseTournamentTableRequest
    ) -> v1.TournamentTable:
        """Pause a table's game."""
        table, game_id = await _in_play(transaction, request.table_id)
        if table.paused_at:
            raise errors.PAUSED_TABLE(label=table.label)
        table.paused_at = transaction.now
        await _put_off(transaction, table, LONGEST_PAUSE)
        await transaction.order(game_id, v1.Pause())
        await transaction.log("table_paused", f"{table.label} is paused.", table=table.id, reason=request.reason)
        return await _show(transaction, table)

    @handles_in_transaction(operations.RESUME_TOURNAMENT_TABLE)
    async def resume(
        self, transaction: TournamentTransaction, request: v1.ResumeTournamentTableRequest
    ) -> v1.TournamentTable:
        """Resume a paused game."""
        table, game_id = await _in_play(transaction, request.table_id)
        if table.paused_at is None:
            raise errors.NOT_PAUSED_TABLE(label=table.label)
        paused_for, table.paused_at = transaction.now - table.paused_at, None
        await _put_off(transaction, table, paused_for - LONGEST_PAUSE)
        await transaction.order(game_id, v1.Resume())
        await transaction.log("table_resumed", f"{table.label} goes on.", table=table.id)
        return await _show(transaction, table)

    @handles_in_transaction(operations.ADD_TOURNAMENT_TIME)
    async def add_time(
        self, transaction: TournamentTransaction, request: v1.AddTournamentTimeRequest
    ) -> v1.TournamentTable:
        """Add time to a table's game, or to one entrant's clock."""
        table, game_id = await _in_play(transaction, request.table_id)
        seconds, entrant = request.seconds, request.entrant_id
        if entrant is None:
            action = v1.AddTime(game_s=seconds) if table.timed else v1.AddTime(seat_s=seconds)
        elif entrant in table.entrants:
            action = v1.AddTime(seat_s=seconds, target=table.entrants.index(entrant))
        else:
            raise errors.NOT_AT_TABLE(entrant=entrant)
        await _put_off(transaction, table, timedelta(seconds=seconds))
        await transaction.order(game_id, action)
        text = f"{f'Entrant {entrant}' if entrant else table.label} gets {seconds} seconds more."
        await transaction.log("time_added", text, entrant=entrant, table=table.id, reason=request.reason)
        return await _show(transaction, table)

    @handles_in_transaction(operations.END_TOURNAMENT_TABLE)
    async def end(
        self, transaction: TournamentTransaction, request: v1.EndTournamentTableRequest
    ) -> v1.TournamentTable:
        """End a table's game as it stands."""
        table, _ = await _in_play(transaction, request.table_id)
        await end_game(transaction, table)
        await transaction.log(
            "table_ended", f"{table.label} is ended as it stands.", table=table.id, reason=request.reason
        )
        return await _show(transaction, table)

    @handles_in_transaction(operations.SET_TOURNAMENT_RESULT)
    async def set_result(
        self, transaction: TournamentTransaction, request: v1.SetTournamentResultRequest
    ) -> v1.TournamentTable:
        """Enter or correct a table's result."""
        transaction.tournament.require_host(transaction.by)
        transaction.tournament.require_open_to_correction()
        table = await read_table(transaction, request.table_id)
        if sorted(placing.entrant_id for placing in request.placings) != sorted(table.entrants):
            seated = ", ".join(map(str, table.entrants))
            raise errors.BAD_RESULT(seated=seated)
        if table.source or table.game_id:
            require_reason(request.reason, "A correction" if table.source else "A result in place of a game's")
        placings = sorted(request.placings, key=lambda placing: table.entrants.index(placing.entrant_id))
        ranks = normal_ranks([placing.rank for placing in placings])
        before = table.worths or [0] * len(placings)
        worths = [old if new.worth is None else new.worth for new, old in zip(placings, before, strict=True)]
        text = f"{table.label} has the result: {_in_words(table, ranks, worths)}."
        source = v1.TournamentResultSource.ENTERED
        if table.ranks:
            source, text = (
                v1.TournamentResultSource.CORRECTED,
                f"{text} It was: {_in_words(table, table.ranks, before)}.",
            )
        await transaction.log(f"result_{source}", text, table=table.id, reason=request.reason)
        await end_game(transaction, table)
        await record_result(transaction, table, source, ranks, worths)
        return await _show(transaction, table)


async def _in_play(transaction: TournamentTransaction, table_id: int) -> tuple[Table, str]:
    transaction.tournament.require_host(transaction.by)
    table = await read_table(transaction, table_id)
    if (game_id := table.game_in_play) is None:
        why = "Its game is over." if table.game_id else "It is a real board."
        raise errors.NO_GAME_IN_PLAY(label=table.label, why=why)
    return table, game_id


async def _put_off(transaction: TournamentTransaction, table: Table, by: timedelta) -> None:
    assert table.closes_at is not None
    table.closes_at += by
    await save_table(transaction, table)


async def _show(transaction: TournamentTransaction, table: Table) -> v1.TournamentTable:
    return (await present_tables(transaction.connection, transaction.tournament, [table]))[0]


def _in_words(table: Table, ranks: list[int], worths: list[int]) -> str:
    placed = sorted(zip(ranks, table.entrants, worths, strict=True))
    return ", ".join(f"{rank}. entrant {entrant} (worth {worth})" for rank, entrant, worth in placed)
