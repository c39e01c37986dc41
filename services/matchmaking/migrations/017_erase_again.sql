CREATE INDEX ON tournament_tables USING gin (players);

-- Earlier releases erased less. The jobs are spread out, so that a new deletion does not wait behind them all.
INSERT INTO erasures (player, asked_at, due_at)
SELECT id, now() - interval '1 minute', now() + row_number() OVER () * interval '0.1 seconds' FROM players WHERE deleted
ON CONFLICT DO NOTHING;
