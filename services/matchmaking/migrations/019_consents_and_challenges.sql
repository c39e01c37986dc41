-- `player` accepts games from `host`, which is a player's id or 'anyone'.
CREATE TABLE consents (
    player text REFERENCES players,
    host text,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player, host)
);
CREATE INDEX ON consents (host);

CREATE TABLE challenges (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    status text NOT NULL DEFAULT 'pending',
    challenger text NOT NULL REFERENCES players,
    -- The ids of the players in it, the challenger among them, and of those who have not accepted.
    players text[] NOT NULL,
    waiting_for text[] NOT NULL,
    -- Those who were not asked, because they had consented to the challenger's games.
    by_consent text[] NOT NULL,
    preset text,
    -- As in `tables`. It is fixed when the challenge is made, so that what is accepted is what is played.
    arrangement bytea NOT NULL,
    game_id text,
    created_at timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON challenges USING gin (players);
CREATE INDEX ON challenges (challenger) WHERE status = 'pending';
CREATE INDEX ON challenges (expires_at) WHERE status = 'pending';
CREATE INDEX ON challenges (expires_at);
