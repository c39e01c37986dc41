"""Operations on queue."""


class Queue:
    pass
