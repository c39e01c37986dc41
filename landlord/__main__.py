"""Runs the command line as `python -m landlord`."""

from .cli import main

main()
