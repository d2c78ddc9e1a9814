-- +goose Up

-- What the operator has written to a show's fans. It is free text, so it stays out of the log.
CREATE TABLE personal.messages (
    id             uuid PRIMARY KEY,
    number         bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    show_id        text COLLATE "C" NOT NULL,
    subject        text        NOT NULL,
    text           text        NOT NULL,
    groups         text[]      NOT NULL,
    actor          text        NOT NULL,
    key_digest     text        NOT NULL, -- of the request's idempotency key
    request_digest text        NOT NULL,
    created_at     timestamptz NOT NULL DEFAULT clock_timestamp(),
    stopped_at     timestamptz,
    UNIQUE (show_id, key_digest)
);

-- A message's recipients, fixed when it is sent. Each fan is on one page. A group's fans
-- are in order of their ids, so the page of a fan can be found.
CREATE TABLE personal.message_pages (
    message_id uuid    NOT NULL REFERENCES personal.messages ON DELETE CASCADE,
    page       integer NOT NULL, -- from 0, in the order of sending
    fan_group  text    NOT NULL,
    last_fan   uuid    NOT NULL,
    fans       uuid[]  NOT NULL,
    outcomes   bytea   NOT NULL, -- a byte for each fan: 0 for none yet, 1 for sent, 2 for no address
    sent       integer NOT NULL DEFAULT 0,
    no_address integer NOT NULL DEFAULT 0,
    PRIMARY KEY (message_id, page)
);

-- Random ids do not compress. Kept outside the row, they are not copied at each outcome.
ALTER TABLE personal.message_pages ALTER fans SET STORAGE EXTERNAL;

CREATE INDEX ON personal.message_pages (message_id, fan_group, last_fan);
