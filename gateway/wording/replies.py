"""Puts a handler's reply, or its refusal, into the caller's language.

It comes after the services and their idempotency, so a retry may ask in another language.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from msgspec import Raw, json
from msgspec.structs import replace

from landlord import errors, v1
from landlord.errors import ProblemError
from landlord.phrases import Phrase
from landlord.runtime.bus.client import Bus

from .games import GameWording, read_wording
from .names import names_in_language
from .rules import board_in_language, odds_in_language, options_in, presets_in, rule_set_in_language

_decode_result = json.Decoder(v1.CommandResult).decode
_OF_A_GAME = frozenset(entry.message for entry in errors.all_entries() if entry.area is errors.Area.MOVE)


class ReplyWording:
    """Words the replies that hold sentences or given names, and leaves all others as they are."""

    def __init__(self, bus: Bus, find_board: Callable[[str], Awaitable[v1.Board | v1.BoardId]]) -> None:
        self._bus = bus
        self._find_board = find_board

    async def of(self, work: Awaitable[Any], lang: str, game_id: str | None) -> Any:
        """Await a handler, and return its reply in a language. Raises its `ProblemError`."""
        try:
            reply = await work
        except ProblemError as problem:
            if game_id and isinstance(problem.reason, Phrase) and problem.reason.message in _OF_A_GAME:
                raise await self._refusal(problem, lang, game_id) from None
            raise
        return await self._of_a_game(reply, lang, game_id) if game_id else await self._of_the_rules(reply, lang)

    async def _refusal(self, problem: ProblemError, lang: str, game_id: str) -> ProblemError:
        """A refusal promises that nothing has changed, so it is given even if the names cannot be read."""
        with suppress(ProblemError):
            return (await read_wording(self._bus, game_id, lang)).problem(problem)
        return problem

    async def _of_a_game(self, reply: Any, lang: str, game_id: str) -> Any:
        if isinstance(reply, v1.CommandResult):
            return reply  # A stream has worded it.
        if isinstance(reply, Raw):
            result = _decode_result(reply)
            try:
                return (await read_wording(self._bus, game_id, lang)).result(result)
            except ProblemError:
                # The move is made, and its sender must hear so, if only in plain English.
                if result.quote:
                    raise
                return result
        if isinstance(reply, v1.EventPage):
            return replace(reply, events=(await read_wording(self._bus, game_id, lang)).records(reply.events))
        return await self._of_the_rules(reply, lang)

    async def _of_the_rules(self, reply: Any, lang: str) -> Any:
        match reply:
            case v1.Game():
                return GameWording.of_game(lang, reply).game(reply)
            case v1.Catalogue():
                return options_in(lang)
            case v1.PresetList():
                return presets_in(lang)
            case v1.Board():
                return board_in_language(reply, lang)
            case v1.BoardList(boards=boards):
                return replace(reply, boards=[board_in_language(board, lang) for board in boards])
            case v1.Odds():
                return odds_in_language(reply, lang)
            case v1.BoardReport(odds=odds):
                return replace(reply, odds=odds_in_language(odds, lang))
            case v1.RuleSet():
                return await self._rule_set(reply, lang)
            case v1.RuleSetPage(rule_sets=rule_sets):
                return replace(reply, rule_sets=[await self._rule_set(each, lang) for each in rule_sets])
        return names_in_language(reply, lang)

    async def _rule_set(self, rule_set: v1.RuleSet, lang: str) -> v1.RuleSet:
        board = None
        if rule_set.rules.custom_board:
            with suppress(ProblemError):
                board = await self._find_board(rule_set.rules.custom_board)
        return rule_set_in_language(rule_set, board if isinstance(board, v1.Board) else None, lang)
