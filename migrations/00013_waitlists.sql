-- +goose Up

-- A fan's place on a show's waitlist, their offer, or word that it lapsed.
CREATE TABLE views.waitlists (
    fan_id   text COLLATE "C" NOT NULL,
    show_id  text COLLATE "C" NOT NULL,
    order_id text COLLATE "C" NOT NULL, -- of the offer, made or not
    state    text        NOT NULL,
    quantity integer     NOT NULL,
    at       timestamptz NOT NULL,
    PRIMARY KEY (fan_id, show_id)
);

CREATE INDEX ON views.waitlists (order_id);

-- Shows whose rows stand at an earlier version than the checkpoint has passed,
-- because the next event could not be read or stored.
CREATE TABLE views.stopped (
    show_id text COLLATE "C" PRIMARY KEY,
    version bigint NOT NULL,
    passed  bigint NOT NULL,
    reason  text   NOT NULL
);

-- Whoever may read the orders, such as an auditor's login, may read these too.
-- +goose StatementBegin
DO $$
DECLARE reader text;
BEGIN
    FOR reader IN SELECT grantee::regrole::text FROM pg_class, aclexplode(relacl)
                  WHERE oid = 'views.orders'::regclass AND privilege_type = 'SELECT' AND grantee NOT IN (0, relowner) LOOP
        EXECUTE 'GRANT SELECT ON views.waitlists, views.stopped TO ' || reader;
    END LOOP;
END $$;
-- +goose StatementEnd

-- Set while some view lacks events from before the checkpoint, as a new one does.
-- A node rebuilds the views once this time has come.
ALTER TABLE views.checkpoint ADD COLUMN rebuild_at timestamptz;
UPDATE views.checkpoint SET rebuild_at = now() WHERE cursor <> '';

-- What the catalogue tells of each stream, as it stood at a version. It is a cache:
-- a row that does not match the log is ignored, and nodes make missing ones again.
CREATE TABLE views.summaries (
    stream  text COLLATE "C" PRIMARY KEY,
    version bigint  NOT NULL,
    hash    bytea   NOT NULL,
    format  text    NOT NULL,
    summary json    NOT NULL
);

-- Accounts that were deleted, so that every node learns to refuse their tokens.
CREATE TABLE personal.erased_fans (
    id uuid PRIMARY KEY,
    at timestamptz NOT NULL DEFAULT clock_timestamp()
);

CREATE INDEX ON personal.erased_fans (at);

-- +goose StatementBegin
CREATE FUNCTION personal.note_erasure() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO personal.erased_fans (id) VALUES (OLD.id) ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER note_erasure AFTER DELETE ON personal.fans FOR EACH ROW EXECUTE FUNCTION personal.note_erasure();
