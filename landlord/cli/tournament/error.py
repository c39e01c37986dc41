"""The error that ends a tournament command with a one-line message."""


class CommandError(Exception):
    """A mistake that the user can fix. Its message is printed without a traceback."""
