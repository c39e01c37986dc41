"""Subclasses of uvicorn's protocols that use its internals."""
