"""`landlord tournament`."""

from cyclopts import App

app = App(name="tournament", help="Host a tournament.")
