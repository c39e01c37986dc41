"""Operations on notices."""


class Notices:
    pass
