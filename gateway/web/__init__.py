"""The browser client: the files under `static/`, which use the public API as any other client does."""

from .routes import web_routes

__all__ = ["web_routes"]
