"""Writes the SDK's methods, one for each operation, from the contract and the gateway's table."""
