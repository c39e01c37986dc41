"""What matchmaking answers about challenges and consents."""

from landlord import v1
from landlord.v1.consent_bus import Admission, CheckAdmissionRequest

from ..calls import Operation
from .board import VIA_BOARD_S


class Challenges:
    CREATE = Operation(
        "matchmaking", "create_challenge", v1.CreateChallengeRequest, v1.Challenge, keyed=True, timeout_s=VIA_BOARD_S
    )
    LIST = Operation("matchmaking", "list_challenges", v1.ListChallengesRequest, v1.ChallengePage)
    GET = Operation("matchmaking", "get_challenge", v1.GetChallengeRequest, v1.Challenge, timeout_s=VIA_BOARD_S)
    ACCEPT = Operation(
        "matchmaking", "accept_challenge", v1.AcceptChallengeRequest, v1.Challenge, keyed=True, timeout_s=VIA_BOARD_S
    )
    DECLINE = Operation("matchmaking", "decline_challenge", v1.DeclineChallengeRequest, v1.Challenge, keyed=True)
    CANCEL = Operation("matchmaking", "cancel_challenge", v1.CancelChallengeRequest, v1.Challenge, keyed=True)
    FIND_PLAYER = Operation("matchmaking", "find_player", v1.FindPlayerRequest, v1.FoundPlayer)


class Consents:
    GIVE = Operation("matchmaking", "give_consent", v1.GiveConsentRequest, v1.Consent, keyed=True)
    WITHDRAW = Operation("matchmaking", "withdraw_consent", v1.WithdrawConsentRequest, v1.ConsentWithdrawn, keyed=True)
    LIST = Operation("matchmaking", "list_consents", v1.ListConsentsRequest, v1.ConsentPage)
    CHECK_ADMISSION = Operation("matchmaking", "check_admission", CheckAdmissionRequest, Admission)
