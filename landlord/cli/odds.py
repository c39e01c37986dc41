"""`landlord odds`."""


def odds() -> None:
    raise NotImplementedError
