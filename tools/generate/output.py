"""Writes generated files into the repository."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def refresh(path: Path, content: bytes | None) -> None:
    """Replace a file, or with None delete it. It is atomic, so that a starting program never imports half a file."""
    if content is None:
        path.unlink()
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")
    draft.write_bytes(content)
    draft.replace(path)
