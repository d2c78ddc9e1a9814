-- +goose Up

-- Everything in this schema can be rebuilt from the log. A rebuild copies each
-- table's definition, so indexes keep their generated names, and there are no
-- foreign keys or triggers.
CREATE SCHEMA views;

CREATE TABLE views.checkpoint (
    single   boolean PRIMARY KEY DEFAULT true CHECK (single),
    cursor   text        NOT NULL DEFAULT '',
    moved_at timestamptz NOT NULL DEFAULT now()
);

INSERT INTO views.checkpoint DEFAULT VALUES;

CREATE TABLE views.shows (
    id        text COLLATE "C" PRIMARY KEY,
    name      text        NOT NULL,
    venue     text        NOT NULL,
    starts_at timestamptz NOT NULL,
    capacity  integer     NOT NULL,
    suspended boolean     NOT NULL DEFAULT false,
    settings  json        NOT NULL,

    payments_down boolean NOT NULL DEFAULT false,
    cancelled     boolean NOT NULL DEFAULT false,
    winding_up    boolean NOT NULL DEFAULT false -- cancelled, with orders left
);

CREATE INDEX ON views.shows (starts_at, id);
CREATE INDEX ON views.shows (id) WHERE payments_down OR winding_up;

CREATE TABLE views.orders (
    id         text COLLATE "C" PRIMARY KEY,
    show_id    text COLLATE "C" NOT NULL,
    fan_id     text COLLATE "C" NOT NULL,
    status     text        NOT NULL,
    seat_ids   text[]      NOT NULL,
    amount     bigint      NOT NULL,
    refunded   bigint      NOT NULL DEFAULT 0,
    currency   text        NOT NULL,
    held_at    timestamptz NOT NULL,
    held_until timestamptz NOT NULL
);

CREATE INDEX ON views.orders (fan_id);
CREATE INDEX ON views.orders (held_until) WHERE status = 'held';
CREATE INDEX ON views.orders (held_at) WHERE status = 'needs_review';

CREATE TABLE views.tickets (
    id        text COLLATE "C" PRIMARY KEY,
    order_id  text COLLATE "C" NOT NULL,
    show_id   text COLLATE "C" NOT NULL,
    seat_id   text COLLATE "C" NOT NULL,
    price     bigint      NOT NULL,
    test      boolean     NOT NULL,
    issued_at timestamptz NOT NULL,
    voided_at timestamptz,
    -- The seat had a live ticket already when this one was issued.
    double_sale boolean   NOT NULL DEFAULT false
);

-- The tripwire: a seat has one live ticket.
CREATE UNIQUE INDEX ON views.tickets (show_id, seat_id) WHERE voided_at IS NULL AND NOT double_sale;
CREATE INDEX ON views.tickets (order_id);
CREATE INDEX ON views.tickets (show_id) WHERE double_sale;

-- Attempts to pay and refunds that have no result, and refunds that have failed.
CREATE TABLE views.unsettled (
    id    text COLLATE "C" PRIMARY KEY,
    kind  text        NOT NULL,
    since timestamptz NOT NULL
);

CREATE TABLE views.seat_history (
    show_id    text COLLATE "C" NOT NULL,
    seat_id    text COLLATE "C" NOT NULL,
    version    bigint      NOT NULL,
    at         timestamptz NOT NULL,
    type       text        NOT NULL,
    status     text        NOT NULL,
    order_id   text COLLATE "C" NOT NULL,
    actor      text        NOT NULL,
    request_id text COLLATE "C" NOT NULL,
    PRIMARY KEY (show_id, seat_id, version)
);
