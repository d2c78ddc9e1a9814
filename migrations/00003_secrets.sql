-- +goose Up

-- A dump that leaves this schema out holds nothing that could forge a token or a ticket.
CREATE SCHEMA secrets;

-- The newest key of a purpose signs, and every key of it verifies.
CREATE TABLE secrets.signing_keys (
    purpose    text        NOT NULL,
    number     integer     NOT NULL CHECK (number > 0),
    key        bytea       NOT NULL CHECK (length(key) = 32),
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (purpose, number)
);
