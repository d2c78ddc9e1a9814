-- +goose Up

-- Personal data lives here and nowhere else, so that it can be erased.
CREATE SCHEMA personal;

CREATE TABLE personal.fans (
    id         uuid PRIMARY KEY,
    email      text        NOT NULL,           -- as the fan typed it
    mailbox    text COLLATE "C" NOT NULL UNIQUE, -- what all spellings of it share
    created_at timestamptz NOT NULL DEFAULT now()
);

-- What staff did, and why. Events carry the same request id in their meta.
CREATE TABLE personal.notes (
    request_id    text COLLATE "C" PRIMARY KEY,
    number        bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    action        text        NOT NULL DEFAULT '',
    subject       text COLLATE "C" NOT NULL, -- the id of the order, show, fan or key that was acted on
    actor         text        NOT NULL,
    reason        text        NOT NULL,
    reason_erased boolean     NOT NULL DEFAULT false,
    outcome       text        NOT NULL DEFAULT 'unknown', -- then 'done', or a refusal's code
    at            timestamptz NOT NULL DEFAULT now()
);

CREATE INDEX ON personal.notes (subject);
