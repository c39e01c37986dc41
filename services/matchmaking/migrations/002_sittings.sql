-- The server itself hosts the games of the queue and of tournaments.
ALTER TABLE tables
    DROP CONSTRAINT tables_host_fkey,
    ADD origin text NOT NULL DEFAULT 'direct',
    ADD origin_id text,
    ADD preset text,
    ADD rated boolean NOT NULL DEFAULT false;

CREATE TABLE marks (game_id text PRIMARY KEY, seq integer NOT NULL);

-- What a request that changes something was answered, for its repeats.
ALTER TABLE receipts ADD reply bytea;
