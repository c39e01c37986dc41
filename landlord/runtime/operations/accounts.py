"""Operations on accounts."""


class Accounts:
    pass
