-- A game is set aside while it has a cause. The span stays when it is brought back, so that no clock is charged for it.
ALTER TABLE games ADD aside_cause text, ADD aside_since timestamptz, ADD aside_until timestamptz;
CREATE INDEX games_set_aside ON games (id) WHERE aside_cause IS NOT NULL;
