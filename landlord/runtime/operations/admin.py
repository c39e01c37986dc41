"""What `landlord admin` asks. No route leads to any of these."""

from landlord.v1 import admin_bus, bus

from ..calls import Operation

_WHOLE_LOG_S = 60.0


class Admin:
    LIST_GAMES = Operation("board", "list_stored_games", admin_bus.ListStoredGamesRequest, admin_bus.StoredGameIds)
    INSPECT_GAME = Operation("board", "inspect_game", bus.GameRequest, admin_bus.StoredGame)
    END_GAME = Operation("board", "end_game", bus.GameRequest, bus.Done)
    """Calls a game off in its host's name. It does nothing to one that is over."""
    ARCHIVE = Operation("board", "archive", admin_bus.ArchiveRequest, admin_bus.ArchiveStep, timeout_s=_WHOLE_LOG_S)

    AUDIT_BOOKS = Operation("ledger", "audit_books", bus.GameRequest, admin_bus.BooksReport, timeout_s=_WHOLE_LOG_S)
    REBUILD_BOOKS = Operation("ledger", "rebuild_books", bus.GameRequest, admin_bus.BooksReport, timeout_s=_WHOLE_LOG_S)
    """Its findings are those that no rebuilding can mend: where the log itself does not add up."""
