"""Flagging trades that are far from fair.

A secret trade is not even looked at until its game is over. Any host might be playing, under another name if need be.
"""

from datetime import timedelta

import asyncpg
import msgspec

from landlord import v1
from landlord.runtime.calls import encode
from landlord.runtime.database import Connection
from landlord.runtime.logs import log
from landlord.runtime.operations import Board
from landlord.runtime.problems import is_outage
from landlord.strategy import appraise

from ..lobby import Lobby
from .step import take_step
from .tables import Table

# A trade is flagged when one side loses this much by it, and this share of what it hands over.
LEAST_LOSS = 100
LEAST_SHARE = 0.5

_RETRY = timedelta(seconds=10)
_TRADES_PER_SWEEP = 20

_NOTE = """
    INSERT INTO tournament_trades (game_id, seq, at, offer, due_at)
    VALUES ($1, $2, $3, $4, CASE WHEN NOT $5 THEN now() END)
"""
_CLAIM_DUE = """
    UPDATE tournament_trades trade SET due_at = now() + $1 FROM tournament_tables t
    WHERE t.game_id = trade.game_id AND (trade.game_id, seq) IN (
        SELECT game_id, seq FROM tournament_trades WHERE due_at <= now() ORDER BY due_at LIMIT $2 FOR UPDATE SKIP LOCKED
    )
    RETURNING trade.*, t.tournament, t.id AS table_id, t.entrants
"""
_DONE = "DELETE FROM tournament_trades WHERE game_id = $1 AND seq = $2 RETURNING seq"


async def note_trade(connection: Connection, game_id: str, record: v1.Record, offer: v1.Offer) -> None:
    is_secret = offer.secret or bool(record.secret_to)
    await connection.execute(_NOTE, game_id, record.seq, record.at, encode(offer), is_secret)


async def reveal_trades(connection: Connection, table: Table) -> None:
    query = "UPDATE tournament_trades SET due_at = now() WHERE game_id = $1 AND due_at IS NULL"
    await connection.execute(query, table.game_id)


class Flags:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby

    async def sweep(self) -> None:
        due = await self._lobby.database.fetch(_CLAIM_DUE, _RETRY, _TRADES_PER_SWEEP)
        for trade in sorted(due, key=lambda trade: (trade["at"], trade["seq"])):
            try:
                if flag := await self._weigh(trade):
                    await self._raise(trade["tournament"], flag)
                else:
                    await self._lobby.database.execute(_DONE, trade["game_id"], trade["seq"])
            except Exception as error:
                if is_outage(error):
                    raise
                # It would be first in line at every retry, and keep the others from being appraised.
                log.error("cannot appraise a trade", game=trade["game_id"], seq=trade["seq"], exc_info=error)

    async def _weigh(self, trade: asyncpg.Record) -> v1.TournamentFlag | None:
        offer = msgspec.msgpack.decode(trade["offer"], type=v1.Offer)
        just_before = v1.GetGameRequest(game_id=trade["game_id"], at=trade["seq"] - 1)
        worth = appraise(await self._lobby.service.bus.call(Board.GET_GAME, just_before), offer)
        (least, given, loser), (most, _, winner) = sorted(
            [
                (worth.offerer_gains, worth.offerer_gives, offer.seat),
                (worth.receiver_gains, worth.receiver_gives, offer.to),
            ]
        )
        if -least < max(LEAST_LOSS, LEAST_SHARE * given):
            return None
        return v1.TournamentFlag(
            id=0,
            table_id=trade["table_id"],
            game_id=trade["game_id"],
            seq=trade["seq"],
            at=trade["at"],
            offer=offer,
            favoured=trade["entrants"][winner],
            disfavoured=trade["entrants"][loser],
            favoured_gain=most,
            disfavoured_gain=least,
        )

    async def _raise(self, tournament_id: str, flag: v1.TournamentFlag) -> None:
        async with (
            self._lobby.database.transaction() as connection,
            take_step(self._lobby, connection, tournament_id) as step,
        ):
            if await connection.fetchval(_DONE, flag.game_id, flag.seq) is None:
                return
            query = "SELECT count(*) + 1 FROM tournament_flags WHERE tournament = $1"
            flag.id = await connection.fetchval(query, tournament_id)
            query = "INSERT INTO tournament_flags (tournament, id, flag) VALUES ($1, $2, $3)"
            await connection.execute(query, tournament_id, flag.id, encode(flag))
            text = f"A trade with entrant {flag.disfavoured} is flagged as favouring entrant {flag.favoured}."
            await step.log("trade_flagged", text, entrant=flag.favoured, table=flag.table_id)
