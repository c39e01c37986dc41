CREATE TABLE queue_tickets (
    id text PRIMARY KEY,
    status text NOT NULL,
    preset text NOT NULL,
    table_sizes integer[] NOT NULL,
    rated boolean NOT NULL,
    with_bot_accounts boolean NOT NULL,
    fill_after_s integer,
    fill_with text NOT NULL,
    -- The mean of its members' ratings.
    rating double precision NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    -- When the last member accepted.
    waiting_since timestamptz,
    expires_at timestamptz NOT NULL,
    game_id text
);
CREATE INDEX ON queue_tickets (preset, rated, waiting_since) WHERE status = 'waiting';
CREATE INDEX ON queue_tickets (expires_at) WHERE status IN ('gathering', 'waiting');
CREATE INDEX ON queue_tickets (created_at);
CREATE INDEX ON queue_tickets (game_id) WHERE game_id IS NOT NULL;

CREATE TABLE queue_members (
    ticket_id text NOT NULL REFERENCES queue_tickets ON DELETE CASCADE,
    player text NOT NULL,
    place integer NOT NULL,
    accepted boolean NOT NULL,
    -- The ticket is gathering or waiting.
    open boolean NOT NULL DEFAULT true,
    seat integer,
    PRIMARY KEY (ticket_id, player)
);
CREATE INDEX ON queue_members (player);
CREATE UNIQUE INDEX queue_members_one_ticket ON queue_members (player) WHERE accepted AND open;
