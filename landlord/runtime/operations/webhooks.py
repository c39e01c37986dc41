"""Operations on webhooks."""


class Webhooks:
    pass
