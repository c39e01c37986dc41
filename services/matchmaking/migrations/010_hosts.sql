CREATE INDEX ON tables (host);
