"""Reading a host's list of entrants from CSV or XLSX, and writing CSV that is safe to open in a spreadsheet."""

from .entries import MAX_ENTRANTS, MAX_NAME_LENGTH, RosterRow, name_key, read_entrants, read_roster
from .error import RosterError
from .writing import write_csv

__all__ = [
    "MAX_ENTRANTS",
    "MAX_NAME_LENGTH",
    "RosterError",
    "RosterRow",
    "name_key",
    "read_entrants",
    "read_roster",
    "write_csv",
]
