-- Requests that were refused while an earlier attempt at them was lost. That attempt must not commit after all.
CREATE TABLE fences (
    game_id text COLLATE "C" NOT NULL,
    request bytea NOT NULL,
    at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON fences (game_id);
CREATE INDEX ON fences (at);
