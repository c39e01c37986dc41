ALTER TABLE games ADD computer_due_at timestamptz;
CREATE INDEX games_computer_due ON games (computer_due_at) WHERE computer_due_at IS NOT NULL;

-- A board of 0.1.0 would take the silence of a service that it does not know for an outage of the whole table.
ALTER TABLE pulses RENAME TO service_pulses;
ALTER TABLE outages RENAME TO service_outages;
CREATE VIEW pulses AS SELECT * FROM service_pulses WHERE service <> 'bots';
CREATE VIEW outages AS SELECT * FROM service_outages WHERE service <> 'bots';

INSERT INTO service_pulses (service) VALUES ('bots');
