from tests.services.board.conftest import system

__all__ = ["system"]
