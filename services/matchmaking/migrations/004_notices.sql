-- One for each player and each app that has had a notice. Its row is locked to number the next, so that notices
-- commit in the order of their numbers and a reader who asks for those after n misses none.
CREATE TABLE notice_streams (id text PRIMARY KEY, seq bigint NOT NULL);

CREATE TABLE notices (
    stream text NOT NULL,
    seq bigint NOT NULL,
    at timestamptz NOT NULL,
    player text NOT NULL,
    notice bytea NOT NULL,
    PRIMARY KEY (stream, seq)
);
CREATE INDEX ON notices (at);
