"""The one way in which the stack gives up."""


class StackError(Exception):
    """Something that the person at the terminal can put right. The message says what, and stands without a trace."""
