"""What matchmaking answers about how players have done."""

from landlord import v1

from ..calls import Operation


class Ratings:
    GET_LEADERBOARD = Operation("matchmaking", "get_leaderboard", v1.GetLeaderboardRequest, v1.Leaderboard)
    GET_PROFILE = Operation("matchmaking", "get_profile", v1.GetProfileRequest, v1.Profile)
    LIST_GAMES = Operation("matchmaking", "list_player_games", v1.ListPlayerGamesRequest, v1.PlayerGamePage)
