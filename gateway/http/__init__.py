"""The API over HTTP: REST and server-sent events."""
