"""`landlord simulate`."""


def simulate() -> None:
    raise NotImplementedError
