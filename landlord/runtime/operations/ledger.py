"""What the ledger does when asked."""

from landlord import v1

from ..calls import Operation
from .board import VIA_BOARD_S


class Ledger:
    GET_LEDGER = Operation("ledger", "get_ledger", v1.GetLedgerRequest, v1.Ledger, timeout_s=VIA_BOARD_S)
    GET_STATEMENT = Operation("ledger", "get_statement", v1.GetStatementRequest, v1.Statement, timeout_s=VIA_BOARD_S)
    GET_SETTLEMENT = Operation(
        "ledger", "get_settlement", v1.GetSettlementRequest, v1.Settlement, timeout_s=VIA_BOARD_S
    )
