ALTER TABLE api_keys
    -- Shared by a key and those that it was rotated into. An app's user tokens are good while one of them is.
    ADD family text NOT NULL DEFAULT gen_random_uuid()::text,
    -- Rotating brought `expires_at` forward, which the key's token does not say.
    ADD rotated boolean NOT NULL DEFAULT false;
CREATE INDEX ON api_keys (family);
CREATE INDEX ON api_keys (expires_at) WHERE rotated;
