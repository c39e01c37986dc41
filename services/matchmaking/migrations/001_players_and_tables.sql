CREATE TABLE players (
    id text PRIMARY KEY,
    name text NOT NULL,
    -- Only a token that carries this id is good, so changing it revokes the old one.
    token_id text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE rule_sets (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    owner text NOT NULL REFERENCES players,
    name text NOT NULL,
    -- Every option, so that a later change to a preset leaves the set as it was saved.
    rules jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON rule_sets (owner, number);

CREATE TABLE tables (
    game_id text PRIMARY KEY,
    host text NOT NULL REFERENCES players,
    arrangement bytea NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    -- When the sweep next asks the board to start the game. Null once the board has answered.
    retry_at timestamptz
);
CREATE INDEX ON tables (retry_at) WHERE retry_at IS NOT NULL;

CREATE TABLE receipts (
    key_hash bytea PRIMARY KEY,
    body_hash bytea NOT NULL,
    -- The id of the player, rule set or game that the request made.
    made text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON receipts (created_at);
