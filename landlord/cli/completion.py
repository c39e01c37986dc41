"""Shell completion."""

from typing import Literal

from cyclopts import App


def add_completion(app: App) -> None:
    """Add the `completion` and `--install-completion` commands to `app`."""

    @app.command
    def completion(shell: Literal["bash", "zsh", "fish"], /) -> None:
        """Print a script that completes commands and options in a shell.

        To try it in bash, run `source <(landlord completion bash)`. `landlord --install-completion` keeps it.

        Args:
            shell: The shell that will read the script.
        """
        print(app.generate_completion(shell=shell))

    app.register_install_completion_command(help="Set up completion in your shell, for good.")
