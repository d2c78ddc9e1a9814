-- +goose Up

-- The public half of every key that has signed checkpoints, or may. A proof must stay checkable after its
-- key is retired, and a dump without the secrets schema must keep these.
CREATE TABLE log_keys (
    verifier_key text COLLATE "C" PRIMARY KEY,
    created_at   timestamptz NOT NULL DEFAULT now()
);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON log_keys
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
