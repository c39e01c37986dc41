"""Operations on bots."""


class Bots:
    pass
