-- Finds the stored replies that hold a webhook's secret, for matchmaking to encrypt: Postgres never has the key.
-- In MessagePack, a `WebhookWithSecret` starts as a map of two whose first key is "webhook".
CREATE FUNCTION holds_webhook_secret(reply bytea) RETURNS boolean LANGUAGE sql IMMUTABLE
    AS $$ SELECT substring(reply FOR 9) = decode('82a7776562686f6f6b', 'hex') $$;
CREATE INDEX ON receipts (key_hash) WHERE holds_webhook_secret(reply);
