"""Operations on tournaments."""


class Tournaments:
    pass
