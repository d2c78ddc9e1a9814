-- +goose Up

-- Which log this database's views, checkpoints and signed ids came from.
CREATE TABLE log_identity (
    single boolean PRIMARY KEY DEFAULT true CHECK (single),
    kind   text NOT NULL,
    id     text NOT NULL
);
