-- +goose Up

-- Each reaction's checkpoint, and the lease of the one node that runs it.
CREATE TABLE reactions (
    name          text COLLATE "C" PRIMARY KEY,
    cursor        text        NOT NULL, -- everything up to here is done, or is in parked_jobs
    holder        uuid,                 -- new each time the lease is taken
    lease_until   timestamptz NOT NULL DEFAULT now(),
    pending_since timestamptz,          -- the time of the oldest event being worked on
    off_since     timestamptz           -- when a node first served while none ran the reaction
);

-- Events that a reaction failed at. Each is copied whole, so a retry reads no log.
CREATE TABLE parked_jobs (
    reaction  text COLLATE "C" NOT NULL REFERENCES reactions,
    event_id  uuid        NOT NULL,
    stream    text        NOT NULL,
    version   bigint      NOT NULL,
    type      text        NOT NULL,
    data      json        NOT NULL,
    meta      json        NOT NULL,
    at        timestamptz NOT NULL,
    hash      bytea       NOT NULL,
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    attempts  integer     NOT NULL,
    error     text        NOT NULL,
    failed_at timestamptz NOT NULL,
    retry_at  timestamptz, -- null once only staff will try it again
    UNIQUE (reaction, event_id)
);

CREATE INDEX ON parked_jobs (reaction, retry_at) WHERE retry_at IS NOT NULL;
