"""The local stack's error type."""


class StackError(Exception):
    """A failure that the user can fix. Its message says how, and is printed without a traceback."""
