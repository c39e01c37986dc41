-- Why a game that began as rated is not: 'void' or 'cut_short'.
ALTER TABLE played_games ADD unrated text;

ALTER TABLE played_seats
    -- Set if the seat abandoned a rated game at its start. The queue finds its player no table before then.
    ADD delayed_until timestamptz,
    -- The name of a late arrival's seat. The other seats' names are in the game's table.
    ADD late_name text;
CREATE INDEX ON played_seats (player, delayed_until) WHERE delayed_until IS NOT NULL;
CREATE INDEX ON played_seats (game_id) WHERE late AND late_name IS NULL;

-- The rated games in which some seat has yet to move.
CREATE TABLE openings (
    game_id text PRIMARY KEY,
    unmoved integer[] NOT NULL,
    idle integer[] NOT NULL DEFAULT '{}',
    void boolean NOT NULL DEFAULT false
);
