-- +goose Up

-- The state of a long stream's fold at a version. It is a cache: a row that does not match the log
-- is ignored, and deleting rows loses nothing. It is among the views so that a rebuild empties it.
CREATE TABLE views.snapshots (
    stream   text COLLATE "C" NOT NULL,
    fold     text COLLATE "C" NOT NULL,
    version  bigint      NOT NULL,
    hash     bytea       NOT NULL,
    format   text        NOT NULL,
    size     bigint      NOT NULL,
    checksum bigint      NOT NULL,
    taken_at timestamptz NOT NULL DEFAULT now(),
    state    bytea       NOT NULL,
    PRIMARY KEY (stream, fold)
);
CREATE INDEX ON views.snapshots (taken_at);
ALTER TABLE views.snapshots ALTER state SET STORAGE EXTERNAL; -- it comes compressed
