-- +goose Up

-- The newest key that is in use signs. One that is not in use yet only verifies.
ALTER TABLE secrets.signing_keys ADD COLUMN in_use boolean NOT NULL DEFAULT true;

-- The keys that each running node read at its start. A node that does not stop in
-- good order leaves its rows.
CREATE TABLE secrets.key_readers (
    node    text COLLATE "C" NOT NULL,
    purpose text    NOT NULL,
    newest  integer NOT NULL,
    signing integer NOT NULL,
    PRIMARY KEY (node, purpose)
);
