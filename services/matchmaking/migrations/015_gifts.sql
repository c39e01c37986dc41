ALTER TABLE played_seats ADD rating_withheld boolean NOT NULL DEFAULT false;

-- The trades and exits of rated games, kept until the result is recorded.
CREATE TABLE rated_trades (game_id text, seq integer, offer bytea NOT NULL, PRIMARY KEY (game_id, seq));
CREATE TABLE rated_exits (
    game_id text,
    seat integer,
    seq integer NOT NULL,
    -- The seat went bankrupt by a command of its own, which may have been `leave`.
    bankrupt boolean NOT NULL,
    -- The seat stayed in, and agreed to end the game.
    agreed boolean NOT NULL,
    PRIMARY KEY (game_id, seat)
);

-- The rated games that are over, and whose trades must be appraised before the result is recorded.
CREATE TABLE pending_results (
    game_id text PRIMARY KEY,
    ended_at timestamptz NOT NULL,
    ended bytea NOT NULL,
    due_at timestamptz NOT NULL DEFAULT now()
);

-- What one seat of a tournament's game has given another since their last flag.
CREATE TABLE tournament_gifts (
    game_id text,
    giver integer,
    receiver integer,
    loss bigint NOT NULL,
    PRIMARY KEY (game_id, giver, receiver)
);
