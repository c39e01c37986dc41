"""What a stream's ticket is good for."""


def ticket_subject(rpc: str, *path_fields: str) -> str:
    """One stream, named by its rpc and the fields in its path. No id has a colon, so a game's is like no other's."""
    return path_fields[0] if rpc == "WatchGame" else ":".join((rpc, *path_fields, ""))
