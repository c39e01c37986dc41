"""Stream tickets, which stand in for a token where a client cannot set headers."""


def ticket_subject(rpc: str, *path_fields: str) -> str:
    """Name the one stream that a ticket opens, by its rpc and the fields in its path.

    A game's stream is named by the bare id. No id has a colon, so that cannot collide with another's name.
    """
    return path_fields[0] if rpc == "WatchGame" else ":".join((rpc, *path_fields, ""))
