"""Assigns first seats over several rounds, by bipartite matching. Round by round, a table may have nobody due."""

from .history import Tables


def share_first_seats(rounds: list[Tables]) -> list[Tables]:
    """Reorder each table so that nobody goes first twice.

    By Hall's theorem that can be done whenever there are no more rounds than seats at a table.
    """
    tables = [list(table) for each in rounds for table in each]
    first_at: dict[int, int] = {}
    for number in range(len(tables)):
        _find_first(number, tables, first_at)
    ordered = iter(tables)
    return [[next(ordered) for _ in each] for each in rounds]


def _find_first(wanting: int, tables: Tables, first_at: dict[int, int]) -> None:
    """Give a table its first seat by an augmenting path, found breadth first.

    It may take somebody who is first at another table, which then needs somebody else, and so on.
    """
    asked_by: dict[int, tuple[int, int] | None] = {wanting: None}
    queue = [wanting]
    for table in queue:
        for entrant in tables[table]:
            if entrant not in first_at:
                edge: tuple[int, int] | None = (table, entrant)
                while edge:
                    table, entrant = edge
                    tables[table].remove(entrant)
                    tables[table].insert(0, entrant)
                    first_at[entrant], edge = table, asked_by[table]
                return
            if first_at[entrant] not in asked_by:
                asked_by[first_at[entrant]] = (table, entrant)
                queue.append(first_at[entrant])
