-- A table whose game keeps failing to start is set aside: its `retry_at` is 'infinity' until an operator brings it back.
ALTER TABLE tables
    ADD failed_starts integer NOT NULL DEFAULT 0,
    ADD failed_at timestamptz,
    ADD failure text;
