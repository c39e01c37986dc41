CREATE TABLE marks (game_id text PRIMARY KEY, seq integer NOT NULL);

-- With no key, so that a record applied twice shows as two rows.
CREATE TABLE postings (id serial, game_id text NOT NULL, seq integer NOT NULL);
