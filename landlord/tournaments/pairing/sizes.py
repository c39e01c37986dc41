"""How many tables a field needs, and how many sit at each."""

SMALLEST_TABLE = 2
LARGEST_TABLE = 8


class PairingError(ValueError):
    """The field cannot be seated as asked."""


def table_sizes(entrants: int, table_size: int) -> list[int]:
    """The fewest tables of at most `table_size`, as even as can be, the larger first.

    Nobody sits out, so an odd field at tables of two has one table of three.
    """
    if not SMALLEST_TABLE <= table_size <= LARGEST_TABLE:
        raise PairingError(f"A table seats {SMALLEST_TABLE} to {LARGEST_TABLE}, not {table_size}.")
    if entrants < SMALLEST_TABLE:
        raise PairingError(f"A round needs at least {SMALLEST_TABLE} entrants, not {entrants}.")
    tables = min(-(-entrants // table_size), entrants // SMALLEST_TABLE)
    size, larger = divmod(entrants, tables)
    return [size + 1] * larger + [size] * (tables - larger)
