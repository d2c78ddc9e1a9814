-- +goose Up

-- One row, which every node touches each second while it can reach the store. A gap
-- is an outage, and is kept for a week so that each stream can make up for it.
CREATE TABLE pulse (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    at       timestamptz    NOT NULL,
    outages  tstzmultirange NOT NULL DEFAULT '{}'
);
