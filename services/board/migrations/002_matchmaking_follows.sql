-- From zero, so that matchmaking reads the games that came before it followed, and they enter players' histories.
ALTER TABLE games ADD matchmaking_seq integer NOT NULL DEFAULT 0;
DROP INDEX games_unacknowledged;
CREATE INDEX games_unacknowledged ON games (id) WHERE seq > least(ledger_seq, trading_seq, matchmaking_seq);
