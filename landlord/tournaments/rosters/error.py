"""The error for an invalid roster."""


class RosterError(ValueError):
    """A roster file that cannot be read, with the row at fault if there is one."""

    def __init__(self, reason: str, row: int | None = None) -> None:
        """`row` counts from 1, as a spreadsheet shows it. It is None when the fault is the whole file's."""
        super().__init__(reason if row is None else f"Row {row}: {reason}")
        self.row = row
