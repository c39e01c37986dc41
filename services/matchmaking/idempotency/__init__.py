"""The idempotency-key store: a repeated request gets its first reply."""
