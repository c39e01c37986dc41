"""What matchmaking answers about notices."""

from landlord import v1

from ..calls import Operation


class Notices:
    LIST = Operation("matchmaking", "list_notices", v1.ListNoticesRequest, v1.NoticePage)
