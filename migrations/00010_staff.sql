-- +goose Up

-- A revoked key keeps its row, since its name stays in the log as an actor.
CREATE TABLE secrets.staff_keys (
    name       text COLLATE "C" PRIMARY KEY,
    role       text        NOT NULL CHECK (role IN ('operator', 'support', 'auditor', 'analyst')),
    digest     bytea       NOT NULL UNIQUE CHECK (length(digest) = 32), -- SHA-256: a key is too random to search for
    created_at timestamptz NOT NULL DEFAULT now(),
    revoked_at timestamptz
);

CREATE UNIQUE INDEX ON secrets.staff_keys (lower(name));
