ALTER TABLE players
    ADD kind text NOT NULL DEFAULT 'guest' CHECK (kind IN ('guest', 'account', 'app', 'app_user')),
    ADD is_bot boolean NOT NULL DEFAULT false,
    ADD username text,
    ADD password_hash text,
    -- The account that an app belongs to.
    ADD owner text REFERENCES players,
    -- The app that a user belongs to, and the app's own id for that user.
    ADD app_id text REFERENCES players,
    ADD app_user text,
    -- What `token_id` was before it first changed: a repeat of a guest's creation must not give a live token.
    ADD first_token_id text,
    ADD banned boolean NOT NULL DEFAULT false,
    -- The row outlives the person, without a name, so that whatever refers to it stays whole.
    ADD deleted boolean NOT NULL DEFAULT false;
CREATE UNIQUE INDEX players_username ON players (lower(username)) WHERE username IS NOT NULL;
CREATE UNIQUE INDEX ON players (app_id, app_user) WHERE app_id IS NOT NULL;
CREATE INDEX ON players (owner) WHERE owner IS NOT NULL;

-- No token is stored. One is signed from its row, and is good for as long as the row is here.
CREATE TABLE sessions (
    id text PRIMARY KEY,
    player text NOT NULL REFERENCES players,
    -- Of the one refresh token that has yet to be used.
    generation integer NOT NULL DEFAULT 0,
    -- A keyed hash of the network that signed in.
    network bytea NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    refreshed_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON sessions (player);
CREATE INDEX ON sessions (refreshed_at);

CREATE TABLE api_keys (
    id text PRIMARY KEY,
    player text NOT NULL REFERENCES players,
    name text NOT NULL,
    scopes text[] NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz
);
CREATE INDEX ON api_keys (player);

CREATE TABLE blocks (
    blocker text REFERENCES players,
    blocked text REFERENCES players,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (blocker, blocked)
);
CREATE INDEX ON blocks (blocked);

-- Each wrong guess puts `clear_at` off, and time forgives. Not worth a wait for the disk, or keeping after a crash.
CREATE UNLOGGED TABLE guesses (guesser bytea PRIMARY KEY, clear_at timestamptz NOT NULL);

CREATE TABLE erasures (
    player text PRIMARY KEY REFERENCES players,
    asked_at timestamptz NOT NULL DEFAULT now(),
    due_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON erasures (due_at);

ALTER TABLE rule_sets ALTER owner DROP NOT NULL;

CREATE FUNCTION people_at(arrangement bytea) RETURNS jsonb LANGUAGE sql IMMUTABLE
    AS $$ SELECT (convert_from(arrangement, 'UTF8')::json -> 'roster' -> 'people')::jsonb $$;
CREATE INDEX ON tables USING gin (people_at(arrangement));
