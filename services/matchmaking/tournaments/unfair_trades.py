"""Flagging trades that are far from fair.

A secret trade is not even looked at until its game is over. Any host might be playing, under another name if need be.
"""

from datetime import timedelta

import asyncpg
import msgspec

from landlord import v1
from landlord.runtime.bus.messages import encode
from landlord.runtime.db.pool import Connection
from landlord.runtime.logs import log
from landlord.runtime.problems import is_outage

from ..context import Context
from ..trade_fairness import MIN_FLAGGED_LOSS, Gift, gift_in, read_game_before
from .tables import Table
from .transaction import take_step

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
_ADD_GIFT = """
    INSERT INTO tournament_gifts (game_id, giver, receiver, loss) VALUES ($1, $2, $3, $4)
    ON CONFLICT (game_id, giver, receiver) DO UPDATE SET loss = tournament_gifts.loss + excluded.loss RETURNING loss
"""
_CLEAR_GIFTS = "DELETE FROM tournament_gifts WHERE game_id = $1 AND giver = $2 AND receiver = $3"


async def note_trade(connection: Connection, game_id: str, record: v1.Record, offer: v1.Offer) -> None:
    is_secret = offer.secret or bool(record.secret_to)
    await connection.execute(_NOTE, game_id, record.seq, record.at, encode(offer), is_secret)


async def reveal_trades(connection: Connection, table: Table) -> None:
    query = "UPDATE tournament_trades SET due_at = now() WHERE game_id = $1 AND due_at IS NULL"
    await connection.execute(query, table.game_id)


class Flags:
    def __init__(self, context: Context) -> None:
        self._context = context

    async def sweep(self) -> None:
        due = await self._context.database.fetch(_CLAIM_DUE, _RETRY, _TRADES_PER_SWEEP)
        for trade in sorted(due, key=lambda trade: (trade["at"], trade["seq"])):
            try:
                await self._weigh(trade)
            except Exception as error:
                if is_outage(error):
                    raise
                # It would be first in line at every retry, and keep the others from being appraised.
                log.error("cannot appraise a trade", game=trade["game_id"], seq=trade["seq"], exc_info=error)

    async def _weigh(self, trade: asyncpg.Record) -> None:
        game_id, offer = trade["game_id"], msgspec.msgpack.decode(trade["offer"], type=v1.Offer)
        gift = gift_in(await read_game_before(self._context.service.bus, game_id, trade["seq"]), offer)
        async with self._context.database.transaction() as connection:
            if await connection.fetchval(_DONE, game_id, trade["seq"]) is None or gift is None:
                return
            if await connection.fetchval(_ADD_GIFT, game_id, gift.giver, gift.receiver, gift.loss) >= MIN_FLAGGED_LOSS:
                await connection.execute(_CLEAR_GIFTS, game_id, gift.giver, gift.receiver)
                await self._raise(connection, trade["tournament"], _flag(trade, offer, gift))

    async def _raise(self, connection: Connection, tournament_id: str, flag: v1.TournamentFlag) -> None:
        async with take_step(self._context, connection, tournament_id) as transaction:
            query = "SELECT count(*) + 1 FROM tournament_flags WHERE tournament = $1"
            flag.id = await connection.fetchval(query, tournament_id)
            query = "INSERT INTO tournament_flags (tournament, id, flag) VALUES ($1, $2, $3)"
            await connection.execute(query, tournament_id, flag.id, encode(flag))
            text = f"A trade with entrant {flag.disfavoured} is flagged as favouring entrant {flag.favoured}."
            await transaction.log("trade_flagged", text, entrant=flag.favoured, table=flag.table_id)


def _flag(trade: asyncpg.Record, offer: v1.Offer, gift: Gift) -> v1.TournamentFlag:
    return v1.TournamentFlag(
        id=0,
        table_id=trade["table_id"],
        game_id=trade["game_id"],
        seq=trade["seq"],
        at=trade["at"],
        offer=offer,
        favoured=trade["entrants"][gift.receiver],
        disfavoured=trade["entrants"][gift.giver],
        favoured_gain=gift.gain,
        disfavoured_gain=-gift.loss,
    )
