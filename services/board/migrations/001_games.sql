-- Every commit to a game passes through its row, and succeeds only from the `seq` that is stored there.
CREATE TABLE games (
    id text COLLATE "C" PRIMARY KEY,
    partition smallint NOT NULL,
    -- These two stay out of the log: the seed is a secret, and a name may have to be erased.
    seed bytea NOT NULL,
    roster bytea NOT NULL,
    seq integer NOT NULL,
    moved_at timestamptz NOT NULL DEFAULT now(),
    table_due_at timestamptz,
    market_due_at timestamptz,
    -- How far each follower has acknowledged the log.
    ledger_seq integer NOT NULL DEFAULT 0,
    trading_seq integer NOT NULL DEFAULT 0
);
CREATE INDEX games_table_due ON games (table_due_at) WHERE table_due_at IS NOT NULL;
CREATE INDEX games_market_due ON games (market_due_at) WHERE market_due_at IS NOT NULL;
CREATE INDEX games_unacknowledged ON games (id) WHERE seq > least(ledger_seq, trading_seq);

-- The log. A row holds the events of one move, and `seq` is that of the last.
CREATE TABLE moves (
    game_id text COLLATE "C" NOT NULL,
    seq integer NOT NULL,
    format smallint NOT NULL,
    events bytea NOT NULL,
    -- Digests of the caller with its idempotency key, and of its command. A clock's move has neither.
    key_hash bytea,
    body_hash bytea,
    PRIMARY KEY (game_id, seq)
);
CREATE UNIQUE INDEX moves_keys ON moves (key_hash) WHERE key_hash IS NOT NULL;

-- Any of these may be deleted at any time.
CREATE TABLE snapshots (
    game_id text COLLATE "C" NOT NULL,
    seq integer NOT NULL,
    version integer NOT NULL,
    state bytea NOT NULL,
    PRIMARY KEY (game_id, seq)
);

-- When a board last got an answer from each service that play needs, and from which replicas.
CREATE TABLE pulses (
    service text PRIMARY KEY,
    at timestamptz NOT NULL DEFAULT now(),
    replicas text[] NOT NULL DEFAULT '{}',
    outage_count integer NOT NULL DEFAULT 0
);
INSERT INTO pulses (service) VALUES ('board'), ('gateway'), ('trading');

-- The gaps in those pulses.
CREATE TABLE outages (
    service text NOT NULL,
    started_at timestamptz NOT NULL,
    ended_at timestamptz NOT NULL,
    PRIMARY KEY (ended_at, service)
);
