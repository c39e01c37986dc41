"""Where the source is."""

from pathlib import Path

REPOSITORY = Path(__file__).parents[2]
