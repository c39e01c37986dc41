CREATE TABLE rooms (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    code text NOT NULL UNIQUE,
    -- The whole room. It is small, and changes under the lock on this row.
    state jsonb NOT NULL,
    -- Copied from `state`, to find rooms by.
    status text NOT NULL,
    listed boolean NOT NULL,
    host text NOT NULL,
    members text[] NOT NULL,
    -- The players whose words are in `state`, which they may have left behind.
    authors text[] NOT NULL,
    active_at timestamptz NOT NULL DEFAULT now(),
    -- When the sweep next draws the room level with its game, and the event of the game that it must reach.
    level_at timestamptz,
    level_seq integer NOT NULL DEFAULT 0
);
CREATE INDEX ON rooms (number) WHERE listed AND status = 'open';
CREATE INDEX ON rooms USING gin (members);
CREATE INDEX ON rooms USING gin (authors);
CREATE INDEX ON rooms (status, active_at);
CREATE INDEX ON rooms (level_at) WHERE level_at IS NOT NULL;

CREATE TABLE room_events (
    room_id text NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seq integer NOT NULL,
    at timestamptz NOT NULL,
    kind text NOT NULL,
    player text,
    -- Of a line of chat. A private one has a recipient, and the banker of the day.
    text text,
    recipient text,
    banker text,
    PRIMARY KEY (room_id, seq)
);
CREATE INDEX ON room_events (player, at) WHERE kind = 'chat';
