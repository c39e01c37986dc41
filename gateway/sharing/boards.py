"""The boards, with their decks."""

from landlord import v1
from landlord.rules import printed_board


def list_boards() -> v1.BoardList:
    return v1.BoardList(boards=[printed_board(board_id) for board_id in v1.BoardId])


def get_board(board_id: v1.BoardId) -> v1.Board:
    return printed_board(board_id)
