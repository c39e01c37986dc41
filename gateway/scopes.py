"""Which keys reach an endpoint. It follows from the endpoint's service, so that none can be added without a scope."""

from landlord import errors
from landlord.v1 import KeyScope

_NO_KEY: tuple[KeyScope, ...] = ()
_ANY_KEY = tuple(KeyScope)
_TO_READ = (KeyScope.READ, KeyScope.PLAY)

_BY_SERVICE = {
    "AccountService": _NO_KEY,
    "AppService": _NO_KEY,
    "KeyService": (KeyScope.KEYS,),
    "PersonalDataService": (KeyScope.ACCOUNT,),
    "PlayerService": (KeyScope.ACCOUNT,),
    "TournamentService": (KeyScope.TOURNAMENTS,),
    "WebhookService": (KeyScope.WEBHOOKS,),
}
# What these serve without a token is the same for everyone.
_IMPERSONAL = ("AccountService", "AnalysisService", "PlayerService", "RulesService")
# Taking part in a tournament is play. Only hosting one needs its scope.
_OF_ENTRANTS = ("CheckInEntrant", "JoinTournament", "RegisterForTournament", "WithdrawEntrant")
# These show a host its entrants' links, which lead to their tokens.
_WITH_LINKS = ("ExportTournament", "ListTournamentEntrants")


def scopes_for(service: str, rpc: str, *, reads: bool, needs_token: bool) -> tuple[KeyScope, ...]:
    """A key needs one of these. The first is the least that will do."""
    if rpc == "GetMe" or (service in _IMPERSONAL and not needs_token):
        return _ANY_KEY
    if rpc in _OF_ENTRANTS:
        return (KeyScope.PLAY, KeyScope.TOURNAMENTS)
    if service not in _BY_SERVICE:
        return _TO_READ if reads else (KeyScope.PLAY,)
    is_public = reads and not needs_token and rpc not in _WITH_LINKS
    return (*_TO_READ, *_BY_SERVICE[service]) if is_public else _BY_SERVICE[service]


def check_scopes(held: list[str], enough: tuple[KeyScope, ...]) -> None:
    """A token with no scopes is a person's own."""
    if not held or any(scope in held for scope in enough):
        return
    if not enough:
        raise errors.MISSING_SCOPE_NO_KEY_MAY()
    raise errors.MISSING_SCOPE(needed=enough[0], held=", ".join(held))
