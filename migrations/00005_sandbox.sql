-- +goose Up

-- The sandbox processor's own ledger. It stands for an outside service, so it
-- never shares a transaction with the log.
CREATE SCHEMA sandbox;

CREATE TABLE sandbox.charges (
    key        text COLLATE "C" PRIMARY KEY, -- the caller's idempotency key
    reference  text COLLATE "C" NOT NULL UNIQUE,
    state      text        NOT NULL CHECK (state IN ('open', 'succeeded', 'declined', 'abandoned')),
    amount     bigint      NOT NULL CHECK (amount > 0),
    refunded   bigint      NOT NULL DEFAULT 0,
    currency   text        NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    CHECK (refunded <= amount)
);

CREATE TABLE sandbox.refunds (
    key        text COLLATE "C" PRIMARY KEY,
    reference  text COLLATE "C" NOT NULL,
    charge     text COLLATE "C" NOT NULL REFERENCES sandbox.charges,
    amount     bigint      NOT NULL CHECK (amount > 0),
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE INDEX ON sandbox.refunds (charge);
