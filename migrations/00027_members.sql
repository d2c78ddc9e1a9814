-- +goose Up

ALTER TABLE secrets.staff_keys
    DROP CONSTRAINT staff_keys_role_check,
    ADD CONSTRAINT staff_keys_role_check CHECK (role IN ('operator', 'support', 'auditor', 'analyst', 'door', 'site'));

-- Who a fan is at the venue's own site, whose issuer is '', or at an OpenID provider.
CREATE TABLE personal.identities (
    issuer  text COLLATE "C" NOT NULL,
    subject text COLLATE "C" NOT NULL,
    fan_id  uuid NOT NULL REFERENCES personal.fans ON DELETE CASCADE,
    email   text NOT NULL, -- the last address from this issuer that the account took
    PRIMARY KEY (issuer, subject),
    UNIQUE (fan_id, issuer)
);

-- The last ten addresses that an account has given up, for support's search and for erasure.
CREATE TABLE personal.former_addresses (
    fan_id  uuid NOT NULL REFERENCES personal.fans ON DELETE CASCADE,
    mailbox text COLLATE "C" NOT NULL,
    email   text NOT NULL,
    at      timestamptz NOT NULL DEFAULT clock_timestamp(),
    PRIMARY KEY (fan_id, mailbox)
);

CREATE INDEX ON personal.former_addresses (mailbox);

-- An account that moves to a banned address or domain is banned, as a new account there is.
-- +goose StatementBegin
CREATE FUNCTION personal.ban_moved_fan() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    ban_ids bigint[];
BEGIN
    PERFORM pg_advisory_xact_lock_shared(personal.ban_lock());
    SELECT array_agg(ban) INTO ban_ids FROM personal.ban_keys
    WHERE key = ANY (NEW.mailbox || ARRAY(SELECT personal.domains_above(split_part(NEW.mailbox, '@', 2))));
    IF ban_ids IS NOT NULL THEN
        WITH next AS (UPDATE ban_version SET version = version + 1 RETURNING version)
        INSERT INTO personal.banned_fans SELECT NEW.id, unnest(ban_ids), version FROM next ON CONFLICT DO NOTHING;
    END IF;
    RETURN NULL;
END
$$;
-- +goose StatementEnd

CREATE TRIGGER ban_moved_fan AFTER UPDATE OF mailbox ON personal.fans
FOR EACH ROW WHEN (OLD.mailbox <> NEW.mailbox) EXECUTE FUNCTION personal.ban_moved_fan();

-- fan_of finds or makes the fan behind an identity. commands.MemberStore states the rules. new_keys are
-- the spellings of new_mailbox, in the order in which they are tried. fan is null if there can be none.
-- Its plans are kept, so they must use the indexes however few accounts there were when they were made.
-- +goose StatementBegin
CREATE FUNCTION personal.fan_of(the_issuer text, the_subject text, new_email text, new_mailbox text, new_keys text[], OUT fan uuid, OUT address_kept boolean)
LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
    last_email text;
    owner uuid;
    account personal.fans;
BEGIN
    address_kept := false;
    -- One statement, so that both are seen as of one moment.
    SELECT i.fan_id, i.email, (SELECT id FROM personal.fans WHERE mailbox = ANY (new_keys) ORDER BY id = i.fan_id DESC, array_position(new_keys, mailbox) LIMIT 1)
    INTO fan, last_email, owner
    FROM (SELECT) one LEFT JOIN personal.identities i ON i.issuer = the_issuer AND i.subject = the_subject;

    IF fan IS NULL THEN
        IF owner IS NULL THEN
            INSERT INTO personal.fans (id, email, mailbox) VALUES (gen_random_uuid(), new_email, new_mailbox) RETURNING id INTO owner;
        ELSIF EXISTS (SELECT FROM personal.identities WHERE fan_id = owner AND issuer = the_issuer AND subject <> the_subject) THEN
            RETURN;
        END IF;
        INSERT INTO personal.identities VALUES (the_issuer, the_subject, owner, new_email);
        fan := owner;
    ELSIF last_email = new_email THEN
        RETURN;
    ELSIF owner <> fan THEN
        address_kept := true;
    ELSE
        SELECT * INTO account FROM personal.fans WHERE id = fan FOR UPDATE;
        UPDATE personal.fans SET email = new_email, mailbox = CASE WHEN mailbox = ANY (new_keys) THEN mailbox ELSE new_mailbox END WHERE id = fan;
        UPDATE personal.identities SET email = new_email WHERE issuer = the_issuer AND subject = the_subject;
        IF account.mailbox <> ALL (new_keys) THEN
            DELETE FROM personal.former_addresses WHERE fan_id = fan AND (mailbox IN (account.mailbox, new_mailbox)
                OR mailbox IN (SELECT mailbox FROM personal.former_addresses WHERE fan_id = fan ORDER BY at DESC OFFSET 9));
            INSERT INTO personal.former_addresses (fan_id, mailbox, email) VALUES (fan, account.mailbox, account.email);
        END IF;
    END IF;
END
$$;
-- +goose StatementEnd

CREATE TABLE personal.signin_links (
    digest       bytea PRIMARY KEY, -- SHA-256: a link's secret is too random to search for
    fan_id       uuid    NOT NULL REFERENCES personal.fans ON DELETE CASCADE,
    self_service boolean NOT NULL,
    expires_at   timestamptz NOT NULL
);

CREATE INDEX ON personal.signin_links (fan_id);

-- Where a fan goes after an attempt to pay. It is not in the log, since a URL may name a person.
CREATE TABLE personal.return_urls (
    attempt_id text COLLATE "C" PRIMARY KEY,
    fan_id     uuid REFERENCES personal.fans ON DELETE CASCADE, -- null for a fan who has no account
    url        text NOT NULL,
    at         timestamptz NOT NULL DEFAULT now()
);

CREATE INDEX ON personal.return_urls (fan_id);
