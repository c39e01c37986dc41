ALTER TABLE games ADD computer_due_at timestamptz;
CREATE INDEX games_computer_due ON games (computer_due_at) WHERE computer_due_at IS NOT NULL;

INSERT INTO pulses (service) VALUES ('bots');
