CREATE TABLE marks (game_id text PRIMARY KEY, seq integer NOT NULL);

CREATE TABLE offers (
    game_id text NOT NULL,
    id integer NOT NULL,
    -- MessagePack, since a promise may hold NUL, which `text` and `jsonb` refuse.
    terms bytea NOT NULL,
    -- The seats that alone may know of it, besides the banker. Empty if it is public.
    secret_to integer[] NOT NULL,
    made_at timestamptz NOT NULL,
    outcome text,
    closed_at timestamptz,
    PRIMARY KEY (game_id, id)
);

CREATE TABLE auctions (
    game_id text NOT NULL,
    -- The `seq` of the event that opened it.
    id integer NOT NULL,
    -- Null for the bank's last house.
    square integer,
    opened_at timestamptz NOT NULL,
    winner integer,
    price integer,
    ended_at timestamptz,
    PRIMARY KEY (game_id, id)
);

CREATE TABLE bids (
    game_id text NOT NULL,
    auction integer NOT NULL,
    seq integer NOT NULL,
    seat integer NOT NULL,
    amount integer NOT NULL,
    at timestamptz NOT NULL,
    PRIMARY KEY (game_id, auction, seq)
);

-- What deeds sell for: at the printed price, at auction, or in a trade of one deed for cash alone.
CREATE TABLE sales (
    game_id text NOT NULL,
    seq integer NOT NULL,
    square integer NOT NULL,
    price integer NOT NULL,
    reason text NOT NULL,
    at timestamptz NOT NULL,
    PRIMARY KEY (game_id, seq)
);
