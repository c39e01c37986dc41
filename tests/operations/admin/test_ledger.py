"""The audit finds any harm done to the books, and a rebuild undoes it."""

import asyncio

import msgspec

from landlord import v1
from landlord.runtime import operations
from landlord.services.board.log_format import read_events, write_events
from tests.support.services.games import acknowledged, played

FIRST = "game_id = $1 AND account = 'seat:0' AND reason = 'opening'"
HARMS = {
    f"DELETE FROM ledger.postings WHERE {FIRST}": "lack a posting of 50000 cash to seat:0",
    f"INSERT INTO ledger.postings SELECT * FROM ledger.postings WHERE {FIRST}": "hold a stray posting of 50000",
    f"UPDATE ledger.postings SET amount = 7 WHERE {FIRST}": "hold a stray posting of 7",
    f"UPDATE ledger.postings SET secret_to = '{{1}}' WHERE {FIRST}": "lack a posting",
    "UPDATE ledger.balances SET balance = 7 WHERE game_id = $1 AND account = 'bank'": "The books give bank 7 cash",
    "INSERT INTO ledger.balances VALUES ($1, 'pot', 'stakes', 9)": "give pot 9 stakes, but the log gives it 0",
    "UPDATE ledger.marks SET seq = 9999 WHERE game_id = $1": "The books reach event 9999",
}


async def books(system):
    tables = ("postings", "balances", "marks")
    return [sorted(await system.sql(f"SELECT each::text FROM ledger.{table} AS each")) for table in tables]


async def test_each_harm_is_found_and_mended(system, operator):
    table, _ = await played(system, 12), await played(system, 3)
    await acknowledged(system, "ledger")
    sound = await books(system)
    assert await operator.json("audit") == {"ok": True, "games": 2, "postings": len(sound[0]), "findings": []}

    for harm, finding in HARMS.items():
        await system.sql(harm, table.id)
        report = await operator.json("audit", status=1)
        assert {each["game_id"] for each in report["findings"]} == {table.id}
        assert any(finding in each["detail"] for each in report["findings"]), harm

        await operator.read("rebuild-ledger", table.id)
        assert await books(system) == sound, harm

    await system.sql("TRUNCATE ledger.postings, ledger.balances, ledger.marks")
    assert "Rebuilt the books of 2 games" in await operator.read("rebuild-ledger")
    assert await books(system) == sound


async def test_play_and_reading_go_on_through_a_rebuild(system, operator):
    table = await played(system, 5)

    async def play():
        async for _, result in table.play(20):
            ledger = await table.call(operations.GET_LEDGER, v1.GetLedgerRequest(game_id=table.id))
            cash = [seat.cash for seat in (await table.game()).seats]
            assert (ledger.seq, [account.balance for account in ledger.accounts[:3]]) == (result.seq, cash)

    playing = asyncio.create_task(play())
    while not playing.done():
        await operator.read("rebuild-ledger")
        await operator.read("audit")
        await asyncio.sleep(0.05)
    await playing

    assert "The books agree with the logs." in await operator.read("audit")


async def test_a_fault_in_the_log_itself_is_reported_and_no_rebuild_hides_it(system, operator):
    misstated, holed, _ = [await played(system, 3) for _ in range(3)]
    await acknowledged(system, "ledger", "trading", "matchmaking")
    opening = "game_id = $1 AND seq = $2"
    ((events,),) = await system.sql(
        f"SELECT events FROM board.moves WHERE {opening}", misstated.id, misstated.at_start.seq
    )
    records = read_events(1, events)
    payment = next(record for record in records if isinstance(record.event, v1.Paid))
    payment.event = msgspec.structs.replace(payment.event, payee_balance=1)
    change = f"UPDATE board.moves SET events = $3 WHERE {opening}"
    await system.sql(change, misstated.id, misstated.at_start.seq, write_events(records))
    await system.sql(f"DELETE FROM board.moves WHERE {opening}", holed.id, holed.at_start.seq)
    sound = await books(system)

    for command in ("audit", "rebuild-ledger", "audit"):
        findings = (await operator.json(command, status=1))["findings"]
        assert {each["game_id"]: each["detail"] for each in findings} == {
            misstated.id: f"At event {payment.seq} the log states 1 cash for seat:0, but its payments come to 50000.",
            holed.id: "The log does not go on from event 0.",
        }
    assert await books(system) == sound
