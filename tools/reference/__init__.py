"""Writes the API reference from the contract and the source: `python -m tools.reference`."""
