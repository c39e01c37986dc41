"""The ledger service: double-entry books for every game, projected from its log and checked against its balances."""
