"""The `landlord` command. Each subcommand imports what it needs when it runs, so that all of them start quickly."""


def main() -> None:
    from .commands import app
    from .completion import add_completion

    add_completion(app)
    app()
