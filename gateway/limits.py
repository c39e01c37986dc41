"""How much one gateway takes on. `docs/api.md` states each of these to clients."""

MAX_REQUEST_BYTES = 64 * 1024
# The largest roster, in base64.
MAX_ROSTER_REQUEST_BYTES = 700 * 1024
# Up to here a socket's frame or a gRPC message is read and refused with a problem. Past it the protocol refuses it.
MAX_MESSAGE_BYTES = 1024 * 1024
BODY_TIMEOUT_S = 10

MAX_REQUESTS_IN_FLIGHT = 4096
MAX_STREAMS = 20_000
MAX_MOVES_BEHIND = 256

MAX_SOCKETS = 10_000
MAX_GAMES_PER_SOCKET = 256
MAX_UNANSWERED_PER_SOCKET = 256

RETRY_AFTER_S = 1
STATUSES_TO_RETRY = (429, 503)
