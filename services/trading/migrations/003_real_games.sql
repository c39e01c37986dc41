-- Who is playing each unfinished game, which decides whether its auctions count toward prices.
CREATE TABLE attendance (
    game_id text PRIMARY KEY,
    -- It has no `setup`, and about as much money as a preset.
    is_ordinary boolean NOT NULL,
    -- The person at each seat.
    people integer[] NOT NULL,
    -- The seats whose person has made a move, and has not gone out or been absent since.
    present integer[] NOT NULL
);

-- Null until it is known: an earlier release stored the sale or the start of its game, so the board's log must tell.
ALTER TABLE sales ADD counts boolean;
CREATE INDEX sales_unchecked ON sales (game_id, seq) WHERE reason = 'auction' AND counts IS NULL;
CREATE INDEX sales_that_count ON sales (square, at DESC) INCLUDE (price) WHERE reason = 'auction' AND counts;
DROP INDEX sales_at_auction;
