from msgspec.structs import replace
from prometheus_client import REGISTRY
from structlog.testing import capture_logs

from landlord import v1
from tests.support.rules.squares import BALTIC
from tests.support.rules.table import position
from tests.support.services.replicas import until

from .system import cash, stakes, strike_deal


def falsify_last(table, kind, **fields):
    record = next(record for record in reversed(table.log) if isinstance(record.event, kind))
    record.event = replace(record.event, **fields)
    return record.seq


def counted():
    return REGISTRY.get_sample_value("landlord_ledger_discrepancies_total")


async def test_a_wrong_balance_is_counted_for_its_game_and_reported(office):
    office.watch(position(), "honest")
    table = office.watch(position(bob_owns=[BALTIC]))
    table.ada.roll(1, 2)
    seq, before = falsify_last(table, v1.Paid, payer_balance=1500, payee_balance=1505), counted()

    with capture_logs() as logs:
        ledger = await office.ledger()
        await until(lambda: counted() == before + 2)

    assert (ledger.discrepancies, cash(ledger)["seat:0"], cash(ledger)["seat:1"]) == (2, 1496, 1504)
    assert (await office.ledger(game_id="honest")).discrepancies == 0
    errors = [line for line in logs if line["log_level"] == "error"]
    assert {(line["game"], line["seq"], line["account"], line["in_ledger"], line["on_board"]) for line in errors} == {
        ("game", seq, "seat:0", 1496, 1500),
        ("game", seq, "seat:1", 1504, 1505),
    }


async def test_tallies_are_audited_even_if_a_batch_ends_between_a_payment_and_them(office):
    table = office.watch(position(preset="racketeers"))
    office.page_size = 1
    strike_deal(table.ada, table.bob, 7)
    assert (await office.ledger()).discrepancies == 0

    strike_deal(table.ada, table.bob, 1)
    falsify_last(table, v1.TallyChanged, stakes=9)
    ledger = await office.ledger("bob")
    assert (ledger.discrepancies, stakes(ledger)["seat:1"]) == (1, 8)
