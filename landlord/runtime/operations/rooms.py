"""Operations on rooms."""


class Rooms:
    pass
