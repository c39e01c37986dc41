"""Every use of nats-py's private names. Each is needed by a test that it names, or gains a measured 3% or more."""
