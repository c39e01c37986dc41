CREATE TABLE marks (game_id text PRIMARY KEY, seq integer NOT NULL);

-- Two rows for each payment, whose amounts sum to zero.
CREATE TABLE postings (
    game_id text NOT NULL,
    account text NOT NULL,
    seq integer NOT NULL,
    at timestamptz NOT NULL,
    currency text NOT NULL,
    amount bigint NOT NULL,
    balance bigint NOT NULL,
    counterparty text NOT NULL,
    reason text NOT NULL,
    square smallint,
    -- The seats that may see it before the game ends. Empty if it is public.
    secret_to smallint[] NOT NULL
);
CREATE INDEX ON postings (game_id, account, seq);

-- The room left in each page lets an update stay there, and spares the index.
CREATE TABLE balances (
    game_id text NOT NULL,
    account text NOT NULL,
    currency text NOT NULL,
    balance bigint NOT NULL,
    PRIMARY KEY (game_id, account, currency)
) WITH (fillfactor = 70);

CREATE TABLE discrepancies (
    game_id text NOT NULL,
    seq integer NOT NULL,
    account text NOT NULL,
    currency text NOT NULL,
    in_ledger bigint NOT NULL,
    on_board bigint NOT NULL,
    reported boolean NOT NULL DEFAULT false
);
CREATE INDEX ON discrepancies (game_id);
CREATE INDEX ON discrepancies (game_id) WHERE NOT reported;
