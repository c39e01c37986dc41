"""`landlord tournament`."""

from cyclopts import App

from .pair import pair

app = App(name="tournament", help="Host a tournament.")
app.command(pair)
