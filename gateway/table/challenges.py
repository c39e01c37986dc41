"""Challenges and consents."""

from landlord.runtime.operations import Challenges, Consents
from landlord.v1.challenge_service_pb2_grpc import ChallengeServiceServicer as ChallengeRpc
from landlord.v1.consent_service_pb2_grpc import ConsentServiceServicer as ConsentRpc

from ..answers import ask
from ..endpoint import Endpoint, Route

_ONE = "/v1/challenges/{challenge_id}"
_CONSENT = "/v1/consents/{player_id}"

ENDPOINTS = (
    Endpoint(ChallengeRpc.CreateChallenge, ask(Challenges.CREATE), Route("POST /v1/challenges", 201), needs_token=True),
    Endpoint(ChallengeRpc.ListChallenges, ask(Challenges.LIST), Route("GET /v1/challenges"), needs_token=True),
    Endpoint(ChallengeRpc.GetChallenge, ask(Challenges.GET), Route(f"GET {_ONE}"), needs_token=True),
    Endpoint(ChallengeRpc.AcceptChallenge, ask(Challenges.ACCEPT), Route(f"POST {_ONE}/accept"), needs_token=True),
    Endpoint(ChallengeRpc.DeclineChallenge, ask(Challenges.DECLINE), Route(f"POST {_ONE}/decline"), needs_token=True),
    Endpoint(ChallengeRpc.CancelChallenge, ask(Challenges.CANCEL), Route(f"POST {_ONE}/cancel"), needs_token=True),
    Endpoint(ChallengeRpc.FindPlayer, ask(Challenges.FIND_PLAYER), Route("GET /v1/players"), needs_token=True),
    Endpoint(ConsentRpc.GiveConsent, ask(Consents.GIVE), Route(f"PUT {_CONSENT}"), needs_token=True),
    Endpoint(ConsentRpc.WithdrawConsent, ask(Consents.WITHDRAW), Route(f"DELETE {_CONSENT}"), needs_token=True),
    Endpoint(ConsentRpc.ListConsents, ask(Consents.LIST), Route("GET /v1/consents"), needs_token=True),
)
