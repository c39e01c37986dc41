CREATE TABLE webhooks (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    owner text NOT NULL REFERENCES players,
    url text NOT NULL,
    -- Empty for all of them.
    event_types text[] NOT NULL,
    secret text NOT NULL,
    old_secret text,
    old_secret_until timestamptz,
    -- Null while it is on.
    disabled_reason text,
    failing_since timestamptz,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON webhooks (owner, number);

-- Both the queue and the log.
CREATE TABLE webhook_deliveries (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    -- No foreign key: deleting a webhook must not hold up or fail the transaction that is storing a notice for it.
    webhook_id text NOT NULL,
    -- Whom the event is about: the webhook's owner, or a user of that app.
    player text NOT NULL,
    event_type text NOT NULL,
    body text NOT NULL,
    status text NOT NULL DEFAULT 'pending',
    -- Taking a delivery puts this off, so that it falls due again if the replica dies.
    due_at timestamptz DEFAULT now() CHECK ((due_at IS NOT NULL) = (status = 'pending')),
    -- Since it was last queued.
    failures integer NOT NULL DEFAULT 0,
    attempts bytea[] NOT NULL DEFAULT '{}',
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON webhook_deliveries (webhook_id, due_at, number) WHERE due_at IS NOT NULL;
CREATE INDEX ON webhook_deliveries (webhook_id, number);
CREATE INDEX ON webhook_deliveries (player);
CREATE INDEX ON webhook_deliveries (created_at);
