-- Whatever changes a tournament, or any row that belongs to it, locks its row here first.
CREATE TABLE tournaments (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    name text NOT NULL,
    host text NOT NULL REFERENCES players,
    cohosts text[] NOT NULL DEFAULT '{}',
    status text NOT NULL DEFAULT 'registering',
    settings jsonb NOT NULL,
    -- Every option, so that a later change to a preset leaves the tournament as it was.
    rules jsonb NOT NULL,
    -- Seeds the seating, unless the settings do.
    lot text NOT NULL,
    revision integer NOT NULL DEFAULT 0,
    round integer NOT NULL DEFAULT 0,
    stage integer NOT NULL DEFAULT 0,
    stage_round integer NOT NULL DEFAULT 0,
    round_tables integer NOT NULL DEFAULT 0,
    round_ended_at timestamptz,
    -- A host has said that the next round is to start.
    called boolean NOT NULL DEFAULT false,
    next_round_at timestamptz,
    -- A replica has set about seating the next round, and until then no other will.
    seating_until timestamptz NOT NULL DEFAULT now(),
    created_at timestamptz NOT NULL DEFAULT now(),
    ended_at timestamptz,
    certified_at timestamptz,
    digest text,
    -- As certified, so that no later change to the scoring can move them.
    final_scores bytea
);
CREATE INDEX ON tournaments (host);
CREATE INDEX ON tournaments USING gin (cohosts);
CREATE INDEX ON tournaments (number) WHERE (settings ->> 'listed')::boolean;
CREATE INDEX ON tournaments (next_round_at) WHERE next_round_at IS NOT NULL;

CREATE TABLE tournament_entrants (
    tournament text REFERENCES tournaments,
    id integer,
    player text REFERENCES players,
    -- For an entrant who came as a name: the guest that was made to bear it. It is the player until another takes over.
    guest text REFERENCES players,
    bot text,
    bot_name text,
    code text,
    status text NOT NULL,
    checked_in boolean NOT NULL,
    joined boolean NOT NULL,
    -- The tournament's revision when it last asked for a place, which orders the waiting list.
    asked_at integer NOT NULL,
    seated boolean NOT NULL DEFAULT false,
    table_id integer,
    PRIMARY KEY (tournament, id),
    UNIQUE (player, tournament),
    UNIQUE (tournament, code),
    CHECK ((player IS NULL) <> (bot IS NULL))
);
CREATE INDEX ON tournament_entrants (guest) WHERE guest IS NOT NULL;

-- Each array has an item for every seat.
CREATE TABLE tournament_tables (
    tournament text REFERENCES tournaments,
    id integer,
    stage integer NOT NULL,
    round integer NOT NULL,
    number integer NOT NULL,
    entrants integer[] NOT NULL,
    players text[] NOT NULL,
    game_id text UNIQUE,
    -- Whether the game's rules have a time limit.
    timed boolean NOT NULL,
    -- Null unless a game is in play, and has yet to be told to end.
    closes_at timestamptz,
    paused_at timestamptz,
    seed_hash text,
    source text,
    ranks integer[],
    worths integer[],
    PRIMARY KEY (tournament, id),
    UNIQUE (tournament, round, number)
);
CREATE INDEX ON tournament_tables (closes_at) WHERE closes_at IS NOT NULL;

CREATE TABLE tournament_log (
    tournament text REFERENCES tournaments,
    id integer,
    at timestamptz NOT NULL DEFAULT now(),
    by text REFERENCES players,
    action text NOT NULL,
    text text NOT NULL,
    entrant_id integer,
    table_id integer,
    reason text,
    PRIMARY KEY (tournament, id)
);
CREATE INDEX ON tournament_log (by);

-- The referee's commands that the board has yet to answer.
CREATE TABLE tournament_orders (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    game_id text NOT NULL,
    action bytea NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    retry_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON tournament_orders (game_id, id);

-- Trades that have yet to be appraised.
CREATE TABLE tournament_trades (
    game_id text REFERENCES tournament_tables (game_id),
    seq integer,
    at timestamptz NOT NULL,
    offer bytea NOT NULL,
    -- Null while the trade is a secret.
    due_at timestamptz,
    PRIMARY KEY (game_id, seq)
);

CREATE TABLE tournament_flags (
    tournament text REFERENCES tournaments,
    id integer,
    flag bytea NOT NULL,
    PRIMARY KEY (tournament, id)
);
