"""What matchmaking answers about notices."""

from landlord import v1
from landlord.v1.channel_bus import ChannelRequest, NoticeUpdatePage

from ..calls import Operation


class Notices:
    CHANNEL = "notices"

    LIST = Operation("matchmaking", "list_notices", v1.ListNoticesRequest, v1.NoticePage)
    READ = Operation("matchmaking", "read_notices", ChannelRequest, NoticeUpdatePage)
    """For streams."""
