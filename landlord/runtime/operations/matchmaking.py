"""Matchmaking's guests, rule sets, and games that a player starts directly."""

from landlord import v1
from landlord.v1 import bus

from ..calls import Operation
from .board import VIA_BOARD_S


class Matchmaking:
    CREATE_PLAYER = Operation("matchmaking", "create_player", v1.CreatePlayerRequest, v1.NewPlayer, keyed=True)
    GET_ME = Operation("matchmaking", "get_me", v1.GetMeRequest, v1.Player)
    CHECK_TOKENS = Operation("matchmaking", "check_tokens", bus.Credentials, bus.Credentials)
    """Gives those that are no longer good. Only a gateway of 0.1.0 asks by this name."""
    FIND_PLAYERS = Operation("matchmaking", "find_players", bus.PlayerIds, bus.PlayerIds)
    """Gives those that exist."""
    CREATE_GAME = Operation(
        "matchmaking", "create_game", v1.CreateGameRequest, v1.Game, keyed=True, timeout_s=VIA_BOARD_S
    )
    CREATE_RULE_SET = Operation("matchmaking", "create_rule_set", v1.CreateRuleSetRequest, v1.RuleSet, keyed=True)
    GET_RULE_SET = Operation("matchmaking", "get_rule_set", v1.GetRuleSetRequest, v1.RuleSet)
    LIST_RULE_SETS = Operation("matchmaking", "list_rule_sets", v1.ListRuleSetsRequest, v1.RuleSetPage)
    LIST_SET_ASIDE = Operation("matchmaking", "list_set_aside", bus.ListSetAsideRequest, bus.SetAsideGames)
    """The games that were set aside before their start, and so are unknown to the board."""
    BRING_BACK = Operation("matchmaking", "bring_back", bus.GameRequest, bus.Done)
