ALTER TABLE games ADD archived boolean NOT NULL DEFAULT false;
-- A move takes its game out of this index until every follower has acknowledged it, so play seldom writes here.
CREATE INDEX games_at_rest ON games (id) WHERE NOT archived AND seq <= least(ledger_seq, trading_seq, matchmaking_seq);
