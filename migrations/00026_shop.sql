-- +goose Up

ALTER TABLE views.shows ADD COLUMN presentation json NOT NULL DEFAULT '{}';

-- One row: the seller, and how far the list of pictures has come, as ban_version has it for bans.
CREATE TABLE shop (
    one     boolean PRIMARY KEY DEFAULT true CHECK (one),
    seller  jsonb  NOT NULL DEFAULT '{}',
    version bigint NOT NULL DEFAULT 0,
    removed bigint NOT NULL DEFAULT 0
);

INSERT INTO shop DEFAULT VALUES;

-- Logos and shows' pictures, as they are served. The log names a picture by its digest.
CREATE TABLE pictures (
    digest     bytea PRIMARY KEY, -- the SHA-256 of large
    kind       text        NOT NULL CHECK (kind IN ('logo', 'show')),
    large      bytea       NOT NULL,
    small      bytea       NOT NULL,
    version    bigint      NOT NULL UNIQUE, -- the shop's, when it was added
    created_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
