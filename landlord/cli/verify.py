"""`landlord verify`."""


def verify() -> None:
    raise NotImplementedError
