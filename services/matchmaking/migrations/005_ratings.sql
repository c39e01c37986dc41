-- The party of each seat, if the game's parties are rated as teams.
ALTER TABLE tables ADD parties integer[] NOT NULL DEFAULT '{}';

CREATE TABLE played_games (
    game_id text PRIMARY KEY,
    practice boolean NOT NULL,
    rated boolean NOT NULL,
    started_at timestamptz NOT NULL,
    finished_at timestamptz,
    end_reason text
);

CREATE TABLE played_seats (
    game_id text NOT NULL,
    seat integer NOT NULL,
    -- Null for a computer, and for a late arrival until the board has said who it is.
    player text,
    bot text,
    late boolean NOT NULL,
    unnamed boolean NOT NULL,
    -- The game's, so that one index gives a player's history in order.
    started_at timestamptz NOT NULL,
    rank integer,
    worth integer,
    rating_before double precision,
    rating_after double precision,
    PRIMARY KEY (game_id, seat)
);
CREATE INDEX ON played_seats (player, started_at, game_id);
CREATE INDEX ON played_seats (game_id) WHERE unnamed;

CREATE TABLE ratings (
    player text NOT NULL,
    preset text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    conservative double precision GENERATED ALWAYS AS (rating - 3 * deviation) STORED,
    games integer NOT NULL DEFAULT 0,
    wins integer NOT NULL DEFAULT 0,
    PRIMARY KEY (player, preset)
);
CREATE INDEX ON ratings (preset, conservative, player);

-- The games in progress that have two people or more, and whom each last waited for.
CREATE TABLE turns (game_id text PRIMARY KEY, players text[] NOT NULL, awaited text[] NOT NULL DEFAULT '{}');

-- What was played before this is read for players' histories, but is no news.
CREATE TABLE notices_began (at timestamptz NOT NULL);
INSERT INTO notices_began VALUES (now());
