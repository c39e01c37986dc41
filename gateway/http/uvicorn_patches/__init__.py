"""Every use of uvicorn's internals. Each is needed by a test that it names, or gains a measured 3% or more."""
