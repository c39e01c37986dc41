-- The count of `erasures` at which no erased player's text was left, here or in trading. It starts at zero, so the
-- games of players whom an earlier release erased are swept too.
ALTER TABLE games ADD finished_erasures integer NOT NULL DEFAULT 0;
CREATE INDEX games_erasing ON games (id) WHERE erasures > finished_erasures;
