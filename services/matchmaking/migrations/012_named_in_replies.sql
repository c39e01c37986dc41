-- The ids of the players and rooms whose names or titles are in `reply`, for an erasure to find it by.
ALTER TABLE receipts ADD named text[];
CREATE INDEX ON receipts USING gin (named) WHERE named IS NOT NULL;
