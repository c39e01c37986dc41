"""Turns the contract in `proto/` into the Python in `landlord/v1/`. Run it as `python -m tools.generate`."""
