"""Operations on ratings."""


class Ratings:
    pass
