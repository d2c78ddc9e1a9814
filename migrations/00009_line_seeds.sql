-- +goose Up

-- The seed of each line's shuffle. The log has only its hash until the on-sale.
CREATE TABLE secrets.line_seeds (
    show_id text COLLATE "C" PRIMARY KEY,
    seed    bytea NOT NULL CHECK (length(seed) = 32)
);
