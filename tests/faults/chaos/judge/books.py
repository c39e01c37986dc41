"""Money: the payments in the log are added up afresh, and the board, the ledger and the market must all agree."""

from collections import Counter
from collections.abc import Iterator

from ..evidence import Ending, Json


def balance(log: list[Json], ending: Ending) -> Iterator[str]:
    cash, stakes, kinds = Counter(), Counter(), Counter()
    for record in log:
        event = record["event"]
        kinds[event["type"]] += 1
        if event["type"] in ("paid", "stakes_paid"):
            book = cash if event["type"] == "paid" else stakes
            book[event["payer"]] -= event["amount"]
            book[event["payee"]] += event["amount"]
            if book is cash and any(cash[event[side]] != event[f"{side}_balance"] for side in ("payer", "payee")):
                yield f"the balances in event {record['seq']} do not follow from the payments before it"

    game, ledger = ending.export["game"], ending.ledger
    on_board = {f"seat:{seat['seat']}": seat["cash"] for seat in game["seats"]} | {"pot": game["pot"]}
    if any(cash[account] != amount for account, amount in on_board.items()):
        yield f"the board has {on_board}, and the payments come to {dict(cash)}"
    for field, book in (("balance", cash), ("stakes", stakes)):
        if Counter({line["account"]: line[field] or 0 for line in ledger["accounts"]}) != book:
            yield f"the ledger has {ledger['accounts']}, and each {field} comes to {dict(book)}"
    if ledger["discrepancies"] or ledger["seq"] != len(log):
        yield f"the ledger has {ledger['discrepancies']} discrepancies, at event {ledger['seq']} of {len(log)}"
    if (ending.offers, ending.bids) != (kinds["offer_made"], kinds["bid_placed"]):
        yield f"the market's {ending.offers} offers and {ending.bids} bids are not those of the log"
