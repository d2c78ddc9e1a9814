-- +goose Up

-- Where events are posted. A URL may hold a password or a token, so it is a secret too.
-- An endpoint's checkpoint and its failed deliveries are those of the reaction "webhook-ID".
CREATE TABLE secrets.webhooks (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    url        text        NOT NULL,
    key        bytea       NOT NULL CHECK (length(key) = 32),
    types      text[]      NOT NULL, -- names without a version; empty for every type
    created_at timestamptz NOT NULL DEFAULT now()
);
