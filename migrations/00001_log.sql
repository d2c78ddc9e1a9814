-- +goose Up

-- data and meta are json, not jsonb, so that the stored bytes are the hashed bytes.
CREATE TABLE events (
    stream  text COLLATE "C" NOT NULL,
    version bigint      NOT NULL CHECK (version > 0),
    id      uuid        NOT NULL,
    type    text        NOT NULL,
    data    json        NOT NULL,
    meta    json        NOT NULL,
    at      timestamptz NOT NULL,
    hash    bytea       NOT NULL CHECK (length(hash) = 32),
    PRIMARY KEY (stream, version)
);

-- +goose StatementBegin
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'the log is append-only: % on % is refused', TG_OP, TG_TABLE_NAME;
END $$;
-- +goose StatementEnd

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- One row for each append. Readers give committed rows their position, so the
-- feed neither skips a slow commit nor waits for an open transaction.
CREATE TABLE appends (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    stream   text COLLATE "C" NOT NULL,
    first    bigint NOT NULL,
    last     bigint NOT NULL,
    bytes    bigint NOT NULL,
    position bigint UNIQUE
);

CREATE INDEX ON appends (id) WHERE position IS NULL;

CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON appends
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Written by a turn that has nothing to append but must know that what it read
-- has reached the standby. Nothing reads it.
CREATE TABLE confirmations (
    stream text COLLATE "C" PRIMARY KEY,
    at     timestamptz NOT NULL
);
