-- +goose Up

-- A presale that has codes or invitations. Every change to those, or to its unlocks, updates
-- this row first, so versions commit in order and a node can read all that follows the one it has.
CREATE TABLE secrets.presales (
    id      integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    phase   text COLLATE "C" NOT NULL UNIQUE,        -- the show's id, a dot and the presale's
    key     bytea  NOT NULL CHECK (length(key) = 32), -- of its codes' digests; no rotation touches it
    version bigint NOT NULL DEFAULT 0,
    removed bigint NOT NULL DEFAULT 0                 -- the last version that took something away
);

-- The codes that one request added.
CREATE TABLE secrets.code_batches (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    presale    integer NOT NULL REFERENCES secrets.presales,
    version    bigint  NOT NULL DEFAULT 0,
    request    bytea   NOT NULL, -- a digest of its idempotency key
    content    bytea   NOT NULL, -- a digest of what it asked for
    label      text    NOT NULL,
    generated  boolean NOT NULL,
    uses       integer NOT NULL CHECK (uses > 0), -- for each code
    codes      integer NOT NULL,
    used       bigint  NOT NULL DEFAULT 0,
    created_at timestamptz NOT NULL DEFAULT now(),
    revoked_at timestamptz,
    UNIQUE (presale, request)
);

CREATE INDEX ON secrets.code_batches (presale, version);

-- No foreign key, since checking one for each of a million rows takes longer than storing them.
CREATE TABLE secrets.presale_codes (
    digest  bigint  NOT NULL, -- the first 64 bits of an HMAC under the presale's key
    batch   bigint  NOT NULL,
    presale integer NOT NULL,
    used    integer NOT NULL DEFAULT 0,
    revoked boolean NOT NULL DEFAULT false,
    PRIMARY KEY (presale, digest)
);

CREATE INDEX ON secrets.presale_codes (batch);

-- The fans who may enter a presale: by a code, by an invitation, or by both.
CREATE TABLE personal.unlocks (
    fan_id   uuid    NOT NULL,
    presale  integer NOT NULL,
    invited  boolean NOT NULL DEFAULT false,
    last_use boolean NOT NULL DEFAULT false, -- it used its code up
    version  bigint  NOT NULL,
    digest   bigint,
    batch    bigint,
    at       timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (fan_id, presale),
    CHECK (invited OR digest IS NOT NULL)
);

CREATE INDEX ON personal.unlocks (presale, version);

CREATE TABLE personal.bans (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind       text NOT NULL CHECK (kind IN ('email', 'fan_id', 'domain')),
    value      text COLLATE "C" NOT NULL UNIQUE, -- a mailbox, a fan's id or a domain
    request_id text COLLATE "C" NOT NULL,        -- the action in personal.notes, with its reason
    created_at timestamptz NOT NULL DEFAULT now()
);

-- Each spelling under which an account may have a banned mailbox or domain.
CREATE TABLE personal.ban_keys (
    key text COLLATE "C" NOT NULL,
    ban bigint NOT NULL REFERENCES personal.bans ON DELETE CASCADE,
    PRIMARY KEY (key, ban)
);

CREATE INDEX ON personal.ban_keys (ban);

-- The fans whom each ban covers.
CREATE TABLE personal.banned_fans (
    fan_id  uuid   NOT NULL,
    ban     bigint NOT NULL REFERENCES personal.bans ON DELETE CASCADE,
    version bigint NOT NULL,
    PRIMARY KEY (fan_id, ban)
);

CREATE INDEX ON personal.banned_fans (ban);
CREATE INDEX ON personal.banned_fans (version);

-- One row, which does for banned_fans what secrets.presales does for unlocks.
-- It names nobody, so a dump that leaves personal data out still has it.
CREATE TABLE ban_version (
    one     boolean PRIMARY KEY DEFAULT true CHECK (one),
    version bigint NOT NULL DEFAULT 0,
    removed bigint NOT NULL DEFAULT 0
);

INSERT INTO ban_version DEFAULT VALUES;

-- A domain, and each one above it.
-- +goose StatementBegin
CREATE FUNCTION personal.domains_above(host text) RETURNS SETOF text LANGUAGE sql IMMUTABLE ROWS 3 AS $$
    SELECT array_to_string(labels[n:], '.') FROM string_to_array(host, '.') AS labels, generate_subscripts(labels, 1) AS n
$$;
-- +goose StatementEnd

-- An account that is made at a banned address or domain is banned from its first moment. A new ban
-- takes this lock for itself, so it either is seen here or sees the account.
CREATE FUNCTION personal.ban_lock() RETURNS bigint LANGUAGE sql IMMUTABLE RETURN x'6f6e73616c652d62'::bigint;

-- +goose StatementBegin
CREATE FUNCTION personal.ban_new_fans() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    fan_ids uuid[];
    ban_ids bigint[];
BEGIN
    PERFORM pg_advisory_xact_lock_shared(personal.ban_lock());
    IF NOT EXISTS (SELECT FROM personal.ban_keys) THEN
        RETURN NULL;
    END IF;
    SELECT array_agg(made.id), array_agg(found.ban) INTO fan_ids, ban_ids
    FROM made, LATERAL (
        SELECT ban FROM personal.ban_keys
        WHERE key = ANY (made.mailbox || ARRAY(SELECT personal.domains_above(split_part(made.mailbox, '@', 2)))) OFFSET 0) found;
    IF fan_ids IS NOT NULL THEN
        WITH next AS (UPDATE ban_version SET version = version + 1 RETURNING version)
        INSERT INTO personal.banned_fans SELECT fan_id, ban, version FROM next, unnest(fan_ids, ban_ids) AS f (fan_id, ban)
        ON CONFLICT DO NOTHING;
    END IF;
    RETURN NULL;
END
$$;
-- +goose StatementEnd

CREATE TRIGGER ban_new_fans AFTER INSERT ON personal.fans REFERENCING NEW TABLE AS made
FOR EACH STATEMENT EXECUTE FUNCTION personal.ban_new_fans();
