SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA personal;
CREATE SCHEMA sandbox;
CREATE SCHEMA secrets;
CREATE SCHEMA views;
CREATE FUNCTION personal.ban_lock() RETURNS bigint
    LANGUAGE sql IMMUTABLE
    RETURN ('0110111101101110011100110110000101101100011001010010110101100010'::"bit")::bigint;
CREATE FUNCTION personal.ban_moved_fan() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION personal.ban_new_fans() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION personal.domains_above(host text) RETURNS SETOF text
    LANGUAGE sql IMMUTABLE ROWS 3
    AS $$
    SELECT array_to_string(labels[n:], '.') FROM string_to_array(host, '.') AS labels, generate_subscripts(labels, 1) AS n
$$;
CREATE FUNCTION personal.fan_of(the_issuer text, the_subject text, new_email text, new_mailbox text, new_keys text[], OUT fan uuid, OUT address_kept boolean) RETURNS record
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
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
CREATE FUNCTION personal.note_erasure() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO personal.erased_fans (id) VALUES (OLD.id) ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;
CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION 'the log is append-only: % on % is refused', TG_OP, TG_TABLE_NAME;
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE personal.ban_keys (
    key text NOT NULL COLLATE pg_catalog."C",
    ban bigint NOT NULL
);
CREATE TABLE personal.banned_fans (
    fan_id uuid NOT NULL,
    ban bigint NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE personal.bans (
    id bigint NOT NULL,
    kind text NOT NULL,
    value text NOT NULL COLLATE pg_catalog."C",
    request_id text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT bans_kind_check CHECK ((kind = ANY (ARRAY['email'::text, 'fan_id'::text, 'domain'::text])))
);
ALTER TABLE personal.bans ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME personal.bans_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE personal.erased_fans (
    id uuid NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
CREATE TABLE personal.fans (
    id uuid NOT NULL,
    email text NOT NULL,
    mailbox text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    language text,
    language_at timestamp with time zone
);
CREATE TABLE personal.former_addresses (
    fan_id uuid NOT NULL,
    mailbox text NOT NULL COLLATE pg_catalog."C",
    email text NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
CREATE TABLE personal.guests (
    id uuid NOT NULL,
    fan_id uuid NOT NULL
);
CREATE TABLE personal.identities (
    issuer text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL COLLATE pg_catalog."C",
    fan_id uuid NOT NULL,
    email text NOT NULL
);
CREATE TABLE personal.message_pages (
    message_id uuid NOT NULL,
    page integer NOT NULL,
    fan_group text NOT NULL,
    last_fan uuid NOT NULL,
    fans uuid[] NOT NULL,
    outcomes bytea NOT NULL,
    sent integer DEFAULT 0 NOT NULL,
    no_address integer DEFAULT 0 NOT NULL
);
ALTER TABLE ONLY personal.message_pages ALTER COLUMN fans SET STORAGE EXTERNAL;
CREATE TABLE personal.messages (
    id uuid NOT NULL,
    number bigint NOT NULL,
    show_id text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL,
    text text NOT NULL,
    groups text[] NOT NULL,
    actor text NOT NULL,
    key_digest text NOT NULL,
    request_digest text NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    stopped_at timestamp with time zone
);
ALTER TABLE personal.messages ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME personal.messages_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE personal.notes (
    request_id text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    action text DEFAULT ''::text NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    actor text NOT NULL,
    reason text NOT NULL,
    reason_erased boolean DEFAULT false NOT NULL,
    outcome text DEFAULT 'unknown'::text NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    detail jsonb DEFAULT '{}'::jsonb NOT NULL
);
ALTER TABLE personal.notes ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME personal.notes_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE personal.recipients (
    from_id uuid NOT NULL,
    to_id uuid NOT NULL,
    account_id uuid NOT NULL,
    address text NOT NULL
);
CREATE TABLE personal.return_urls (
    attempt_id text NOT NULL COLLATE pg_catalog."C",
    fan_id uuid,
    url text NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE personal.signin_codes (
    mailbox text NOT NULL COLLATE pg_catalog."C",
    digest bytea NOT NULL,
    email text NOT NULL,
    guesses_left smallint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    long_digest bytea,
    asker bytea,
    asker_guesses_left smallint DEFAULT 0 NOT NULL,
    CONSTRAINT signin_codes_guesses_left_check CHECK ((guesses_left >= 0))
);
CREATE TABLE personal.signin_links (
    digest bytea NOT NULL,
    fan_id uuid NOT NULL,
    self_service boolean NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE personal.unanswered_requests (
    fingerprint bytea NOT NULL,
    key text NOT NULL,
    request_id text NOT NULL,
    tried_at timestamp with time zone DEFAULT now() NOT NULL,
    running boolean DEFAULT true NOT NULL
);
CREATE TABLE personal.unlocks (
    fan_id uuid NOT NULL,
    presale integer NOT NULL,
    invited boolean DEFAULT false NOT NULL,
    last_use boolean DEFAULT false NOT NULL,
    version bigint NOT NULL,
    digest bigint,
    batch bigint,
    at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT unlocks_check CHECK ((invited OR (digest IS NOT NULL)))
);
CREATE TABLE public.appends (
    id bigint NOT NULL,
    stream text NOT NULL COLLATE pg_catalog."C",
    first bigint NOT NULL,
    last bigint NOT NULL,
    size bigint NOT NULL,
    "position" bigint
);
ALTER TABLE public.appends ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.appends_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.ban_version (
    one boolean DEFAULT true NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    removed bigint DEFAULT 0 NOT NULL,
    CONSTRAINT ban_version_one_check CHECK (one)
);
CREATE TABLE public.confirmations (
    stream text NOT NULL COLLATE pg_catalog."C",
    at timestamp with time zone NOT NULL
);
CREATE TABLE public.events (
    stream text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    id uuid NOT NULL,
    type text NOT NULL,
    data json NOT NULL,
    meta json NOT NULL,
    at timestamp with time zone NOT NULL,
    hash bytea NOT NULL,
    CONSTRAINT events_hash_check CHECK ((length(hash) = 32)),
    CONSTRAINT events_version_check CHECK ((version > 0))
);
CREATE TABLE public.goose_db_version (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.goose_db_version ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.goose_db_version_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.log_identity (
    single boolean DEFAULT true NOT NULL,
    kind text NOT NULL,
    id text NOT NULL,
    CONSTRAINT log_identity_single_check CHECK (single)
);
CREATE TABLE public.log_keys (
    verifier_key text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.parked_jobs (
    reaction text NOT NULL COLLATE pg_catalog."C",
    event_id uuid NOT NULL,
    stream text NOT NULL,
    version bigint NOT NULL,
    type text NOT NULL,
    data json NOT NULL,
    meta json NOT NULL,
    at timestamp with time zone NOT NULL,
    hash bytea NOT NULL,
    id bigint NOT NULL,
    attempts integer NOT NULL,
    error text NOT NULL,
    failed_at timestamp with time zone NOT NULL,
    retry_at timestamp with time zone,
    hopeless boolean DEFAULT false NOT NULL
);
ALTER TABLE public.parked_jobs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.parked_jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.pictures (
    digest bytea NOT NULL,
    kind text NOT NULL,
    large bytea NOT NULL,
    small bytea NOT NULL,
    version bigint NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT pictures_kind_check CHECK ((kind = ANY (ARRAY['logo'::text, 'show'::text])))
);
CREATE TABLE public.processor_checks (
    processor text NOT NULL COLLATE pg_catalog."C",
    worked_at timestamp with time zone,
    failed_at timestamp with time zone
);
CREATE TABLE public.pulse (
    only_row boolean DEFAULT true NOT NULL,
    at timestamp with time zone NOT NULL,
    outages tstzmultirange DEFAULT '{}'::tstzmultirange NOT NULL,
    CONSTRAINT pulse_only_row_check CHECK (only_row)
);
CREATE TABLE public.reactions (
    name text NOT NULL COLLATE pg_catalog."C",
    cursor text NOT NULL,
    lease_holder uuid,
    lease_until timestamp with time zone DEFAULT now() NOT NULL,
    pending_since timestamp with time zone,
    off_since timestamp with time zone
);
CREATE TABLE public.shop (
    one boolean DEFAULT true NOT NULL,
    seller jsonb DEFAULT '{}'::jsonb NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    removed bigint DEFAULT 0 NOT NULL,
    CONSTRAINT shop_one_check CHECK (one)
);
CREATE TABLE sandbox.charges (
    key text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL,
    amount bigint NOT NULL,
    refunded bigint DEFAULT 0 NOT NULL,
    currency text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT charges_amount_check CHECK ((amount > 0)),
    CONSTRAINT charges_check CHECK ((refunded <= amount)),
    CONSTRAINT charges_state_check CHECK ((state = ANY (ARRAY['open'::text, 'succeeded'::text, 'declined'::text, 'abandoned'::text])))
);
CREATE TABLE sandbox.refunds (
    key text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL COLLATE pg_catalog."C",
    charge text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT refunds_amount_check CHECK ((amount > 0))
);
CREATE TABLE secrets.code_batches (
    id bigint NOT NULL,
    presale integer NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    request bytea NOT NULL,
    content bytea NOT NULL,
    label text NOT NULL,
    generated boolean NOT NULL,
    uses integer NOT NULL,
    codes integer NOT NULL,
    used bigint DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    revoked_at timestamp with time zone,
    CONSTRAINT code_batches_uses_check CHECK ((uses > 0))
);
ALTER TABLE secrets.code_batches ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME secrets.code_batches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE secrets.coupon_codes (
    show_id text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL COLLATE pg_catalog."C",
    coupon_id uuid DEFAULT gen_random_uuid() NOT NULL,
    folded text COLLATE pg_catalog."C"
);
CREATE TABLE secrets.key_readers (
    node text NOT NULL COLLATE pg_catalog."C",
    purpose text NOT NULL,
    newest integer NOT NULL,
    signing integer NOT NULL
);
CREATE TABLE secrets.line_seeds (
    show_id text NOT NULL COLLATE pg_catalog."C",
    seed bytea NOT NULL,
    CONSTRAINT line_seeds_seed_check CHECK ((length(seed) = 32))
);
CREATE TABLE secrets.presale_codes (
    digest bigint NOT NULL,
    batch bigint NOT NULL,
    presale integer NOT NULL,
    used integer DEFAULT 0 NOT NULL,
    revoked boolean DEFAULT false NOT NULL
);
CREATE TABLE secrets.presales (
    id integer NOT NULL,
    phase text NOT NULL COLLATE pg_catalog."C",
    key bytea NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    removed bigint DEFAULT 0 NOT NULL,
    CONSTRAINT presales_key_check CHECK ((length(key) = 32))
);
ALTER TABLE secrets.presales ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME secrets.presales_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE secrets.signing_keys (
    purpose text NOT NULL,
    number integer NOT NULL,
    key bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    in_use boolean DEFAULT true NOT NULL,
    CONSTRAINT signing_keys_key_check CHECK ((length(key) = 32)),
    CONSTRAINT signing_keys_number_check CHECK ((number > 0))
);
CREATE TABLE secrets.staff_keys (
    name text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL,
    digest bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    revoked_at timestamp with time zone,
    show_id text DEFAULT ''::text NOT NULL,
    CONSTRAINT staff_keys_check CHECK (((show_id = ''::text) OR (role = 'door'::text))),
    CONSTRAINT staff_keys_digest_check CHECK ((length(digest) = 32)),
    CONSTRAINT staff_keys_role_check CHECK ((role = ANY (ARRAY['operator'::text, 'support'::text, 'auditor'::text, 'analyst'::text, 'door'::text, 'site'::text])))
);
CREATE TABLE secrets.webhooks (
    id bigint NOT NULL,
    url text NOT NULL,
    key bytea NOT NULL,
    types text[] NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT webhooks_key_check CHECK ((length(key) = 32))
);
ALTER TABLE secrets.webhooks ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME secrets.webhooks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE views.catalogue (
    show_id text NOT NULL COLLATE pg_catalog."C",
    starts_at timestamp with time zone NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    venue text NOT NULL COLLATE pg_catalog."C",
    pieces tsvector NOT NULL
);
CREATE TABLE views.checkpoint (
    single boolean DEFAULT true NOT NULL,
    cursor text DEFAULT ''::text NOT NULL,
    moved_at timestamp with time zone DEFAULT now() NOT NULL,
    rebuild_at timestamp with time zone,
    CONSTRAINT checkpoint_single_check CHECK (single)
);
CREATE TABLE views.orders (
    id text NOT NULL COLLATE pg_catalog."C",
    show_id text NOT NULL COLLATE pg_catalog."C",
    fan_id text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    seat_ids text[] NOT NULL,
    amount bigint NOT NULL,
    refunded bigint DEFAULT 0 NOT NULL,
    currency text NOT NULL,
    held_at timestamp with time zone NOT NULL,
    held_until timestamp with time zone NOT NULL
);
CREATE TABLE views.seat_history (
    show_id text NOT NULL COLLATE pg_catalog."C",
    seat_id text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    type text NOT NULL,
    status text NOT NULL,
    order_id text NOT NULL COLLATE pg_catalog."C",
    actor text NOT NULL,
    request_id text NOT NULL COLLATE pg_catalog."C",
    allocation text DEFAULT ''::text NOT NULL,
    ticket_type_name text DEFAULT ''::text NOT NULL,
    document text DEFAULT ''::text NOT NULL,
    fee_kept boolean DEFAULT false NOT NULL
);
CREATE TABLE views.shows (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    venue text NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    capacity integer NOT NULL,
    suspended boolean DEFAULT false NOT NULL,
    settings json NOT NULL,
    payments_down boolean DEFAULT false NOT NULL,
    cancelled boolean DEFAULT false NOT NULL,
    winding_up boolean DEFAULT false NOT NULL,
    phases json DEFAULT '{}'::json NOT NULL,
    release_at timestamp with time zone,
    tariff json DEFAULT '{}'::json NOT NULL,
    tariff_version integer DEFAULT 0 NOT NULL,
    after_sale json DEFAULT '{}'::json NOT NULL,
    presentation json DEFAULT '{}'::json NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    plan_version integer DEFAULT 1 NOT NULL
);
CREATE TABLE views.snapshots (
    stream text NOT NULL COLLATE pg_catalog."C",
    fold text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    hash bytea NOT NULL,
    format text NOT NULL,
    size bigint NOT NULL,
    checksum bigint NOT NULL,
    taken_at timestamp with time zone DEFAULT now() NOT NULL,
    state bytea NOT NULL
);
ALTER TABLE ONLY views.snapshots ALTER COLUMN state SET STORAGE EXTERNAL;
CREATE TABLE views.stopped (
    show_id text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    passed bigint NOT NULL,
    reason text NOT NULL
);
CREATE TABLE views.summaries (
    stream text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    hash bytea NOT NULL,
    format text NOT NULL,
    summary json NOT NULL
);
CREATE TABLE views.tickets (
    id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    show_id text NOT NULL COLLATE pg_catalog."C",
    seat_id text NOT NULL COLLATE pg_catalog."C",
    price bigint NOT NULL,
    test boolean NOT NULL,
    issued_at timestamp with time zone NOT NULL,
    voided_at timestamp with time zone,
    double_sale boolean DEFAULT false NOT NULL,
    given_to text COLLATE pg_catalog."C"
);
CREATE TABLE views.transfers (
    id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    show_id text NOT NULL COLLATE pg_catalog."C",
    ticket_id text NOT NULL COLLATE pg_catalog."C",
    from_fan_id text NOT NULL COLLATE pg_catalog."C",
    to_fan_id text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL,
    offered_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone
);
CREATE TABLE views.unsettled (
    id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    since timestamp with time zone NOT NULL
);
CREATE TABLE views.waitlists (
    fan_id text NOT NULL COLLATE pg_catalog."C",
    show_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL,
    quantity integer NOT NULL,
    at timestamp with time zone NOT NULL
);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (1, 'show-tour', 1, 1, 2201, 1);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (2, 'show-tour', 2, 3, 1101, 2);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (3, 'show-called-off', 1, 1, 2201, 3);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (4, 'show-called-off', 2, 3, 1101, 4);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (5, 'show-tour', 4, 4, 745, 5);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (6, 'line-tour', 1, 1, 368, 6);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (7, 'line-tour', 2, 2, 373, 7);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (8, 'line-tour', 3, 4, 772, 8);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (9, 'show-tour', 5, 5, 404, 9);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (10, 'line-tour', 5, 5, 305, 10);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (11, 'line-tour', 6, 6, 431, 11);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (12, 'line-tour', 7, 7, 431, 12);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (13, 'line-tour', 8, 8, 464, 13);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (14, 'line-tour', 9, 9, 306, 14);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (15, 'show-tour', 6, 6, 750, 15);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (16, 'line-tour', 10, 10, 355, 16);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (17, 'line-tour', 11, 11, 356, 17);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (18, 'line-tour', 12, 12, 417, 18);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (19, 'line-tour', 13, 13, 464, 19);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (20, 'show-tour', 7, 7, 598, 20);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (21, 'show-tour', 8, 8, 607, 21);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (22, 'show-tour', 9, 10, 1242, 22);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (23, 'line-tour', 14, 14, 395, 23);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (24, 'line-tour', 15, 15, 349, 24);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (25, 'line-tour', 16, 16, 350, 25);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (26, 'line-tour', 17, 17, 356, 26);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (27, 'line-tour', 18, 18, 418, 27);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (28, 'line-tour', 19, 19, 464, 28);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (29, 'show-tour', 11, 11, 330, 29);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (30, 'line-tour', 20, 20, 294, 30);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (31, 'show-tour', 12, 12, 328, 31);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (32, 'line-tour', 21, 21, 295, 32);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (33, 'line-tour', 22, 22, 428, 33);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (34, 'line-tour', 23, 23, 356, 34);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (35, 'line-tour', 24, 24, 418, 35);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (36, 'line-tour', 25, 25, 463, 36);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (37, 'show-tour', 13, 13, 598, 37);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (38, 'line-tour', 26, 26, 307, 38);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (39, 'show-tour', 14, 15, 686, 39);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (40, 'show-tour', 16, 16, 424, 40);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (41, 'show-tour', 17, 17, 310, 41);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (42, 'show-tour', 18, 20, 1511, 42);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (43, 'show-tour', 21, 21, 350, 43);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (44, 'show-tour', 22, 23, 626, 44);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (45, 'show-tour', 24, 24, 350, 45);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (46, 'show-tour', 25, 25, 300, 46);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (47, 'show-tour', 26, 26, 307, 47);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (48, 'show-tour', 27, 27, 438, 48);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (49, 'show-tour', 28, 29, 1151, 49);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (50, 'show-tour', 30, 31, 661, 50);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (51, 'show-tour', 32, 32, 475, 51);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (52, 'show-tour', 33, 33, 536, 52);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (53, 'show-tour', 34, 34, 504, 53);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (54, 'show-tour', 35, 36, 1042, 54);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (55, 'show-tour', 37, 37, 545, 55);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (56, 'show-tour', 38, 39, 949, 56);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (57, 'show-tour', 40, 40, 385, 57);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (58, 'show-tour', 41, 41, 324, 58);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (59, 'show-tour', 42, 42, 343, 59);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (60, 'show-tour', 43, 43, 753, 60);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (61, 'show-tour', 44, 44, 546, 61);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (62, 'show-tour', 45, 45, 755, 62);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (63, 'show-tour', 46, 46, 337, 63);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (64, 'show-tour', 47, 47, 401, 64);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (65, 'show-tour', 48, 48, 697, 65);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (66, 'show-tour', 49, 49, 521, 66);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (67, 'show-tour', 50, 50, 447, 67);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (68, 'show-tour', 51, 51, 515, 68);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (69, 'show-tour', 52, 53, 1186, 69);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (70, 'show-tour', 54, 55, 997, 70);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (71, 'show-tour', 56, 56, 802, 71);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (72, 'show-tour', 57, 57, 567, 72);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (73, 'show-tour', 58, 58, 380, 73);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (74, 'show-tour', 59, 59, 391, 74);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (75, 'show-tour', 60, 60, 362, 75);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (76, 'show-tour', 61, 61, 407, 76);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (77, 'show-tour', 62, 62, 546, 77);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (78, 'show-tour', 63, 63, 512, 78);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (79, 'show-tour', 64, 64, 399, 79);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (80, 'show-tour', 65, 65, 469, 80);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (81, 'show-tour', 66, 66, 546, 81);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (82, 'show-tour', 67, 67, 511, 82);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (83, 'show-tour', 68, 68, 345, 83);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (84, 'show-tour', 69, 70, 821, 84);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (85, 'show-tour', 71, 71, 605, 85);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (86, 'show-tour', 72, 72, 548, 86);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (87, 'show-tour', 73, 73, 507, 87);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (88, 'show-tour', 74, 75, 1022, 88);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (89, 'show-tour', 76, 76, 428, 89);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (90, 'show-tour', 77, 78, 953, 90);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (91, 'show-tour', 79, 80, 784, 91);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (92, 'show-tour', 81, 82, 769, 92);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (93, 'show-tour', 83, 84, 807, 93);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (94, 'show-tour', 85, 85, 383, 94);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (95, 'show-tour', 86, 86, 567, 95);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (96, 'show-tour', 87, 88, 783, 96);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (97, 'show-tour', 89, 89, 885, 97);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (98, 'show-tour', 90, 90, 422, 98);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (99, 'show-tour', 91, 91, 560, 99);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (100, 'show-tour', 92, 92, 804, 100);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (101, 'show-tour', 93, 93, 526, 101);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (102, 'show-tour', 94, 95, 1513, 102);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (103, 'show-tour', 96, 98, 1647, 103);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (104, 'show-tour', 99, 99, 544, 104);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (105, 'show-tour', 100, 100, 583, 105);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (106, 'show-tour', 101, 101, 412, 106);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (107, 'show-tour', 102, 102, 411, 107);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (108, 'show-tour', 103, 103, 412, 108);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (109, 'show-tour', 104, 104, 341, 109);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (110, 'show-tour', 105, 105, 670, 110);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (111, 'show-tour', 106, 106, 517, 111);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (112, 'show-tour', 107, 108, 1226, 112);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (113, 'show-tour', 109, 109, 544, 113);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (114, 'show-tour', 110, 110, 427, 114);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (115, 'show-tour', 111, 111, 544, 115);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (116, 'show-tour', 112, 112, 705, 116);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (117, 'show-tour', 113, 113, 544, 117);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (118, 'show-tour', 114, 115, 1024, 118);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (119, 'show-tour', 116, 116, 413, 119);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (120, 'show-called-off', 4, 4, 554, 120);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (121, 'show-called-off', 5, 5, 519, 121);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (122, 'show-called-off', 6, 7, 1052, 122);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (123, 'door-called-off', 1, 1, 418, 123);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (124, 'door-called-off', 2, 2, 368, 124);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (125, 'door-called-off', 3, 3, 380, 125);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (126, 'door-called-off', 4, 4, 435, 126);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (127, 'door-called-off', 5, 5, 433, 127);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (128, 'door-called-off', 6, 6, 476, 128);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (129, 'door-called-off', 7, 7, 417, 129);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (130, 'show-called-off', 8, 8, 633, 130);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (131, 'door-called-off', 8, 8, 451, 131);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (132, 'demand-called-off', 1, 1, 464, 132);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (133, 'show-called-off', 9, 9, 495, 133);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (134, 'show-called-off', 10, 10, 554, 134);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (135, 'show-called-off', 11, 11, 519, 135);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (136, 'show-called-off', 12, 13, 1052, 136);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (137, 'show-called-off', 14, 15, 1025, 137);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (138, 'show-called-off', 16, 17, 637, 138);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (139, 'show-called-off', 18, 18, 310, 139);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (140, 'show-called-off', 19, 19, 391, 140);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (141, 'show-called-off', 20, 20, 391, 141);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (142, 'show-called-off', 21, 21, 343, 142);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (143, 'show-called-off', 22, 25, 1829, 143);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (144, 'show-missed', 1, 1, 433, 144);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (145, 'show-missed', 2, 3, 1052, 145);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (146, 'line-missed', 1, 1, 373, 146);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (147, 'line-missed', 2, 2, 400, 147);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (148, 'line-missed', 3, 3, 318, 148);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (149, 'line-missed', 4, 5, 686, 149);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (150, 'show-drawn', 1, 1, 433, 150);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (151, 'show-drawn', 2, 3, 1051, 151);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (152, 'line-drawn', 1, 1, 373, 152);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (153, 'line-drawn', 2, 2, 400, 153);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (154, 'line-drawn', 3, 3, 318, 154);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (155, 'line-drawn', 4, 5, 796, 155);
INSERT INTO public.ban_version VALUES (true, 0, 0);
INSERT INTO public.events VALUES ('show-tour', 1, '5f8ab1f5-0957-4ca2-bc28-4e1927a42b94', 'PlanPartStored.v1', '{"plan_id":"lEG76cvSSjKqsXGIVVdo6g","part":1,"seats":[{"id":"C-1-1","section":"C","row":"1","number":"1","category":"Gold","x":-9.5,"y":0},{"id":"C-1-2","section":"C","row":"1","number":"2","category":"Gold","x":-8.5,"y":0},{"id":"C-1-3","section":"C","row":"1","number":"3","category":"Gold","x":-7.5,"y":0},{"id":"C-1-4","section":"C","row":"1","number":"4","category":"Gold","x":-6.5,"y":0},{"id":"C-1-5","section":"C","row":"1","number":"5","category":"Gold","x":-5.5,"y":0},{"id":"C-1-6","section":"C","row":"1","number":"6","category":"Gold","x":-4.5,"y":0},{"id":"C-1-7","section":"C","row":"1","number":"7","category":"Gold","x":-3.5,"y":0},{"id":"C-1-8","section":"C","row":"1","number":"8","category":"Gold","x":-2.5,"y":0},{"id":"C-1-9","section":"C","row":"1","number":"9","category":"Gold","x":-1.5,"y":0},{"id":"C-1-10","section":"C","row":"1","number":"10","category":"Gold","x":-0.5,"y":0},{"id":"C-1-11","section":"C","row":"1","number":"11","category":"Gold","x":0.5,"y":0},{"id":"C-1-12","section":"C","row":"1","number":"12","category":"Gold","x":1.5,"y":0},{"id":"C-1-13","section":"C","row":"1","number":"13","category":"Gold","x":2.5,"y":0},{"id":"C-1-14","section":"C","row":"1","number":"14","category":"Gold","x":3.5,"y":0},{"id":"C-1-15","section":"C","row":"1","number":"15","category":"Gold","x":4.5,"y":0},{"id":"C-1-16","section":"C","row":"1","number":"16","category":"Gold","x":5.5,"y":0},{"id":"C-1-17","section":"C","row":"1","number":"17","category":"Gold","x":6.5,"y":0},{"id":"C-1-18","section":"C","row":"1","number":"18","category":"Gold","x":7.5,"y":0},{"id":"C-1-19","section":"C","row":"1","number":"19","category":"Gold","x":8.5,"y":0},{"id":"C-1-20","section":"C","row":"1","number":"20","category":"Gold","x":9.5,"y":0},{"id":"C-2-1","section":"C","row":"2","number":"1","category":"Gold","x":0,"y":1.3,"access":"wheelchair"}]}', '{"actor":"staff:admin","request_id":"F3JUVZWE4EWCXQG2"}', '2027-01-02 16:07:08.517182+00', '\x9e04ce3a5980c90d90b72a3f47c4f804f4a414802a1782997b9c64a2fad7d7b4');
INSERT INTO public.events VALUES ('show-tour', 2, 'aff7417a-89da-44af-91a0-b3c24abbdc88', 'ShowCreated.v1', '{"plan_id":"lEG76cvSSjKqsXGIVVdo6g","capacity":21,"settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T15:07:08.443665Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review"},"retry":{"key":"ZxIyXPHS0jQkglH-BDi7iQ","request":"4q78_u36hj49jd2HaYXjsA"}}', '{"actor":"staff:admin","request_id":"F3JUVZWE4EWCXQG2"}', '2027-01-02 16:07:08.531922+00', '\x0ae6eb372b2bab1018c6358a5e35c927e19902b4b716c2e4acc2465a81c1e241');
INSERT INTO public.events VALUES ('show-tour', 3, '3e365876-e097-41ee-8d3d-8809e3c0e070', 'PlanSketched.v1', '{}', '{"actor":"staff:admin","request_id":"F3JUVZWE4EWCXQG2"}', '2027-01-02 16:07:08.531922+00', '\x0fd421fa7192e0ffa8945380a6de736389d80baf7fbce32448056d429ef5ad74');
INSERT INTO public.events VALUES ('show-called-off', 1, '70209c6f-bfe8-4623-89a0-279c166dc1eb', 'PlanPartStored.v1', '{"plan_id":"lEG76cvSSjKqsXGIVVdo6g","part":1,"seats":[{"id":"C-1-1","section":"C","row":"1","number":"1","category":"Gold","x":-9.5,"y":0},{"id":"C-1-2","section":"C","row":"1","number":"2","category":"Gold","x":-8.5,"y":0},{"id":"C-1-3","section":"C","row":"1","number":"3","category":"Gold","x":-7.5,"y":0},{"id":"C-1-4","section":"C","row":"1","number":"4","category":"Gold","x":-6.5,"y":0},{"id":"C-1-5","section":"C","row":"1","number":"5","category":"Gold","x":-5.5,"y":0},{"id":"C-1-6","section":"C","row":"1","number":"6","category":"Gold","x":-4.5,"y":0},{"id":"C-1-7","section":"C","row":"1","number":"7","category":"Gold","x":-3.5,"y":0},{"id":"C-1-8","section":"C","row":"1","number":"8","category":"Gold","x":-2.5,"y":0},{"id":"C-1-9","section":"C","row":"1","number":"9","category":"Gold","x":-1.5,"y":0},{"id":"C-1-10","section":"C","row":"1","number":"10","category":"Gold","x":-0.5,"y":0},{"id":"C-1-11","section":"C","row":"1","number":"11","category":"Gold","x":0.5,"y":0},{"id":"C-1-12","section":"C","row":"1","number":"12","category":"Gold","x":1.5,"y":0},{"id":"C-1-13","section":"C","row":"1","number":"13","category":"Gold","x":2.5,"y":0},{"id":"C-1-14","section":"C","row":"1","number":"14","category":"Gold","x":3.5,"y":0},{"id":"C-1-15","section":"C","row":"1","number":"15","category":"Gold","x":4.5,"y":0},{"id":"C-1-16","section":"C","row":"1","number":"16","category":"Gold","x":5.5,"y":0},{"id":"C-1-17","section":"C","row":"1","number":"17","category":"Gold","x":6.5,"y":0},{"id":"C-1-18","section":"C","row":"1","number":"18","category":"Gold","x":7.5,"y":0},{"id":"C-1-19","section":"C","row":"1","number":"19","category":"Gold","x":8.5,"y":0},{"id":"C-1-20","section":"C","row":"1","number":"20","category":"Gold","x":9.5,"y":0},{"id":"C-2-1","section":"C","row":"2","number":"1","category":"Gold","x":0,"y":1.3,"access":"wheelchair"}]}', '{"actor":"staff:admin","request_id":"6DT7ETFICZ53BNKM"}', '2027-01-02 16:07:08.569019+00', '\xfb1f17df7d6541bedac55cbded13714c4727f190fe0344596b945dfb5ef4d122');
INSERT INTO public.events VALUES ('show-called-off', 2, 'cce92299-93b4-469e-ab69-49e8532a814e', 'ShowCreated.v1', '{"plan_id":"lEG76cvSSjKqsXGIVVdo6g","capacity":21,"settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T15:07:08.549049Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review"},"retry":{"key":"2EfL40fMymPSAk0XML7NGQ","request":"BGyqgthAEWJf8KwPetDlBA"}}', '{"actor":"staff:admin","request_id":"6DT7ETFICZ53BNKM"}', '2027-01-02 16:07:08.576629+00', '\x531cfb277c4d043a3a8934d17a848b2841ad8d44c7a752c812b0cd065601e479');
INSERT INTO public.events VALUES ('show-called-off', 3, '7222d50c-fa4b-466f-a292-00661f335cb6', 'PlanSketched.v1', '{}', '{"actor":"staff:admin","request_id":"6DT7ETFICZ53BNKM"}', '2027-01-02 16:07:08.576629+00', '\x65927446ec4a449a062d848c988c8f91ba1719e17296263dfbaae8759b4375c9');
INSERT INTO public.events VALUES ('show-tour', 4, 'a5fd1012-b0a4-42a6-93b5-2d0985602e2c', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T15:07:08.443665Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":1,"rate_per_second":33,"pass_seconds":3,"claim_seconds":2,"challenge":true}}}', '{"actor":"staff:admin","request_id":"DFG2F54VNBDRHWTH"}', '2027-01-02 16:07:08.602151+00', '\x83bb4f38877ec688b84367196a6fb2c4ab3eb99cc3713828ef79c093b407e97d');
INSERT INTO public.events VALUES ('line-tour', 1, '19790972-e12c-4c40-b28b-79287f5da867', 'LineOpened.v1', '{"commitment":"dd6d122590654ae91b46896bf06e93aa2e8372bbe2705b9cff7fccf22b3a90f7"}', '{"actor":"system"}', '2027-01-02 16:07:08.616094+00', '\x449552cf3c557c72ae7fac5e6e2c230180b9ec9938390be22fe6398894593daf');
INSERT INTO public.events VALUES ('line-tour', 2, '3a4a591d-311a-4622-b558-0c47fb472bd7', 'LineShuffled.v1', '{"size":0,"seed":"489b30071cd6f9f5e5486400f19706e2ad3661f3767a2dc554020170868b722e"}', '{"actor":"system"}', '2027-01-02 16:07:08.649048+00', '\x1b8dc5eaac942d89c7f967fd3dc7fe400b11884573e6c848adcf91fc2f6116b2');
INSERT INTO public.events VALUES ('line-tour', 3, '9eccc0dc-5bb5-4108-bc26-e2511cffc36f', 'FansJoined.v1', '{"first_number":1,"fan_ids":["4f90e3cd-3a3b-4974-9e51-c9a9adc46f97"]}', '{"actor":"system"}', '2027-01-02 16:07:08.650975+00', '\xedf204095c97c5dc5c0a6bc6565b97472a2eacae4c1dfaf545cbbc0b8edd0f34');
INSERT INTO public.events VALUES ('line-tour', 4, '4bba43de-d33c-4e3d-bca5-962333a753fa', 'FansCalled.v2', '{"up_to":1,"claim_until":"2027-01-02T16:07:10.650975Z","paced_until":"2027-01-02T16:07:08.400975Z","capacity":1,"show_version":4}', '{"actor":"system"}', '2027-01-02 16:07:08.650975+00', '\x7cbd18eb7463c1c8f53f2461aa03784c5743dfb5782d10796c4f435f29a4f055');
INSERT INTO public.events VALUES ('show-tour', 5, '86705ea3-d36a-4623-9c9b-23d42139c5fb', 'StreamLinked.v1', '{"linked_stream":"line-tour","version":2,"hash":"1b8dc5eaac942d89c7f967fd3dc7fe400b11884573e6c848adcf91fc2f6116b2"}', '{"actor":"system"}', '2027-01-02 16:07:08.651353+00', '\x7433a314e2d17925ca7e0dad60a2cb9e8b5c1e4e3333ba4cf38e95e85dc29c88');
INSERT INTO public.events VALUES ('line-tour', 5, '21887566-c398-4de9-b36e-4ccbfd35438a', 'CallsLapsed.v1', '{"positions":[1]}', '{"actor":"system"}', '2027-01-02 16:07:10.652087+00', '\x5157b2b9a0f57f4045e0fe375d1db37434a51e36bd6cf2e2b950da726862cce6');
INSERT INTO public.events VALUES ('line-tour', 6, 'b6aa1e0f-648f-465a-b7d8-7e2108b85664', 'LatecomerQueued.v1', '{"fan_id":"4f90e3cd-3a3b-4974-9e51-c9a9adc46f97","number":1,"position":1}', '{"actor":"fan:4f90e3cd-3a3b-4974-9e51-c9a9adc46f97","request_id":"TGBII3Z6N4A22APF"}', '2027-01-02 16:07:10.665444+00', '\x1f99ff8475260af664331c5a17cc658061b5c2a6ba87bbd123c4a00bf2f4d6fe');
INSERT INTO public.events VALUES ('line-tour', 7, '4f6d2636-10be-4c6b-9134-bbf6ee416a31', 'FansCalled.v2', '{"latecomers":[1],"up_to":1,"claim_until":"2027-01-02T16:07:12.67113Z","paced_until":"2027-01-02T16:07:10.42113Z","capacity":1,"show_version":5}', '{"actor":"system"}', '2027-01-02 16:07:10.67113+00', '\x05508b2d9b4926c4d1b8a6b1a2ef64c316064c618420fd36a4ac479350d92836');
INSERT INTO public.events VALUES ('line-tour', 8, '9be29369-864d-447f-8ea7-73f267e0c657', 'PassIssued.v1', '{"fan_id":"4f90e3cd-3a3b-4974-9e51-c9a9adc46f97","number":1,"position":1,"until":"2027-01-02T16:07:13.672203Z"}', '{"actor":"fan:4f90e3cd-3a3b-4974-9e51-c9a9adc46f97","request_id":"TGBII3Z6N4A22APF"}', '2027-01-02 16:07:10.672203+00', '\xded9ae30ea3d20d6fadc25880a6ecdfa1072cab3fbe175232980eefc13631969');
INSERT INTO public.events VALUES ('line-tour', 9, '6f92816a-36ec-4b17-8f3d-b8da2aa93ea7', 'PassesLapsed.v1', '{"positions":[1]}', '{"actor":"system"}', '2027-01-02 16:07:13.673765+00', '\xfeaab221c09ccc902ce996ba461ed9862649f5b0caae51631ab4baf8cc063cf9');
INSERT INTO public.events VALUES ('show-tour', 6, '85722250-d250-4c7b-90bd-c95b49b6d78e', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T15:07:08.443665Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin","request_id":"YEGFYCIEPNRKS6KQ"}', '2027-01-02 16:07:13.695252+00', '\x49f6283eb798e6aec472e6525dfa292ff44f436b32bf22316153c7758e4d931b');
INSERT INTO public.events VALUES ('line-tour', 10, 'dd74edcc-53a4-43df-b2a7-3b634efb978e', 'MessageSet.v1', '{"message":"Doors open at six"}', '{"actor":"staff:admin","request_id":"YEGFYCIEPNRKS6KQ"}', '2027-01-02 16:07:13.700642+00', '\xa6ab2f6c2859c5f882a6da4a8320745fd64194ec76b7b96bd1eb4e649e5cb30b');
INSERT INTO public.events VALUES ('line-tour', 11, '5d7abfd8-decd-4957-8e8f-1c0aaa7a5728', 'FansJoined.v1', '{"first_number":2,"fan_ids":["54ac4971-241b-40ed-a0c5-b260bc7db04d"]}', '{"actor":"system"}', '2027-01-02 16:07:13.708744+00', '\x0be5f3d795c44be8926bfcad684288df3f2b66a5fa353399029fb6eea8cbd656');
INSERT INTO public.events VALUES ('line-tour', 12, '653557c8-1044-4bae-989b-5414493ec99e', 'FansCalled.v2', '{"up_to":2,"claim_until":"2027-01-02T16:09:13.788323Z","paced_until":"2027-01-02T16:07:13.538323Z","capacity":10,"show_version":6}', '{"actor":"system"}', '2027-01-02 16:07:13.788323+00', '\x9a15d31cf495af9aa1b0fcef1c83d9b01be230f792854475844549cfa79a1c68');
INSERT INTO public.events VALUES ('line-tour', 13, '88527fc7-fed4-4d33-a9bd-a0ae7113b9fb', 'PassIssued.v1', '{"fan_id":"54ac4971-241b-40ed-a0c5-b260bc7db04d","number":2,"position":2,"until":"2027-01-02T16:22:13.790807Z"}', '{"actor":"fan:54ac4971-241b-40ed-a0c5-b260bc7db04d","request_id":"WAWDUSLTPAWCGVQL"}', '2027-01-02 16:07:13.790807+00', '\x00bd0cdbc40e8c550ae8f1a1efaec9b49c44e61d0aad02ca4ed15c141ef1feed');
INSERT INTO public.events VALUES ('line-tour', 18, '45ea965b-e28d-48d8-a4ef-21999df88992', 'FansCalled.v2', '{"up_to":3,"claim_until":"2027-01-02T16:09:13.992341Z","paced_until":"2027-01-02T16:07:13.742341Z","capacity":10,"show_version":10}', '{"actor":"system"}', '2027-01-02 16:07:13.992341+00', '\xeb8a1ebf383cb33e063f6cd30db1784f6c02bdb3785a2425b3ec30b3604ce381');
INSERT INTO public.events VALUES ('show-tour', 7, 'cf95a647-a67c-4a5e-b7d1-45b2608bbfeb', 'SeatsHeld.v2', '{"order_id":"tour.J2Uxc6MnvvjXL-qNvkVBD1QFcp1r","seat_ids":["C-1-1"],"fan_id":"54ac4971-241b-40ed-a0c5-b260bc7db04d","items":[{"seat_id":"C-1-1","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T16:17:13.795966Z"}', '{"actor":"fan:54ac4971-241b-40ed-a0c5-b260bc7db04d","request_id":"6PM62SAAFT4JPAPL"}', '2027-01-02 16:07:13.795966+00', '\x27b99d4588d2f15b067998a8f802d9ecc54517b00a2713b8ca28488e3773b4c2');
INSERT INTO public.events VALUES ('line-tour', 21, 'db966254-990b-41f0-9683-599a260aa365', 'DeadlinesResumed.v1', '{}', '{"actor":"system"}', '2027-01-02 16:07:14.203066+00', '\xcac1280965543c3b0a1182366ed8665ab363e8b68fe733376c80ce1511ae9acb');
INSERT INTO public.events VALUES ('line-tour', 22, 'd0752709-3611-4532-bfbc-1be605532312', 'PlaceGivenUp.v1', '{"fan_id":"ce09e3f6-29b0-46c3-b85e-a40f63fe1bba","number":3,"position":3}', '{"actor":"fan:ce09e3f6-29b0-46c3-b85e-a40f63fe1bba","request_id":"6XE7FN3FSFT7QQJT"}', '2027-01-02 16:07:14.225531+00', '\x9dbce699683769f6c9076ed2715f4cabc036406bd05ac0e4237ec96efd7be78f');
INSERT INTO public.events VALUES ('line-tour', 23, '1c777cde-1371-47a0-bef2-eaebc036f8ac', 'FansJoined.v1', '{"first_number":4,"fan_ids":["1121dd9a-8f9f-419e-b014-cf5ed9dd4360"]}', '{"actor":"system"}', '2027-01-02 16:07:14.234157+00', '\x2200b90dcc88031e8e4261e48469b3e5727f60162fadc375a95a238b007976a9');
INSERT INTO public.events VALUES ('line-tour', 24, '6d986eff-feab-4444-b770-6af212a39cd3', 'FansCalled.v2', '{"up_to":4,"claim_until":"2027-01-02T16:09:14.306114Z","paced_until":"2027-01-02T16:07:14.056114Z","capacity":10,"show_version":12}', '{"actor":"system"}', '2027-01-02 16:07:14.306114+00', '\x5d97f00a1a179bbf788e981037fb4cf815996239cc4c805b4a19502559ede5a3');
INSERT INTO public.events VALUES ('line-tour', 25, '226c18e4-abb5-4362-8964-df7a71298a11', 'PassIssued.v1', '{"fan_id":"1121dd9a-8f9f-419e-b014-cf5ed9dd4360","number":4,"position":4,"until":"2027-01-02T16:22:14.31338Z"}', '{"actor":"fan:1121dd9a-8f9f-419e-b014-cf5ed9dd4360","request_id":"CQA7KIH65YNSDXA2"}', '2027-01-02 16:07:14.31338+00', '\x96ab9c763322904312ddeea3c648044ae25f6d27ce8b6e096fd5c5bbb91b6651');
INSERT INTO public.events VALUES ('show-tour', 8, '480d3826-daf1-4e76-a4b1-b51220f4c093', 'PaymentStarted.v1', '{"order_id":"tour.J2Uxc6MnvvjXL-qNvkVBD1QFcp1r","seat_ids":["C-1-1"],"attempt_id":"tour.J2Uxc6MnvvjXL-qNvkVBD1QFcp1r.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T16:22:13.795966Z"}', '{"actor":"fan:54ac4971-241b-40ed-a0c5-b260bc7db04d","request_id":"RCZ4ASVIZU55LEFL"}', '2027-01-02 16:07:13.801995+00', '\xf63037fdfbdb02189e67e019ad6f6731dc62bdb8b749dc63701352b9d2c3c078');
INSERT INTO public.events VALUES ('show-tour', 9, '6574e349-ddf6-4da2-a9c4-68f79e95af03', 'PaymentSucceeded.v1', '{"order_id":"tour.J2Uxc6MnvvjXL-qNvkVBD1QFcp1r","attempt_id":"tour.J2Uxc6MnvvjXL-qNvkVBD1QFcp1r.p1","amount":9500,"currency":"EUR","reference":"ch_5T6MEWPQ6RHV24OJRWKM3HWUBF"}', '{"actor":"fan:54ac4971-241b-40ed-a0c5-b260bc7db04d","request_id":"RCZ4ASVIZU55LEFL"}', '2027-01-02 16:07:13.808603+00', '\x7ec9d42d9cf43b09ef1db64de9e423086624e8a1d5bc72b0d9c19341bde11628');
INSERT INTO public.events VALUES ('show-tour', 10, 'b4976b87-72ca-4bfd-a17b-13e3e1388162', 'TicketsIssued.v2', '{"order_id":"tour.J2Uxc6MnvvjXL-qNvkVBD1QFcp1r","seat_ids":["C-1-1"],"attempt_id":"tour.J2Uxc6MnvvjXL-qNvkVBD1QFcp1r.p1","fan_id":"54ac4971-241b-40ed-a0c5-b260bc7db04d","tickets":[{"ticket_id":"tour.J2Uxc6MnvvjXL-qNvkVBD1QFcp1r.t1","holder_id":"54ac4971-241b-40ed-a0c5-b260bc7db04d","seat_id":"C-1-1","face":9500,"total":9500}],"test":true,"receipt":1}', '{"actor":"fan:54ac4971-241b-40ed-a0c5-b260bc7db04d","request_id":"RCZ4ASVIZU55LEFL"}', '2027-01-02 16:07:13.808603+00', '\x39c2f434a3456a56a079a5893a4c0fa9304b0fdccd0c066868e970fd8055ef34');
INSERT INTO public.events VALUES ('line-tour', 14, '167f9181-72bd-4498-ad40-043a80169af0', 'SlotFreed.v1', '{"fan_id":"54ac4971-241b-40ed-a0c5-b260bc7db04d","position":2,"order_id":"tour.J2Uxc6MnvvjXL-qNvkVBD1QFcp1r"}', '{"actor":"system"}', '2027-01-02 16:07:13.877156+00', '\x6f0ffbb151ec4cb1df7b87a12369e0f192dbc9e31f29c1217e2582c4cd65bed6');
INSERT INTO public.events VALUES ('line-tour', 15, '3df1a84d-6aa9-4571-9ea7-7cd39944dbef', 'AdmissionPaused.v1', '{"cause":"operator"}', '{"actor":"staff:admin","request_id":"G4NURQ4CXGSAFUM7"}', '2027-01-02 16:07:13.888661+00', '\x007f7510fa5dfe19d5ed4af805685095ab96e3e959e212140a2ceee78e718cf2');
INSERT INTO public.events VALUES ('line-tour', 16, '3b220e90-725b-4184-bd34-19bc3f81c294', 'AdmissionResumed.v1', '{"cause":"operator"}', '{"actor":"staff:admin","request_id":"72H3BB4DCYBRM2DP"}', '2027-01-02 16:07:13.893042+00', '\x7b6543b9a2e3e51cf82c0fb718deefe4430d4ae5d1290e228c8da022d9418b5e');
INSERT INTO public.events VALUES ('line-tour', 17, '919c44b4-194b-416d-b46b-09bf314cac42', 'FansJoined.v1', '{"first_number":3,"fan_ids":["ce09e3f6-29b0-46c3-b85e-a40f63fe1bba"]}', '{"actor":"system"}', '2027-01-02 16:07:13.895166+00', '\x5857bd0ad21ea3c6f84c8bb355329e92d0548e70c9b9943ee76561beb3918004');
INSERT INTO public.events VALUES ('show-tour', 11, 'c001e4de-a3a7-4071-8d9b-7079a74ceb26', 'SalesSuspended.v1', '{}', '{"actor":"staff:admin","request_id":"BHEZLJT3HQ5YVX32"}', '2027-01-02 16:07:14.045581+00', '\x23f7d329208a6577d911303ab62d602904c9806c1b40905fb8db5c4a8739bd46');
INSERT INTO public.events VALUES ('line-tour', 20, 'a574fb95-f316-4f3d-9c65-0a45d5d87055', 'DeadlinesPaused.v1', '{}', '{"actor":"system"}', '2027-01-02 16:07:14.096672+00', '\xb9a95e3eb698137a3381ae6a8c1f9745c0efbe62ab6cacd7d92db4235dc56d32');
INSERT INTO public.events VALUES ('show-tour', 12, 'f532020d-6d44-4bd6-a32d-6e11b63d96d8', 'SalesResumed.v1', '{}', '{"actor":"staff:admin","request_id":"6RNQUGP5LUZ4PO2T"}', '2027-01-02 16:07:14.105771+00', '\xa2e63a0d5fea8bfb66345d203919f6b3a348af9465a3ef5f7041fd54e62bcfb9');
INSERT INTO public.events VALUES ('line-tour', 19, 'b9893646-9656-451a-8189-85688c4ff1c7', 'PassIssued.v1', '{"fan_id":"ce09e3f6-29b0-46c3-b85e-a40f63fe1bba","number":3,"position":3,"until":"2027-01-02T16:22:14.041731Z"}', '{"actor":"fan:ce09e3f6-29b0-46c3-b85e-a40f63fe1bba","request_id":"YT7KG2R6MRMUMPJZ"}', '2027-01-02 16:07:14.041731+00', '\xa28a64b5c20d572aaff814172224bc8b5c681fdc416588f215f44f22b45dbcbb');
INSERT INTO public.events VALUES ('show-tour', 13, 'c085733f-210d-43f5-84ba-1f82af00353f', 'SeatsHeld.v2', '{"order_id":"tour.72j_FpE4WU_WoAugk9FL-kBMWEwt","seat_ids":["C-1-2"],"fan_id":"1121dd9a-8f9f-419e-b014-cf5ed9dd4360","items":[{"seat_id":"C-1-2","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T16:17:14.317638Z"}', '{"actor":"fan:1121dd9a-8f9f-419e-b014-cf5ed9dd4360","request_id":"E6XNHU53KSSWSS2A"}', '2027-01-02 16:07:14.317638+00', '\x5d02473ab55bdf8fa9a33f58848ecf15635ef78487a5590af8922ede17e01025');
INSERT INTO public.events VALUES ('line-tour', 26, '59d238eb-2b4e-4990-8224-2f7e514ead2a', 'DeadlinesExtended.v1', '{"seconds":4}', '{"actor":"system"}', '2027-01-02 16:07:17.492696+00', '\x676d7cf46c0430a16af663ca8172bc344165e3da169ca98acef510222b7ffb2d');
INSERT INTO public.events VALUES ('show-tour', 14, '0d97fe61-88bf-41ef-80ab-2d5287e43307', 'StoreInterrupted.v1', '{"from":"2027-01-02T16:07:14.317638Z","until":"2027-01-02T16:07:17.488327Z"}', '{"actor":"system"}', '2027-01-02 16:07:17.501777+00', '\x78123be346cc4b2d4e547ef56fa2e5749435ff9e742a4476cfe06129a56db6e1');
INSERT INTO public.events VALUES ('show-tour', 15, '1ef16740-4703-41e5-bcb9-b2200cba7a4f', 'HoldsExtended.v1', '{"seconds":4,"outage":true}', '{"actor":"system"}', '2027-01-02 16:07:17.501777+00', '\x9dc85b5b5e1a506ef10df0d4ce276589dc9ef56fc746abdc0023a179b3e7e5b2');
INSERT INTO public.events VALUES ('show-tour', 16, '4e61277b-a3a6-4da2-a243-c8d405b82ffb', 'HoldReleased.v1', '{"order_id":"tour.72j_FpE4WU_WoAugk9FL-kBMWEwt","seat_ids":["C-1-2"]}', '{"actor":"fan:1121dd9a-8f9f-419e-b014-cf5ed9dd4360","request_id":"ZN73HUK2R7G34ECE"}', '2027-01-02 16:07:17.512572+00', '\x75403aa39dea9898533a831c161ebc3673d3d8c7975b8e95e9e08dc8f7074a78');
INSERT INTO public.events VALUES ('show-tour', 17, 'b9344817-8b02-486f-bca8-2ab0f68aceb3', 'RoomClosed.v1', '{"sold_out":false}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.555155+00', '\x35cf91f0fbeff1122c15bcd20e9ed54154dfd5c04aac07376b3fbce029ccf288');
INSERT INTO public.events VALUES ('show-tour', 18, '23c1275c-fd4f-4eb0-b24f-a0924166a685', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","venue":"The other hall","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T15:07:08.443665Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.556407+00', '\x504f1ad6634ef68feb186daea6b28ee16e9ba77bba9c61ed64ac2d941862a0c8');
INSERT INTO public.events VALUES ('show-tour', 19, 'e2b2992b-014a-4c30-b65d-54f8639cc213', 'ShowRescheduled.v1', '{"starts_at":"2100-06-01T17:00:00Z","venue":"The other hall","was_starts_at":"2100-06-01T17:00:00Z","was_venue":""}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.556407+00', '\x123b93863618dde78551ddf91b5f9410c1ccaae02ef2cb6e52c04b74245736ec');
INSERT INTO public.events VALUES ('show-tour', 20, '180fffca-a5d8-4fe6-a74e-1b2d2063389f', 'PresentationSet.v1', '{"description":"An evening of songs.\n\nWith an interval."}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.556407+00', '\x9418abfdbed88d935d2e8cc51ca49bed561705d7aedaa6dfb2862c8d6e735d3d');
INSERT INTO public.events VALUES ('show-tour', 21, '39a742eb-0d5a-46c2-8fdb-9eb9730ecd0c', 'SeatsAllocated.v1', '{"seat_ids":["C-1-1","C-1-20"],"allocation":"blocked"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.558053+00', '\x293209b7044e3a1fc9ac4183fa67e97f45b38a6cb7035d2f92b7706569a6c986');
INSERT INTO public.events VALUES ('show-tour', 22, '774e1ef1-cf0b-4d18-bd65-15c7d6e01157', 'PaymentsInterrupted.v1', '{}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.564833+00', '\xd8bdd094da2349ea3f25a18e74cdbd9468fbeb8192a13a0979c6acf5cc3c675a');
INSERT INTO public.events VALUES ('show-tour', 23, '2cbc7695-dee6-4a62-ae21-59fdde067b88', 'HoldsExtended.v1', '{"seconds":60,"outage":true}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.564833+00', '\x0ae525b47740b3818b8ce9347c539da834c62fbce58fbac9d6730ecc0314cd51');
INSERT INTO public.events VALUES ('show-tour', 24, '454bc163-4c9f-4913-86ba-55be1f28b050', 'SeatsAllocated.v1', '{"seat_ids":["C-1-1","C-1-20"],"allocation":"general"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.567033+00', '\xbea778f2384bbaef8d7f507b5d117b1ea23880a3329ea6b9cf71ce87792fc109');
INSERT INTO public.events VALUES ('show-tour', 25, '6b1f36e5-38bb-447f-b384-eb7acf1ad305', 'PaymentsRestored.v1', '{}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.572698+00', '\x30c9673a7ad8d513759e9b493e910375be6f006098883336e8c303d10c5039b8');
INSERT INTO public.events VALUES ('show-tour', 26, '0f83450d-0d02-40aa-a6cb-d5a6fbfb2a51', 'AccessibleSeatsReleased.v1', '{}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.576613+00', '\x56d025a05c6d9275cf0f7e609ce2ef755f6648d8b7e909c4d2b286f910bdb404');
INSERT INTO public.events VALUES ('show-tour', 27, '9df58528-fe9c-42e9-a2f7-eb0853739f2d', 'PlanEditsStored.v1', '{"change_id":"iQv_2B7AIIixu97EFjYl8g","part":1,"seats":[{"id":"C-1-1","section":"C","row":"1","number":"1","category":"Box","x":-9.5,"y":0}]}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.58871+00', '\xcb80c06745aa084455a8fa217472b6ae716d34d91d744807bb83e259923f33ef');
INSERT INTO public.events VALUES ('show-tour', 28, '3eba30c2-05ee-48a7-8045-bb5bfa4b679a', 'PlanChanged.v1', '{"change_id":"iQv_2B7AIIixu97EFjYl8g","plan_version":2,"capacity":21,"added":0,"edits":1,"sketch":true}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.592605+00', '\x6933140a4246830982af01218ccf7f94a574c9230cd5177e9a509a5daefc01cf');
INSERT INTO public.events VALUES ('show-tour', 29, '8c64d973-d694-4cbb-af96-1b33f05ad7e1', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","venue":"The other hall","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T15:07:08.443665Z","prices":{"Box":12000,"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.592605+00', '\xde51c85cf9ac728bd36cab9eaf411cf21b954fb80f2847f572356e01945e5f3e');
INSERT INTO public.events VALUES ('show-tour', 30, '777f7b67-2488-477a-aa86-cddedfed719a', 'PhasesSet.v1', '{"allocations":{"artist":{}}}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.596208+00', '\x64d8bbd59061f9ce0345caf4dae62730bd03345ca8e5ea0ba34e7ab5f1b14953');
INSERT INTO public.events VALUES ('show-tour', 31, '9a68fc83-98dd-4221-b4b8-a271adf482a8', 'SeatsAllocated.v1', '{"seat_ids":["C-1-19"],"allocation":"artist"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.596208+00', '\x5e81f180da90a6bb662f05f482f98031881b5d2d8ebc081c918994b65a6461d7');
INSERT INTO public.events VALUES ('show-tour', 32, '212f04d4-32f8-436d-b124-626567a5ebf8', 'PhasesSet.v1', '{"allocations":{"artist":{}},"presales":[{"id":"fanclub","name":"fanclub","opens_at":"2027-01-02T15:07:17.600418Z","closes_at":"2027-01-02T17:07:17.600419Z","allocations":["artist"]}]}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.600628+00', '\x49690196641eeb3c81c85f8fc73730a3335143f414ed02648300c22ea171419c');
INSERT INTO public.events VALUES ('show-tour', 33, 'ab3aa0f4-f0f8-4bd0-867d-15e69135a82f', 'SeatsHeld.v2', '{"order_id":"tour.12f4ad96","seat_ids":["C-1-19"],"fan_id":"6121861b-3553-4489-9d07-b19ed7367b9e","items":[{"seat_id":"C-1-19","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T16:17:17.603Z","presale":"fanclub"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.603+00', '\x648e014d08a0a6363b96463e0da250b4dc3cfadc28092f687f31dc599576b32b');
INSERT INTO public.events VALUES ('show-tour', 34, '6f924007-1152-47cd-9f3f-97ed4a775319', 'PaymentStarted.v1', '{"order_id":"tour.12f4ad96","seat_ids":["C-1-19"],"attempt_id":"tour.12f4ad96.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T16:22:17.603Z"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.608632+00', '\xbafffe7c005d90570eb9a4f0cf431f615a260e61975f9e8f6a8e21fa47c60b22');
INSERT INTO public.events VALUES ('show-tour', 35, '5e9c0534-4c7b-4469-bc4d-02a22b660699', 'PaymentSucceeded.v1', '{"order_id":"tour.12f4ad96","attempt_id":"tour.12f4ad96.p1","amount":9500,"currency":"EUR","reference":"ch_BALZML3XII44ALXRQP7QVSVJMV"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.611933+00', '\xbcf6485fef1523ddb15a4fda3fc8170b44a78fdce7adaa31f2ce241ee3e227d7');
INSERT INTO public.events VALUES ('show-tour', 36, 'fc187f81-f74a-44ea-9275-4a3584002f8e', 'TicketsIssued.v2', '{"order_id":"tour.12f4ad96","seat_ids":["C-1-19"],"attempt_id":"tour.12f4ad96.p1","fan_id":"6121861b-3553-4489-9d07-b19ed7367b9e","tickets":[{"ticket_id":"tour.12f4ad96.t1","holder_id":"6121861b-3553-4489-9d07-b19ed7367b9e","seat_id":"C-1-19","face":9500,"total":9500}],"test":true,"presale":"fanclub","receipt":2}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.611933+00', '\xb93a44c377ef2e24c2a9e473996c8e87100e49558c99ab82a8d284261ba8bdde');
INSERT INTO public.events VALUES ('show-tour', 37, '2c9d0409-95d9-46e7-a5be-344f6b0ca9a1', 'SeatsHeld.v2', '{"order_id":"tour.c4566c0a","seat_ids":["C-1-2"],"fan_id":"89e1bb62-9582-483c-bd98-02bffaa22be7","items":[{"seat_id":"C-1-2","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T16:17:17.61665Z"}', '{"actor":"fan:89e1bb62-9582-483c-bd98-02bffaa22be7"}', '2027-01-02 16:07:17.61665+00', '\x3b29c1ff3c418e1f535b7b3b2792a3d3b784110355a290235f6ca22f7186253e');
INSERT INTO public.events VALUES ('show-tour', 38, '83865503-f729-4bb4-844c-82d224af3629', 'HoldSuperseded.v1', '{"order_id":"tour.c4566c0a","seat_ids":["C-1-2"],"by_order_id":"tour.1ce0e32a"}', '{"actor":"fan:89e1bb62-9582-483c-bd98-02bffaa22be7"}', '2027-01-02 16:07:17.620591+00', '\xf552342c5f09a319790442a5ba17949e33d79d21ef5da4fa268669ed1bdf3523');
INSERT INTO public.events VALUES ('show-tour', 39, '59ec6d1e-c10a-4ed0-bcd7-d27793616b7f', 'SeatsHeld.v2', '{"order_id":"tour.1ce0e32a","seat_ids":["C-1-3"],"fan_id":"89e1bb62-9582-483c-bd98-02bffaa22be7","items":[{"seat_id":"C-1-3","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T16:17:17.61665Z"}', '{"actor":"fan:89e1bb62-9582-483c-bd98-02bffaa22be7"}', '2027-01-02 16:07:17.620591+00', '\xd1287167e710e147089c7cdbf3bea86815ce02763c47bcc626cb634b64a9eead');
INSERT INTO public.events VALUES ('show-tour', 40, '513df05c-736f-4a40-8681-8dfa57d2ba92', 'HoldExtended.v1', '{"order_id":"tour.1ce0e32a","seat_ids":["C-1-3"],"held_until":"2027-01-02T16:22:17.61665Z"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.624706+00', '\xfe824dbcc36ee8ad37eb252518f9d0ab8cf33418ff12a0dba676ed00fa89c0ee');
INSERT INTO public.events VALUES ('show-tour', 41, '1468c210-836d-4d7b-83ca-f9cd860e7739', 'HoldsExtended.v1', '{"seconds":60,"outage":false}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.626976+00', '\x499a8ea555242721d548330d9e628a50f60032e9cef2c1745afab3a0c26776a9');
INSERT INTO public.events VALUES ('show-tour', 42, 'e7843e1d-2e62-4a87-906d-9b559502eedf', 'HoldReleased.v1', '{"order_id":"tour.1ce0e32a","seat_ids":["C-1-3"]}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.632507+00', '\xf98b3369d5ae44f23f19562516ddcaf41cd83201c7813ee95afc39584d870110');
INSERT INTO public.events VALUES ('show-tour', 43, '1021955c-2a4c-49f6-b39f-8c5bea413fcd', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","venue":"The other hall","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T15:07:08.443665Z","prices":{"Box":12000,"Gold":9500},"hold_seconds":1,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.636569+00', '\x0ebf5a29f637e489d85f539df1c3929d58cf3a113d161a47af24229bc8a963a2');
INSERT INTO public.events VALUES ('show-tour', 44, '829ade10-36e8-4bdb-95da-f0bc748f896e', 'SeatsHeld.v2', '{"order_id":"tour.5d480d4e","seat_ids":["C-1-4"],"fan_id":"e5e9f7cc-29c2-40a7-b9cf-7460b9677152","items":[{"seat_id":"C-1-4","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T16:07:18.640586Z"}', '{"actor":"fan:e5e9f7cc-29c2-40a7-b9cf-7460b9677152"}', '2027-01-02 16:07:17.640586+00', '\x5cc83086c70f241a9a1a738971cdf7345e331873198eefd2635ea427c87373a1');
INSERT INTO public.events VALUES ('show-tour', 45, '350a458c-a88f-4e7d-99c6-8a63031386a5', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","venue":"The other hall","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T15:07:08.443665Z","prices":{"Box":12000,"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2027-01-02 16:07:17.644595+00', '\x22737ee20f2b887eff6bf8e522085956c32e17d92776eb44e660b3d86cee2c1d');
INSERT INTO public.events VALUES ('show-tour', 46, 'a639b620-3cda-4ed3-b4d6-22ad90acf2c9', 'HoldExpired.v1', '{"order_id":"tour.5d480d4e","seat_ids":["C-1-4"]}', '{"actor":"system"}', '2027-01-02 16:07:18.642201+00', '\xd959f7e3b60037f8299ce849b7a097cad5f463792c20f1d70aa9e583eb14bab5');
INSERT INTO public.events VALUES ('show-tour', 47, 'bf909143-4b0f-4031-a5bd-06de4fc9d4a9', 'CouponCreated.v1', '{"coupon_id":"e080385e-15d5-4da8-9fc8-2d4ca75b6173","amount_off":1000,"max_redemptions":5,"max_per_fan":1}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.659569+00', '\x308f50b9680f38b1d2aa3c7cbfaa33e3885a700dc3de34a4266e37a55c2eb285');
INSERT INTO public.events VALUES ('show-tour', 48, '66a34fde-b51b-42ff-9364-95948bf5b7a0', 'SeatsHeld.v2', '{"order_id":"tour.5d49096f","seat_ids":["C-1-5","C-1-6"],"fan_id":"91109c46-7dda-40a8-86e3-32bc876f9601","items":[{"seat_id":"C-1-5","face":9500,"discount":500,"total":9000},{"seat_id":"C-1-6","face":9500,"discount":500,"total":9000}],"amount":18000,"currency":"EUR","held_until":"2027-01-02T16:17:18.661826Z","coupon_id":"e080385e-15d5-4da8-9fc8-2d4ca75b6173","discount":1000}', '{"actor":"fan:91109c46-7dda-40a8-86e3-32bc876f9601"}', '2027-01-02 16:07:18.661826+00', '\x517e77a635eb6df96d92ca38ce7f87757e2bbd57649218ac3da18290b4ea34f3');
INSERT INTO public.events VALUES ('show-tour', 49, 'fc743f88-a74f-4a12-9061-61dade629128', 'PaymentStarted.v1', '{"order_id":"tour.5d49096f","seat_ids":["C-1-5","C-1-6"],"attempt_id":"tour.5d49096f.p1","amount":18000,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_declined","pay_until":"2027-01-02T16:22:18.661826Z"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.664491+00', '\xdd53806f6e06fc34aa0f12a797016911dfd2a743ba1b1794342ee7a3da2a02d1');
INSERT INTO public.events VALUES ('show-tour', 50, 'ebf4a67a-b926-4d57-86ac-eebfd41e7920', 'PaymentFailed.v1', '{"order_id":"tour.5d49096f","seat_ids":["C-1-5","C-1-6"],"attempt_id":"tour.5d49096f.p1","reason":"declined","held_until":"2027-01-02T16:17:18.661826Z"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.673546+00', '\x3db2efebe1757f527873d9fa0a28f7322861b5937a838172a42db9f27c59bcb7');
INSERT INTO public.events VALUES ('show-tour', 51, 'c36d009a-1923-463a-b2ee-127eef4545e2', 'PaymentStarted.v1', '{"order_id":"tour.5d49096f","seat_ids":["C-1-5","C-1-6"],"attempt_id":"tour.5d49096f.p2","amount":18000,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T16:22:18.661826Z"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.674909+00', '\x455b457bfd9ed3f1899a5b273bffce8ffb2f30851a02721d712c25d063c0fe7c');
INSERT INTO public.events VALUES ('show-tour', 52, '64e446c3-af62-41a8-b9e9-e78c7b49da84', 'PaymentSucceeded.v1', '{"order_id":"tour.5d49096f","attempt_id":"tour.5d49096f.p2","amount":18000,"currency":"EUR","reference":"ch_SYCFRULGS66OZQ33UFTUN5BCJC"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.680593+00', '\xfa11105215b05b9403f66fe9a2ade67a7dedb549945335fccffce779f295d7e5');
INSERT INTO public.events VALUES ('show-tour', 53, '7d80b41d-4aaf-436f-a2aa-2b3c14e05304', 'TicketsIssued.v2', '{"order_id":"tour.5d49096f","seat_ids":["C-1-5","C-1-6"],"attempt_id":"tour.5d49096f.p2","fan_id":"91109c46-7dda-40a8-86e3-32bc876f9601","tickets":[{"ticket_id":"tour.5d49096f.t1","holder_id":"91109c46-7dda-40a8-86e3-32bc876f9601","seat_id":"C-1-5","face":9500,"discount":500,"total":9000},{"ticket_id":"tour.5d49096f.t2","holder_id":"91109c46-7dda-40a8-86e3-32bc876f9601","seat_id":"C-1-6","face":9500,"discount":500,"total":9000}],"test":true,"receipt":3}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.680593+00', '\x3ad68f1c969a1a18d045becd6917f8ae7888d34b977bf8f3b61d1ef535ec9e36');
INSERT INTO public.events VALUES ('show-tour', 54, '3b786c3c-2f1f-42c0-a823-313cd7ba8bd8', 'TicketsVoided.v1', '{"order_id":"tour.5d49096f","seat_ids":["C-1-6"],"ticket_ids":["tour.5d49096f.t2"]}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.684461+00', '\xd5700f6d518b5c98186fed5d630a01302c23a42a7756177d68342986a2cf0d2e');
INSERT INTO public.events VALUES ('show-tour', 55, '84da7db6-df35-49e2-bd03-f299c2b93126', 'TicketsMoved.v2', '{"order_id":"tour.5d49096f","seat_ids":["C-1-7"],"attempt_id":"tour.5d49096f.p2","fan_id":"91109c46-7dda-40a8-86e3-32bc876f9601","tickets":[{"ticket_id":"tour.5d49096f.t3","holder_id":"91109c46-7dda-40a8-86e3-32bc876f9601","seat_id":"C-1-7","face":9500,"discount":500,"total":9000,"replaces":"tour.5d49096f.t2"}],"test":true}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.684461+00', '\xed6de35f199cad41e45d3310551bb492826e402587ad8696aaff5885c8e4a1cf');
INSERT INTO public.events VALUES ('show-tour', 56, '050f4265-7dc3-4182-81e7-505a2f0a5a47', 'TicketsReissued.v2', '{"order_id":"tour.5d49096f","seat_ids":["C-1-5","C-1-7"],"attempt_id":"tour.5d49096f.p2","fan_id":"91109c46-7dda-40a8-86e3-32bc876f9601","tickets":[{"ticket_id":"tour.5d49096f.t4","holder_id":"91109c46-7dda-40a8-86e3-32bc876f9601","seat_id":"C-1-5","face":9500,"discount":500,"total":9000,"replaces":"tour.5d49096f.t1"},{"ticket_id":"tour.5d49096f.t5","holder_id":"91109c46-7dda-40a8-86e3-32bc876f9601","seat_id":"C-1-7","face":9500,"discount":500,"total":9000,"replaces":"tour.5d49096f.t3"}],"test":true}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.68824+00', '\x17bb6f028cde74e1702e5e556d159fa5b709e371d61c7479ef2b634fe8a8f428');
INSERT INTO public.events VALUES ('show-tour', 57, '69c7aec7-262a-4478-89d8-02a739ee86a2', 'RefundOrdered.v2', '{"order_id":"tour.5d49096f","seat_ids":["C-1-7"],"refund_id":"tour.5d49096f.r1","attempt_id":"tour.5d49096f.p2","fan_id":"91109c46-7dda-40a8-86e3-32bc876f9601","ticket_ids":["tour.5d49096f.t5"],"amount":9000,"currency":"EUR","closes":false,"cause":"staff","credit_note":1}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.689237+00', '\xe06b7453fd1d23ecd66037b0d4721999da1a102810718c2c90ee311dabecfc86');
INSERT INTO public.events VALUES ('show-tour', 58, '475544ca-9604-4d45-a83e-07ecd4210e2d', 'RefundSubmitted.v1', '{"order_id":"tour.5d49096f","refund_id":"tour.5d49096f.r1","reference":"re_failed"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.690585+00', '\xfbccb9ac8f682c84188bc75f12676bdce0f10f076b7cc7734db4e24307a3dbb2');
INSERT INTO public.events VALUES ('show-tour', 59, '144122f9-bd2d-4401-8169-301ae5d1187c', 'RefundFailed.v1', '{"order_id":"tour.5d49096f","refund_id":"tour.5d49096f.r1","amount":9000,"reference":"re_failed"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.692429+00', '\xee2297fb9b609c74cf09e71cebac5f18051253e6605a34b944339c220c7aa674');
INSERT INTO public.events VALUES ('show-tour', 60, 'f74a4539-ae0e-467b-9fbd-6a4db003fc1e', 'RefundRetried.v1', '{"order_id":"tour.5d49096f","refund_id":"tour.5d49096f.r1","try":2}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.697319+00', '\xe0a18f8a3d0d8f4231d66e32e3d6b301a0a61d059a00fd09803acaba4bf56ecf');
INSERT INTO public.events VALUES ('show-tour', 61, '8c027bd5-5336-477f-a55f-e98fc8928723', 'RefundSettled.v1', '{"order_id":"tour.5d49096f","refund_id":"tour.5d49096f.r1","amount":9000,"reference":"re_FZRDCYZTJKQFLTPX6EBPTQGUUE"}', '{"actor":"system"}', '2027-01-02 16:07:18.700464+00', '\x1d02879ecf7c1eab6231e8a134f464aac93b11b4e478206970899d800ae77e1d');
INSERT INTO public.events VALUES ('show-tour', 62, '9a10cff6-b318-4380-82f2-e38a2cc1f45f', 'SeatsHeld.v2', '{"order_id":"tour.ea9558dc","seat_ids":["C-1-8"],"fan_id":"331e09be-695b-433c-b1e8-adf3f7460f54","items":[{"seat_id":"C-1-8","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T16:17:18.701806Z"}', '{"actor":"fan:331e09be-695b-433c-b1e8-adf3f7460f54"}', '2027-01-02 16:07:18.701806+00', '\x613c3f09cd1efd6728a6316cdb23af25e3587b459b244dbea6afd8ab28aba78c');
INSERT INTO public.events VALUES ('show-tour', 63, 'f73db5f6-b879-4e70-82a0-112f6089f5e8', 'PaymentStarted.v1', '{"order_id":"tour.ea9558dc","seat_ids":["C-1-8"],"attempt_id":"tour.ea9558dc.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_redirect","pay_until":"2027-01-02T16:22:18.701806Z"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.702517+00', '\x6c28a88c2688a95d8b129012e4ebb306e0c10f1a6b6fe81fffcfd144589efc93');
INSERT INTO public.events VALUES ('show-tour', 64, 'ea9d76b3-06d3-449f-bdc4-cffb8b6609c7', 'PaymentOpened.v1', '{"order_id":"tour.ea9558dc","attempt_id":"tour.ea9558dc.p1","reference":"ch_JYAGZZQX5ZMKSLNTE2K6GY2Z54"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.704452+00', '\x389e3584c7c7a811cc1fad61ec7bc3220c612066a416bb6eb45fd1e49c58586f');
INSERT INTO public.events VALUES ('show-tour', 65, '9f862f65-2423-44f8-8813-026d38ec988c', 'PaymentFailed.v1', '{"order_id":"tour.ea9558dc","seat_ids":["C-1-8"],"attempt_id":"tour.ea9558dc.p1","reason":"abandoned","held_until":"2027-01-02T16:17:18.701806Z"}', '{"actor":"fan:331e09be-695b-433c-b1e8-adf3f7460f54"}', '2027-01-02 16:07:18.712463+00', '\x1954f080a17256116925d2238f366b3fab674c4db1267e2ebd28f6fdba7847e8');
INSERT INTO public.events VALUES ('show-tour', 66, 'fb8828a3-aa1b-440b-95b0-135f52d88ec9', 'SeatsHeld.v2', '{"order_id":"tour.1ba8ded1","seat_ids":["C-1-9"],"fan_id":"dd4de3cd-2f69-45b6-b001-34e0131a374a","items":[{"seat_id":"C-1-9","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T16:17:18.715221Z"}', '{"actor":"fan:dd4de3cd-2f69-45b6-b001-34e0131a374a"}', '2027-01-02 16:07:18.715221+00', '\xa8aa9a0299a163bd64f2c299e9d0799a7d2237c83d8beef2d641e02486c9a3f3');
INSERT INTO public.events VALUES ('show-tour', 67, 'f3f266cc-3580-4a58-9663-9ef47fa92bd2', 'PaymentStarted.v1', '{"order_id":"tour.1ba8ded1","seat_ids":["C-1-9"],"attempt_id":"tour.1ba8ded1.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_timeout","pay_until":"2027-01-02T16:22:18.715221Z"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.715928+00', '\xed7473c7ae8230acfa9a0674a5e12433c6b33c7763ffd311eaef0908fbb83e0e');
INSERT INTO public.events VALUES ('show-tour', 68, '8bd02514-577c-4951-84e6-99b3ba9588de', 'OrderCancelled.v1', '{"order_id":"tour.1ba8ded1","seat_ids":["C-1-9"]}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.722648+00', '\x1bee077182cc110ccc3b40bd603e24b8915a9ccc622589c1efdc55caaeb4d33c');
INSERT INTO public.events VALUES ('show-tour', 69, '5b2b7ce8-82cf-4518-99c9-c3c84ec93b88', 'PaymentSucceeded.v1', '{"order_id":"tour.1ba8ded1","attempt_id":"tour.1ba8ded1.p1","amount":9500,"currency":"EUR","reference":"ch_QYCQQLIJKMTH7YEZVM5AIEKUTS"}', '{"actor":"system"}', '2027-01-02 16:07:18.724173+00', '\xea8a172b1746a92c2e39fc76cb3240a8f5fb660145193e35282e8e9bfcf1c8ce');
INSERT INTO public.events VALUES ('show-tour', 70, '67a316a2-8178-4ef7-9621-b7c2c70166cd', 'PaymentHeldForReview.v1', '{"order_id":"tour.1ba8ded1","seat_ids":[],"attempt_id":"tour.1ba8ded1.p1","reason":"lost_seats"}', '{"actor":"system"}', '2027-01-02 16:07:18.724173+00', '\xa8aa8145b932defc1d76f2e38f2b9b11e95b69eb6560c64bd00d96c3f50c5e76');
INSERT INTO public.events VALUES ('show-tour', 71, '3aa929f3-02f5-4210-81fe-147a1343b1d0', 'TicketsIssued.v2', '{"order_id":"tour.1ba8ded1","seat_ids":["C-1-10"],"attempt_id":"tour.1ba8ded1.p1","fan_id":"dd4de3cd-2f69-45b6-b001-34e0131a374a","tickets":[{"ticket_id":"tour.1ba8ded1.t1","holder_id":"dd4de3cd-2f69-45b6-b001-34e0131a374a","seat_id":"C-1-10","face":9500,"total":9500}],"test":true,"attached":true,"receipt":4}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.725007+00', '\xf2552f4cd5a2c2ae89b8db133d8784dc2978c9abf2488f3e99712f67ef70e422');
INSERT INTO public.events VALUES ('show-tour', 72, '7f15075c-22c7-48b6-97c3-cb074c321e10', 'SeatsHeld.v2', '{"order_id":"tour.9fac794d","seat_ids":["C-1-11"],"fan_id":"148c0cbf-93d0-45f2-9d7b-8c53d48a699c","items":[{"seat_id":"C-1-11","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T16:17:18.727675Z"}', '{"actor":"fan:148c0cbf-93d0-45f2-9d7b-8c53d48a699c"}', '2027-01-02 16:07:18.727675+00', '\x6d7abccfabd56237fc8613311cddf4aafd6c4d20248acee9d5bcb2b756eb0869');
INSERT INTO public.events VALUES ('show-tour', 73, 'c624bb10-0816-4a9d-83e3-1573ca39d584', 'PaymentStarted.v1', '{"order_id":"tour.9fac794d","seat_ids":["C-1-11"],"attempt_id":"tour.9fac794d.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T16:22:18.727675Z"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.73246+00', '\xde7b1aa7cb18e425d2570c976461fcf7b15f5c9aa83b74b6f791ee143a64d337');
INSERT INTO public.events VALUES ('show-tour', 74, '7a69d3d7-4b8a-444e-9b75-bbd1b607c2f5', 'PaymentSucceeded.v1', '{"order_id":"tour.9fac794d","attempt_id":"tour.9fac794d.p1","amount":9500,"currency":"EUR","reference":"ch_IWVXH6H4EUWWMZVCPAJPJQ5XF5"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.736506+00', '\x10be4329890f3c471d5246a3a7b8562186126a7b6a6b0fdbcc290d59489ec4b0');
INSERT INTO public.events VALUES ('show-tour', 75, '4ba2ac2d-fc88-45d8-becb-c27221377128', 'TicketsIssued.v2', '{"order_id":"tour.9fac794d","seat_ids":["C-1-11"],"attempt_id":"tour.9fac794d.p1","fan_id":"148c0cbf-93d0-45f2-9d7b-8c53d48a699c","tickets":[{"ticket_id":"tour.9fac794d.t1","holder_id":"148c0cbf-93d0-45f2-9d7b-8c53d48a699c","seat_id":"C-1-11","face":9500,"total":9500}],"test":true,"receipt":5}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.736506+00', '\xf27367e718db5c0b029c9aec1742a1c96088e0b83f815d9de7ed5646daa3843c');
INSERT INTO public.events VALUES ('show-tour', 76, '3bbd3a05-f509-47cb-a76c-9a129358b16a', 'DisputeOpened.v1', '{"order_id":"tour.9fac794d","attempt_id":"tour.9fac794d.p1","dispute_id":"dp_1","amount":9500,"currency":"EUR","reason":"fraudulent"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.739346+00', '\x774102137237a55584e15e89e67717e6ea8a21e3bbdeb9ce35ceeab223fcee5d');
INSERT INTO public.events VALUES ('show-tour', 77, '09aa613e-b669-4469-9f67-bfaaa6c8d45e', 'RefundOrdered.v2', '{"order_id":"tour.9fac794d","seat_ids":["C-1-11"],"refund_id":"tour.9fac794d.r1","attempt_id":"tour.9fac794d.p1","fan_id":"148c0cbf-93d0-45f2-9d7b-8c53d48a699c","ticket_ids":["tour.9fac794d.t1"],"amount":9500,"currency":"EUR","closes":true,"cause":"staff","credit_note":2}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.744242+00', '\x019b0a260083fd56b35fa57515537da6e1bbc58ba52ee0bf63729e448c8bdd59');
INSERT INTO public.events VALUES ('show-tour', 78, '4568d844-fbee-488f-b691-d9dd0f95e4e9', 'RefundWithheld.v1', '{"order_id":"tour.9fac794d","refund_id":"tour.9fac794d.r1","amount":9500,"currency":"EUR"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.744242+00', '\x50d2e07f022d908e84c4a9f2e414ecff744a2c26477b2a83e5fa447decdf100c');
INSERT INTO public.events VALUES ('show-tour', 79, '7399281f-d987-4f98-a979-5c03c815425b', 'DisputeClosed.v1', '{"order_id":"tour.9fac794d","attempt_id":"tour.9fac794d.p1","dispute_id":"dp_1","result":"won"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.745196+00', '\x89a260fdabccb5cc231a5caa6ed96dc96498b5cb687c66122cad7c0fc8e5ab10');
INSERT INTO public.events VALUES ('show-tour', 80, '12c8fb02-f4d3-45a7-a06c-3f3603d4f670', 'RefundReleased.v1', '{"order_id":"tour.9fac794d","refund_id":"tour.9fac794d.r1","amount":9500,"currency":"EUR","try":2}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.745196+00', '\x40a61b7b6ff4d5d00a1df843ac211c6f9ef1ca6d0022b5f1544855563cee4703');
INSERT INTO public.events VALUES ('show-tour', 81, '2125ba42-ada0-4f63-93c7-b55ad5c1c32e', 'RefundFailed.v1', '{"order_id":"tour.9fac794d","refund_id":"tour.9fac794d.r1","amount":9500,"reference":"re_declined"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.747332+00', '\x2fa6a69c44adca92363640ad05bcd049f0a1cd56bd322bd9472cda3254663218');
INSERT INTO public.events VALUES ('show-tour', 82, 'bb374f3b-aa4f-4c23-8ee8-d6c74ffac877', 'RefundExplained.v1', '{"order_id":"tour.9fac794d","refund_id":"tour.9fac794d.r1","reason":"declined"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.747332+00', '\xc8ae0f41a0ac761769d6a844f68bef27ad224d9bcbdebfcb9fd472f3d73aa790');
INSERT INTO public.events VALUES ('show-tour', 83, 'f5664eef-6889-4155-a7f8-2291ed12c16e', 'RefundSplit.v1', '{"order_id":"tour.9fac794d","refund_id":"tour.9fac794d.r1","part_id":"tour.9fac794d.r2","amount":1000}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.753761+00', '\x4487bac15c0af4e7f307a462f991edf2b8cdf5840ab757622a406c154c651cc7');
INSERT INTO public.events VALUES ('show-tour', 84, 'a55887d2-8975-48c3-b6a3-71b1dfb50eba', 'RefundSettled.v1', '{"order_id":"tour.9fac794d","refund_id":"tour.9fac794d.r2","amount":1000,"reference":"re_EVFCLH2YRGNBRI2TBXVE5H3DJ6"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.753761+00', '\x904c308a317715120af4169db1f372af4b6077c9afaf6bc868996942f2f669b0');
INSERT INTO public.events VALUES ('show-tour', 85, '625d4823-2228-44d2-83ae-c219af13b798', 'RefundSettled.v1', '{"order_id":"tour.9fac794d","refund_id":"tour.9fac794d.r1","amount":8500,"outside":true}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.754865+00', '\x4f10c9cc1056b44bdb11185e7a7c9a1b2ad8db1336a2fd156612642fb1e27f85');
INSERT INTO public.events VALUES ('show-tour', 86, '4ed8489e-8ded-4869-9bcf-038fe10f7260', 'TariffSet.v1', '{"tariff":1,"ticket_types":[{"id":"child","name":"Child, under 14","prices":{"Gold":4500},"max_per_order":3}],"fee":{"amount":150,"percent":10},"tax":{"name":"VAT","percent":20,"included":true},"seller":{"name":"The Hall Ltd","address":"1 High Street","tax_id":"GB123456789"}}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.75645+00', '\x91e22b97dc3c38b7c8b15aff26f2ee5f3537119215afaff7648ca98e70e38d51');
INSERT INTO public.events VALUES ('show-tour', 87, 'f14f0f7b-d1d8-4d30-8b26-4e375891eb19', 'CouponCreated.v1', '{"coupon_id":"01f5ac0f-86ef-4152-ae28-a22a1c77c606","percent_off":10,"max_redemptions":5,"max_per_fan":1}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.762949+00', '\xd3ae1c14798cd0912e5a49dd8fb9408934a233ad22d9d1eb0ac58cbb510f03b5');
INSERT INTO public.events VALUES ('show-tour', 88, '1791677d-3bbb-40d4-811b-e0cdd3271e4d', 'CouponLimited.v1', '{"coupon_id":"01f5ac0f-86ef-4152-ae28-a22a1c77c606","categories":["Gold"],"max_seats":1}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.762949+00', '\xb1b0127280fddbe49ed9226b950a524b9147d9672607302cd1edba65595d79b6');
INSERT INTO public.events VALUES ('show-tour', 89, '15ee2ad7-d958-4945-b3a0-0521d81bf290', 'SeatsHeld.v2', '{"order_id":"tour.97067f32","seat_ids":["C-1-12","C-1-13","C-1-14"],"fan_id":"252680b3-263e-4cca-b4c4-db4be81e1564","items":[{"seat_id":"C-1-12","face":9500,"discount":950,"fee":1005,"tax":1593,"total":9555,"tariff":1},{"seat_id":"C-1-13","face":9500,"fee":1100,"tax":1767,"total":10600,"tariff":1,"outside_coupon":true},{"seat_id":"C-1-14","face":9500,"fee":1100,"tax":1767,"total":10600,"tariff":1,"outside_coupon":true}],"amount":30755,"currency":"EUR","held_until":"2027-01-02T16:17:18.763783Z","coupon_id":"01f5ac0f-86ef-4152-ae28-a22a1c77c606","discount":950}', '{"actor":"fan:252680b3-263e-4cca-b4c4-db4be81e1564"}', '2027-01-02 16:07:18.763783+00', '\x6a86dd01ff53afec02673516939a0ca7ebb26e562575660236dce04fe9aa7b33');
INSERT INTO public.events VALUES ('show-tour', 90, '26ff1e61-2216-4e49-a2f3-ae3849b8caea', 'CouponLimited.v1', '{"coupon_id":"01f5ac0f-86ef-4152-ae28-a22a1c77c606","ends_at":"2027-01-02T16:07:18.76831Z","categories":["Gold"],"max_seats":1}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.768502+00', '\x08b78e0afa95d7573c07c12f359d3deb9b70805fed1ffb2a410ad5074b2cc1d1');
INSERT INTO public.events VALUES ('show-tour', 91, '3d5f5e8c-5165-4454-8cbe-bedb2a9bd7aa', 'TariffSet.v1', '{"tariff":2,"ticket_types":[{"id":"child","name":"Child, under 14","prices":{"Gold":4500},"max_per_order":3}],"fee":{"amount":150,"percent":10},"tax":{"name":"Sales tax","percent":8.875},"seller":{"name":"The Hall Ltd","address":"1 High Street","tax_id":"GB123456789"}}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.772262+00', '\x24cceb51a5e646897c61cac39e2d118e06f8d9897d6cf6faaa7016be660f09ab');
INSERT INTO public.events VALUES ('show-tour', 92, '30666a46-6ddf-44d4-9132-7dc97c8a3c5f', 'TicketTypesChosen.v1', '{"order_id":"tour.97067f32","seat_ids":["C-1-12","C-1-13","C-1-14"],"items":[{"seat_id":"C-1-12","face":9500,"discount":950,"fee":1005,"tax":1593,"total":9555,"tariff":1},{"seat_id":"C-1-13","face":9500,"fee":1100,"tax":1767,"total":10600,"tariff":1,"outside_coupon":true},{"seat_id":"C-1-14","ticket_type":"child","ticket_type_name":"Child, under 14","face":4500,"fee":600,"tax":453,"total":5553,"tariff":2,"outside_coupon":true}],"amount":25708,"discount":950,"held_until":"2027-01-02T16:17:18.763783Z"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.776013+00', '\x42cfd14c59543c7ffcc013c7cacc353e64e8103697ce242fdf64ef7b092f1100');
INSERT INTO public.events VALUES ('show-tour', 93, 'a1b1cc41-2fe8-4589-9617-cdaccfc15f41', 'PaymentStarted.v1', '{"order_id":"tour.97067f32","seat_ids":["C-1-12","C-1-13","C-1-14"],"attempt_id":"tour.97067f32.p1","amount":25708,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T16:22:18.763783Z"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.780471+00', '\xadd40197071f7ff066fd3ac773917ee5b4f142cffbc2259e176633a8b66b6c7e');
INSERT INTO public.events VALUES ('show-tour', 94, '8398475c-4725-4ee9-8f6c-1c4af10ece12', 'PaymentSucceeded.v1', '{"order_id":"tour.97067f32","attempt_id":"tour.97067f32.p1","amount":25708,"currency":"EUR","reference":"ch_DN5EYZJJBNNWM5VXFU7EIGABSG"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.784145+00', '\x28b1d92dea89cf9e3529b8c069dc9c86005fbc903ed95673fbc04fc649086e5e');
INSERT INTO public.events VALUES ('show-tour', 95, '514ecb48-b1da-4335-bd73-5f0f5a592f7a', 'TicketsIssued.v2', '{"order_id":"tour.97067f32","seat_ids":["C-1-12","C-1-13","C-1-14"],"attempt_id":"tour.97067f32.p1","fan_id":"252680b3-263e-4cca-b4c4-db4be81e1564","tickets":[{"ticket_id":"tour.97067f32.t1","holder_id":"252680b3-263e-4cca-b4c4-db4be81e1564","seat_id":"C-1-12","face":9500,"discount":950,"fee":1005,"tax":1593,"total":9555,"tariff":1},{"ticket_id":"tour.97067f32.t2","holder_id":"252680b3-263e-4cca-b4c4-db4be81e1564","seat_id":"C-1-13","face":9500,"fee":1100,"tax":1767,"total":10600,"tariff":1,"outside_coupon":true},{"ticket_id":"tour.97067f32.t3","holder_id":"252680b3-263e-4cca-b4c4-db4be81e1564","seat_id":"C-1-14","ticket_type":"child","ticket_type_name":"Child, under 14","face":4500,"fee":600,"tax":453,"total":5553,"tariff":2,"outside_coupon":true}],"test":true,"receipt":6}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.784145+00', '\xe6ae9984aad5ff9c89760a54d433b8c77a8fcc7232174afd1d5ae8e1b7b16b38');
INSERT INTO public.events VALUES ('show-tour', 96, 'a583e058-72af-4e00-a36e-13d21876bf3a', 'TicketsVoided.v1', '{"order_id":"tour.97067f32","seat_ids":["C-1-13"],"ticket_ids":["tour.97067f32.t2"]}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.787885+00', '\xdfab3fac61699522c400f3057ecb3f4cbb947be2656e545348dc3ed22d6fe76d');
INSERT INTO public.events VALUES ('show-tour', 97, 'e9e2c1e2-32ff-4f5c-a94d-a545b12c16b7', 'TicketsMoved.v2', '{"order_id":"tour.97067f32","seat_ids":["C-1-13"],"attempt_id":"tour.97067f32.p1","fan_id":"252680b3-263e-4cca-b4c4-db4be81e1564","tickets":[{"ticket_id":"tour.97067f32.t4","holder_id":"252680b3-263e-4cca-b4c4-db4be81e1564","seat_id":"C-1-13","ticket_type":"child","ticket_type_name":"Child, under 14","face":4500,"fee":600,"tax":850,"total":5100,"tariff":1,"outside_coupon":true,"replaces":"tour.97067f32.t2"}],"test":true}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.787885+00', '\xa011e58e6ce744815aaf94ff4595aad48f0fea1f24af3954e99fbd9d4328c6eb');
INSERT INTO public.events VALUES ('show-tour', 98, '61cae5fd-5278-4d66-9367-ab229d4429d5', 'RefundOrdered.v2', '{"order_id":"tour.97067f32","seat_ids":[],"refund_id":"tour.97067f32.r1","attempt_id":"tour.97067f32.p1","fan_id":"252680b3-263e-4cca-b4c4-db4be81e1564","ticket_ids":[],"amount":5500,"currency":"EUR","closes":false,"cause":"cheaper_seats","credit_note":3}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.787885+00', '\xb42e22d24ba1927d340950590f327ae8e056e236f3ef160d35494dedeca83775');
INSERT INTO public.events VALUES ('show-tour', 99, '17aa4b92-f515-4993-b538-ecea4bd6ee2e', 'RefundOrdered.v2', '{"order_id":"tour.97067f32","seat_ids":[],"refund_id":"tour.97067f32.r2","attempt_id":"tour.97067f32.p1","fan_id":"252680b3-263e-4cca-b4c4-db4be81e1564","ticket_ids":[],"amount":500,"currency":"EUR","closes":false,"cause":"goodwill","credit_note":4}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.788715+00', '\x9fd26e45605a6b676b945933e4eae1fb623739a6e9151c246bae4268748d1c49');
INSERT INTO public.events VALUES ('show-tour', 100, 'a117afab-1bf0-4d0e-88d1-8646bee4631c', 'RefundOrdered.v2', '{"order_id":"tour.97067f32","seat_ids":["C-1-14"],"refund_id":"tour.97067f32.r3","attempt_id":"tour.97067f32.p1","fan_id":"252680b3-263e-4cca-b4c4-db4be81e1564","ticket_ids":["tour.97067f32.t3"],"amount":4400,"currency":"EUR","closes":false,"cause":"staff","fee_kept":653,"credit_note":5}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.790232+00', '\x329892498ef2fcceff58bbd1835553c17f89981bbbcc3c69e77dd79ce34ec9ed');
INSERT INTO public.events VALUES ('show-tour', 101, '773a5215-af8f-4e4f-82ea-fc962432f693', 'RefundSettled.v1', '{"order_id":"tour.97067f32","refund_id":"tour.97067f32.r1","amount":5500,"reference":"re_IZS3MYDI4MUSHJ2BBUCCQWMXOE"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.794301+00', '\xc54606190d907b4e37c2acdf6028d5e5371dbcc7419437988878eb1a752ac5da');
INSERT INTO public.events VALUES ('show-tour', 102, 'd0a5368e-457a-46ab-9b1a-029ec5bbcbf5', 'RefundSettled.v1', '{"order_id":"tour.97067f32","refund_id":"tour.97067f32.r2","amount":500,"reference":"re_CT2SJJVEIT6S5BEFKBUJFHZBX2"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.795878+00', '\x2f9b1fcb177edd5f9f30649f58f56b65b9f8c13c31f9e801b7ac3777bf43bbcc');
INSERT INTO public.events VALUES ('show-tour', 103, '75b39c6a-0e0f-4532-9f85-12bce4d430f6', 'RefundSettled.v1', '{"order_id":"tour.97067f32","refund_id":"tour.97067f32.r3","amount":4400,"reference":"re_VAS5V6UUFRYDON3USZCPKKWG4U"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.800543+00', '\x6d6ad2509a795c36f7dba116f0bf0f0266adea1e49e3b5146ec6c3cea77d9168');
INSERT INTO public.events VALUES ('show-tour', 104, 'd90d7322-c1e9-431f-83af-4feb51dd90e3', 'AfterSaleSet.v1', '{"refunds_until":"2027-01-02T17:07:18.801184Z"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.801321+00', '\x0efa243aaebef712dc901e4e8c3c3dca8d53f54f5a834adb49b79d90116d7426');
INSERT INTO public.events VALUES ('show-tour', 105, 'fedadc18-a62d-48a2-ade9-469f70c60bc6', 'SeatsHeld.v2', '{"order_id":"tour.180cce92","seat_ids":["C-1-17","C-1-18"],"fan_id":"daed72d3-40b5-4eae-9ae1-e226613c38b0","items":[{"seat_id":"C-1-17","face":9500,"fee":1100,"tax":941,"total":11541,"tariff":2},{"seat_id":"C-1-18","face":9500,"fee":1100,"tax":941,"total":11541,"tariff":2}],"amount":23082,"currency":"EUR","held_until":"2027-01-02T16:17:18.802152Z"}', '{"actor":"fan:daed72d3-40b5-4eae-9ae1-e226613c38b0"}', '2027-01-02 16:07:18.802152+00', '\x5222eb8742f95148574b5b18d81c92ea19650f32c229b8ac41fb7e709f04cc0b');
INSERT INTO public.events VALUES ('show-tour', 106, 'ad7bba3f-524d-4a1c-af32-881ffaf85556', 'PaymentStarted.v1', '{"order_id":"tour.180cce92","seat_ids":["C-1-17","C-1-18"],"attempt_id":"tour.180cce92.p1","amount":23082,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T16:22:18.802152Z"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.802918+00', '\x1762a98c921d830c0d61b2614f7dbc8eaf1a1528fc8c294cab1230142f6670bd');
INSERT INTO public.events VALUES ('show-tour', 107, 'f3700394-5694-4bab-839e-56c2fe54ad99', 'PaymentSucceeded.v1', '{"order_id":"tour.180cce92","attempt_id":"tour.180cce92.p1","amount":23082,"currency":"EUR","reference":"ch_QMPXZR6VIQJORKEPZROZSNPJRM"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.804371+00', '\xafb7d97f925bbc2c6e0d4cbce9ca0f5d63ef3469c4e6709bfb21d7dadeedad7c');
INSERT INTO public.events VALUES ('show-tour', 108, '530c23c9-d473-43f5-99d2-034497230bbf', 'TicketsIssued.v2', '{"order_id":"tour.180cce92","seat_ids":["C-1-17","C-1-18"],"attempt_id":"tour.180cce92.p1","fan_id":"daed72d3-40b5-4eae-9ae1-e226613c38b0","tickets":[{"ticket_id":"tour.180cce92.t1","holder_id":"daed72d3-40b5-4eae-9ae1-e226613c38b0","seat_id":"C-1-17","face":9500,"fee":1100,"tax":941,"total":11541,"tariff":2},{"ticket_id":"tour.180cce92.t2","holder_id":"daed72d3-40b5-4eae-9ae1-e226613c38b0","seat_id":"C-1-18","face":9500,"fee":1100,"tax":941,"total":11541,"tariff":2}],"test":true,"receipt":7}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.804371+00', '\xfd552df8f203f61baeab1bd946cc6936cc03a340fb1b528d48a66cd03a66eacd');
INSERT INTO public.events VALUES ('show-tour', 109, '3a0d6757-25ed-44e4-a1cd-26ef7dacb03e', 'TransferOffered.v1', '{"order_id":"tour.180cce92","seat_ids":["C-1-17"],"transfer_id":"tour.180cce92.x1","ticket_id":"tour.180cce92.t1","from_fan_id":"daed72d3-40b5-4eae-9ae1-e226613c38b0","to_fan_id":"04ada13b-5ea4-4ff0-bb02-48cc7e6c58e8"}', '{"actor":"fan:daed72d3-40b5-4eae-9ae1-e226613c38b0"}', '2027-01-02 16:07:18.805164+00', '\x1534130eefc119d11aec47c395ab9d3b0893d7bd53e445ecbbb5a7497d2127b2');
INSERT INTO public.events VALUES ('show-tour', 110, 'bbe020d2-552c-403d-9210-0ebbba7c2eb4', 'TransferEnded.v1', '{"order_id":"tour.180cce92","seat_ids":["C-1-17"],"transfer_id":"tour.180cce92.x1","reason":"declined"}', '{"actor":"fan:04ada13b-5ea4-4ff0-bb02-48cc7e6c58e8"}', '2027-01-02 16:07:18.80824+00', '\x59fb27d249d95b31f8a41dff5b5419ec24662c624bfdabdd37d7b3d8dfa564ce');
INSERT INTO public.events VALUES ('show-tour', 111, 'adb8af7a-4a1a-4744-a9ac-f2d4d275d103', 'TransferOffered.v1', '{"order_id":"tour.180cce92","seat_ids":["C-1-17"],"transfer_id":"tour.180cce92.x2","ticket_id":"tour.180cce92.t1","from_fan_id":"daed72d3-40b5-4eae-9ae1-e226613c38b0","to_fan_id":"04ada13b-5ea4-4ff0-bb02-48cc7e6c58e8"}', '{"actor":"fan:daed72d3-40b5-4eae-9ae1-e226613c38b0"}', '2027-01-02 16:07:18.809147+00', '\xaae4a7eff4831d93f7bfb07c068f20d110de79e488c5df989ecbd69e68912b0b');
INSERT INTO public.events VALUES ('show-tour', 112, '3e69cc65-2d7f-4509-bbf7-9bc4f276fcbf', 'TransferAccepted.v1', '{"order_id":"tour.180cce92","seat_ids":["C-1-17"],"attempt_id":"tour.180cce92.p1","fan_id":"daed72d3-40b5-4eae-9ae1-e226613c38b0","tickets":[{"ticket_id":"tour.180cce92.t3","holder_id":"04ada13b-5ea4-4ff0-bb02-48cc7e6c58e8","seat_id":"C-1-17","face":9500,"fee":1100,"tax":941,"total":11541,"tariff":2,"replaces":"tour.180cce92.t1"}],"test":true,"transfer_id":"tour.180cce92.x2"}', '{"actor":"fan:04ada13b-5ea4-4ff0-bb02-48cc7e6c58e8"}', '2027-01-02 16:07:18.809786+00', '\x90df5fc916f39b149953e40e366c795c8d1007669160479db8abc5c159b3f2f7');
INSERT INTO public.events VALUES ('show-tour', 113, 'addece02-4e24-48e6-b244-dae492c73a4c', 'TransferOffered.v1', '{"order_id":"tour.180cce92","seat_ids":["C-1-18"],"transfer_id":"tour.180cce92.x3","ticket_id":"tour.180cce92.t2","from_fan_id":"daed72d3-40b5-4eae-9ae1-e226613c38b0","to_fan_id":"04ada13b-5ea4-4ff0-bb02-48cc7e6c58e8"}', '{"actor":"fan:daed72d3-40b5-4eae-9ae1-e226613c38b0"}', '2027-01-02 16:07:18.810471+00', '\xfc61215118c13151955931c5480056a0ce754286c51926fb1d0a71e138933375');
INSERT INTO public.events VALUES ('show-tour', 114, '816b3180-00de-4926-9ba1-a734a9be1662', 'TransferEnded.v1', '{"order_id":"tour.180cce92","seat_ids":["C-1-18"],"transfer_id":"tour.180cce92.x3","reason":"overtaken"}', '{"actor":"fan:daed72d3-40b5-4eae-9ae1-e226613c38b0"}', '2027-01-02 16:07:18.814098+00', '\x90774e72c01169f98942695dbcc33256e29d5c0ceca586958545b2006bba5cc1');
INSERT INTO public.events VALUES ('show-tour', 115, '331309b7-b457-4aa6-83c7-9606c3821e00', 'RefundOrdered.v2', '{"order_id":"tour.180cce92","seat_ids":["C-1-18"],"refund_id":"tour.180cce92.r1","attempt_id":"tour.180cce92.p1","fan_id":"daed72d3-40b5-4eae-9ae1-e226613c38b0","ticket_ids":["tour.180cce92.t2"],"amount":11541,"currency":"EUR","closes":false,"cause":"fan","credit_note":6}', '{"actor":"fan:daed72d3-40b5-4eae-9ae1-e226613c38b0"}', '2027-01-02 16:07:18.814098+00', '\xe6ac1c2a1c3922d416a7ee76d95985726a4ed06136a306b9856a14dc9da60b61');
INSERT INTO public.events VALUES ('show-tour', 116, '5990b0be-17a6-4ce4-a33f-41551dfa4910', 'RefundSettled.v1', '{"order_id":"tour.180cce92","refund_id":"tour.180cce92.r1","amount":11541,"reference":"re_CZ3FLKBJSSNDELSFC2K7BQVUPG"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.820552+00', '\xbe27d209168af29cca34751b7477658104e94ac2e5c4615af4cc01b77586af51');
INSERT INTO public.events VALUES ('show-called-off', 4, 'c515f020-4588-4e19-9685-f218a62ecfe3', 'SeatsHeld.v2', '{"order_id":"called-off.4566bfcd","seat_ids":["C-1-18"],"fan_id":"41e28d41-4779-4c4f-9490-9f498e85b188","items":[{"seat_id":"C-1-18","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T16:17:18.825171Z"}', '{"actor":"fan:41e28d41-4779-4c4f-9490-9f498e85b188"}', '2027-01-02 16:07:18.825171+00', '\xb029f8f47c8394797a1ab4961761ea66c95beed2db313b2409c0557251849fac');
INSERT INTO public.events VALUES ('show-called-off', 5, '9cab927e-b384-4992-ac54-1555a3ca3a87', 'PaymentStarted.v1', '{"order_id":"called-off.4566bfcd","seat_ids":["C-1-18"],"attempt_id":"called-off.4566bfcd.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T16:22:18.825171Z"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.828486+00', '\x42c377bd07e0f6767c3abfcd59e6f2e62a37de4e96a4e2c2c016e538f48e2694');
INSERT INTO public.events VALUES ('show-called-off', 6, 'e70dd5a2-30bb-42b7-a298-3c8e21283d90', 'PaymentSucceeded.v1', '{"order_id":"called-off.4566bfcd","attempt_id":"called-off.4566bfcd.p1","amount":9500,"currency":"EUR","reference":"ch_TXSXC63X5IA3M2IVPEP4FKAGEF"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.831595+00', '\x6d0a4413a2b006b7355e55709ab8c2c77c20b90e9f428cde9690a1bb03ad5c5a');
INSERT INTO public.events VALUES ('show-called-off', 7, 'e7772cbf-c5f7-4de0-954c-811c08adfda5', 'TicketsIssued.v2', '{"order_id":"called-off.4566bfcd","seat_ids":["C-1-18"],"attempt_id":"called-off.4566bfcd.p1","fan_id":"41e28d41-4779-4c4f-9490-9f498e85b188","tickets":[{"ticket_id":"called-off.4566bfcd.t1","holder_id":"41e28d41-4779-4c4f-9490-9f498e85b188","seat_id":"C-1-18","face":9500,"total":9500}],"test":true,"receipt":1}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.831595+00', '\xf934677cc96462935dd3171727713edea322e0bbfa0732bc4cdd41d0ca318aa0');
INSERT INTO public.events VALUES ('door-called-off', 1, '26483098-850d-4fa8-b31e-07dc0b897967', 'FanEntered.v1', '{"scan_digest":"m0h6RqxwmGNaRCJBVcaU","ticket_id":"called-off.4566bfcd.t1","seat_id":"C-1-18","gate":"North","show_version":7}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.833229+00', '\x08aabbaa0d8470ded53be6d90a6d87e3fcc3315144eb76b099b7fb04a916dea0');
INSERT INTO public.events VALUES ('door-called-off', 2, 'c8f4143a-c5f4-4425-953a-55e7cfce81e3', 'EntryUndone.v1', '{"scan_digest":"m0h6RqxwmGNaRCJBVcaU","ticket_id":"called-off.4566bfcd.t1"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.834099+00', '\x0c3d0b2e4544af67932406878171ffb7b578b6af3bfa857a3cac0ba5a28cfa6c');
INSERT INTO public.events VALUES ('door-called-off', 3, 'acd3fd04-215c-403a-8f2f-d0f00ab3f467', 'TicketsBarred.v1', '{"first_ticket_ids":["called-off.4566bfcd.t1"],"until":"2027-01-02T16:08:18.836469Z"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.836469+00', '\xd5c61c275b4a8d1d646879343928ae528d05126161caf37086d173797d4cbb68');
INSERT INTO public.events VALUES ('door-called-off', 4, '639802c7-5d6a-49d1-8641-a602c6bd92b7', 'ScanRefused.v1', '{"scan_digest":"hgj6cA_Ed58rbotloGAv","ticket_id":"called-off.4566bfcd.t1","seat_id":"C-1-18","gate":"North","show_version":7,"result":"void"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.841151+00', '\xb2a57c4cfdbffddf1b7cfb653c8a2eb9333c10ffaf10dad8a586f6f7c205a95b');
INSERT INTO public.events VALUES ('door-called-off', 5, '29b63880-6b6f-431a-bf43-a4a46633e765', 'FanEntered.v1', '{"scan_digest":"9WSDeTiUZ7bJyu8thDqF","ticket_id":"called-off.4566bfcd.t1","seat_id":"C-1-18","gate":"North","show_version":7,"offline":true}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.842496+00', '\x6f186eab22edc872334b0370f4a92fbb7e5498f5df81c4ae2d494026d125f986');
INSERT INTO public.events VALUES ('door-called-off', 6, '84c543f1-21b5-4ca3-831e-ddc79a27eb64', 'DoubleEntryFound.v1', '{"scan_digest":"l6p57C-H1hjA5-RiFm46","ticket_id":"called-off.4566bfcd.t1","seat_id":"C-1-18","gate":"North","show_version":7,"offline":true,"first_entry":"9WSDeTiUZ7bJyu8thDqF"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.844578+00', '\x4b2ab8a55d9cafe01f2d1d0d91e40a8dc39f557bd79981d915ffe0ef71abe7c0');
INSERT INTO public.events VALUES ('door-called-off', 7, '3e60305a-a8d3-453b-871c-ab198d7945ca', 'FanExited.v1', '{"scan_digest":"RSo1tgdEhfWe-fkWBCee","ticket_id":"called-off.4566bfcd.t1","seat_id":"C-1-18","gate":"North","show_version":7}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.846804+00', '\xf3ef290bbec2d3c6b01335fc2066ee68eccbf2e59c35089f3c73e358f7693ce6');
INSERT INTO public.events VALUES ('show-called-off', 8, '30dcd73d-92da-4e60-ab87-ea3367e4810b', 'TicketsReissued.v2', '{"order_id":"called-off.4566bfcd","seat_ids":["C-1-18"],"attempt_id":"called-off.4566bfcd.p1","fan_id":"41e28d41-4779-4c4f-9490-9f498e85b188","tickets":[{"ticket_id":"called-off.4566bfcd.t2","holder_id":"41e28d41-4779-4c4f-9490-9f498e85b188","seat_id":"C-1-18","face":9500,"total":9500,"replaces":"called-off.4566bfcd.t1"}],"test":true}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.851639+00', '\x8ac2a117e924f668e63282a75aa041bd9d3c6c46c9bb0e95478b67f1145ec121');
INSERT INTO public.events VALUES ('door-called-off', 8, '38cd5b1f-cbdb-4d10-92d8-d40580c23408', 'VoidEntryFound.v1', '{"scan_digest":"e5YoSzt1jFoPFEEM_2WT","ticket_id":"called-off.4566bfcd.t1","seat_id":"C-1-18","gate":"North","show_version":8,"last_void":8,"offline":true}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.853165+00', '\xe9b2e02f8e916614defdf022950cf9cdc89a6f23e7902a2719a6c882ba002ae7');
INSERT INTO public.events VALUES ('demand-called-off', 1, 'fa1aa4a1-1fd7-49af-8e9a-d6220ed5f1fa', 'HoldsRefused.v1', '{"counter":"EPX5DY3ZNE37QWXE","batch":1,"counts":[{"second":"2027-01-02T16:07:18Z","section":"C","category":"Gold","price":9500,"cause":"seats_taken","requests":1,"seats":1}]}', '{"actor":"system"}', '2027-01-02 16:07:18.855417+00', '\xa6d2aa945d29b573cb9e525785539ddc8b9dd99f4b19206cb4bb83104e229666');
INSERT INTO public.events VALUES ('show-called-off', 9, '5d7d18f9-6416-45b0-935d-4f3a700b0c49', 'SeatsAllocated.v1', '{"seat_ids":["C-1-1","C-1-2","C-1-3","C-1-4","C-1-5","C-1-6","C-1-7","C-1-8","C-1-9","C-1-10","C-1-11","C-1-12","C-1-13","C-1-14","C-1-15","C-1-16","C-1-17","C-1-18","C-1-19"],"allocation":"blocked"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.8606+00', '\x20f05512bbf598724e4b24228e7af129a6962b2eae813a7d820dda8a1d3245ee');
INSERT INTO public.events VALUES ('show-called-off', 10, '92bff76a-b25d-4a1f-b486-500d0f4cb6ac', 'SeatsHeld.v2', '{"order_id":"called-off.5bf26722","seat_ids":["C-1-20"],"fan_id":"5d3b2094-a492-4ba3-970d-18cf5f71e609","items":[{"seat_id":"C-1-20","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T16:17:18.864446Z"}', '{"actor":"fan:5d3b2094-a492-4ba3-970d-18cf5f71e609"}', '2027-01-02 16:07:18.864446+00', '\x30ea374f3ec61bac944bc05ba2021f70221b4685adff387f0c593e97a780c060');
INSERT INTO public.events VALUES ('show-called-off', 11, '030a0833-8429-49b3-93d8-c8a7173b90ee', 'PaymentStarted.v1', '{"order_id":"called-off.5bf26722","seat_ids":["C-1-20"],"attempt_id":"called-off.5bf26722.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T16:22:18.864446Z"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.866205+00', '\x48216faf7c322e982b53ddab8ee16a004649e626ee5584b12cb84030620e54f9');
INSERT INTO public.events VALUES ('show-called-off', 12, '0eeff810-7307-445d-9de9-dd14db511de3', 'PaymentSucceeded.v1', '{"order_id":"called-off.5bf26722","attempt_id":"called-off.5bf26722.p1","amount":9500,"currency":"EUR","reference":"ch_HUEID2FFWY4P5VORB5AG7ZLLFT"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.868646+00', '\xca4de4039886b5dde5d381ba2154c3011dc6f6fbdd1e669411809751aa4ca2d1');
INSERT INTO public.events VALUES ('show-called-off', 13, '4f1ef098-63fb-4ed1-bf8e-c4548bcf5a90', 'TicketsIssued.v2', '{"order_id":"called-off.5bf26722","seat_ids":["C-1-20"],"attempt_id":"called-off.5bf26722.p1","fan_id":"5d3b2094-a492-4ba3-970d-18cf5f71e609","tickets":[{"ticket_id":"called-off.5bf26722.t1","holder_id":"5d3b2094-a492-4ba3-970d-18cf5f71e609","seat_id":"C-1-20","face":9500,"total":9500}],"test":true,"receipt":2}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.868646+00', '\x0ddff08be2d861942c8d46021fb930b29f298944c5ebc247be509315cd5dfe10');
INSERT INTO public.events VALUES ('show-called-off', 14, 'c578fabb-0cc1-4b4b-94db-06dc20292e07', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T15:07:08.549049Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10000,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.869443+00', '\xa0cee8955c342759ca485ade3aafb7cc51acedaf63610ea064fdad1a412553c4');
INSERT INTO public.events VALUES ('show-called-off', 15, '9b609a08-3d86-4325-b5c7-65a300cd1d07', 'RoomClosed.v1', '{"sold_out":true}', '{"actor":"system"}', '2027-01-02 16:07:18.869443+00', '\xee9abc542ec4603601ed1bae1742e7c63cdf2e3840ca4d97514a486c972b1285');
INSERT INTO public.events VALUES ('show-called-off', 16, 'e525169b-8cfb-4a09-a6c8-084491a617c5', 'SeatsAllocated.v1', '{"seat_ids":["C-1-1"],"allocation":"general"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.870203+00', '\xcebc56436a5d478fea7f613c30d03a9cf2a87106d1e01ae0d3f6ff0218e673ca');
INSERT INTO public.events VALUES ('show-called-off', 17, '090aea3b-c37d-41e8-8985-481a1ebe521d', 'RoomReopened.v1', '{}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.870203+00', '\x808f30493811f8666aafcf299755cd4856349ca6b23bc8a2831d42109328f78e');
INSERT INTO public.events VALUES ('show-called-off', 18, '60547be3-aaad-4078-a93a-9c50e20d81de', 'RoomClosed.v1', '{"sold_out":false}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.87242+00', '\xdad8c6fccabb0b5f508a730c8f113ac248f35145bd4fec11b83de55cee903491');
INSERT INTO public.events VALUES ('show-called-off', 19, '5e2a4785-202e-4e9f-95e5-4d8b576e136d', 'WaitlistJoined.v2', '{"fan_id":"1035438c-753a-44c0-8a93-163dafea71b7","order_id":"called-off.4fe7e08a","quantity":2}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.876454+00', '\xc2808faf9c854ec85efa687264911a311370d50fa966b2270f1de7a44bfd90df');
INSERT INTO public.events VALUES ('show-called-off', 20, '95cf7b1c-7ed0-42a3-816f-5bfae8e200a1', 'WaitlistJoined.v2', '{"fan_id":"29a6a59d-1aa8-408f-a124-feac71dd9c60","order_id":"called-off.b1a55947","quantity":2}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.877226+00', '\x5e3ba1072e70c4dc9cf34c2013268d3364808cc8ce43e2ddaa41e153c266ea68');
INSERT INTO public.events VALUES ('show-called-off', 21, 'c4fcc1c2-a91c-4412-aa11-e2bbdb9fce08', 'WaitlistLeft.v1', '{"fan_id":"1035438c-753a-44c0-8a93-163dafea71b7"}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.878068+00', '\x3ca16a89fe855a7f1bdfe91698b9dfe10ca57c51b29217de785486af6a825756');
INSERT INTO public.events VALUES ('show-called-off', 22, '8aefc465-d7d8-4284-a984-cf28c59d7d7e', 'ShowCancelled.v1', '{}', '{"actor":"staff:admin"}', '2027-01-02 16:07:18.878789+00', '\x9c9cbc47d3555e55f41d01dd8955e30b9ed2d0cff4a465c79d5939ab8a8d6174');
INSERT INTO public.events VALUES ('show-called-off', 23, '8090417b-03bd-4267-902b-75d9d31a20e7', 'RefundOrdered.v2', '{"order_id":"called-off.4566bfcd","seat_ids":["C-1-18"],"refund_id":"called-off.4566bfcd.r1","attempt_id":"called-off.4566bfcd.p1","fan_id":"41e28d41-4779-4c4f-9490-9f498e85b188","ticket_ids":["called-off.4566bfcd.t2"],"amount":9500,"currency":"EUR","closes":true,"cause":"show_cancelled","credit_note":1}', '{"actor":"system"}', '2027-01-02 16:07:18.878789+00', '\xedc92d17e94aabf0f1d6470aa92949bd98ef44253ff94d17c5f2fee28b8faabc');
INSERT INTO public.events VALUES ('show-called-off', 24, '2e89ff5c-8d28-47fe-8335-b949dbd5553e', 'RefundOrdered.v2', '{"order_id":"called-off.5bf26722","seat_ids":["C-1-20"],"refund_id":"called-off.5bf26722.r1","attempt_id":"called-off.5bf26722.p1","fan_id":"5d3b2094-a492-4ba3-970d-18cf5f71e609","ticket_ids":["called-off.5bf26722.t1"],"amount":9500,"currency":"EUR","closes":true,"cause":"show_cancelled","credit_note":2}', '{"actor":"system"}', '2027-01-02 16:07:18.878789+00', '\x53b9fa571b2726f585f3d70124e70e8da5f91d7331d717082b23e45ec8e411f7');
INSERT INTO public.events VALUES ('show-called-off', 25, '263c6a89-2236-4b64-a65e-368c22ede39f', 'WaitlistEnded.v1', '{"fan_ids":["29a6a59d-1aa8-408f-a124-feac71dd9c60"]}', '{"actor":"system"}', '2027-01-02 16:07:18.878789+00', '\x18b513f4c8f500afcf996e13b900f7dd37aff29b1ec0bcc4c44c6d49cb5c384b');
INSERT INTO public.events VALUES ('show-missed', 1, 'fbdd6e8d-982f-45f1-b5f9-42bb5a9bf0a2', 'PlanPartStored.v1', '{"plan_id":"fNnSTzEr9fWHKfqyfI65lw","part":1,"seats":[{"id":"C-1-1","section":"C","row":"1","number":"1","category":"Gold","x":0,"y":0}]}', '{"actor":"staff:admin"}', '2023-08-23 15:58:21+00', '\x75e3f96b654f51bb4edbbe83d0c3c4c5c37649e7fc28a77f22d79bb103fc7721');
INSERT INTO public.events VALUES ('show-missed', 2, 'fcb47fa9-006d-4a10-93f9-10f99655d38b', 'ShowCreated.v1', '{"plan_id":"fNnSTzEr9fWHKfqyfI65lw","capacity":1,"settings":{"name":"missed","currency":"EUR","time_zone":"UTC","starts_at":"2023-09-23T15:59:21Z","onsale_at":"2023-08-23T15:59:21Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"refund","room":{"capacity":10000,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2023-08-23 15:58:21+00', '\xbe32a5b4cf7c499d0b55296acf2d5a7af03cd97ab463b2496a7c78c5fd28eb2f');
INSERT INTO public.events VALUES ('show-missed', 3, '0d3da88e-abba-4542-a5fe-4a33e3e80050', 'PhasesSet.v1', '{"beacon":true}', '{"actor":"staff:admin"}', '2023-08-23 15:58:21+00', '\x720e732ca9e1d2907a59bd902571268e6979ee3ea37dade4fdd804ec236ed345');
INSERT INTO public.events VALUES ('line-missed', 1, 'e61b0809-fc52-41db-9f55-2092f5d601db', 'LineOpened.v1', '{"commitment":"01d0fabd251fcbbe2b93b4b927b26ad2a1a99077152e45ded1e678afa45dbec5"}', '{"actor":"staff:admin"}', '2023-08-23 15:58:21+00', '\x82c2f4a4ff22f51f22a64f3d2a08b76c58870bf9ea40b62edade48f39a7c73d3');
INSERT INTO public.events VALUES ('line-missed', 2, '90e14067-c4fc-4506-a408-1cf2b50bb2c1', 'FansJoined.v1', '{"first_number":1,"fan_ids":["a6ac3692-e5a7-4dff-9f7e-f4e3aad11f61","0b95358d-6a2d-4ca9-9cc8-07bc2d96c014"]}', '{"actor":"staff:admin"}', '2023-08-23 15:58:21+00', '\xf2618dee4da6b72c7e9d8487508420093bf56c6aea084dd53c138c5155f71b65');
INSERT INTO public.events VALUES ('line-missed', 3, '4b989e87-13ff-4cf5-af2f-6cab64b7b85c', 'LineSizeFixed.v1', '{"size":2,"round":1000}', '{"actor":"staff:admin"}', '2023-08-23 15:59:21+00', '\xd70fdd8c544a6ea074bf116bfab557573d04e85757fa6368803905bdd5b377e8');
INSERT INTO public.events VALUES ('line-missed', 4, '1fba923e-5c93-468b-8444-1c3188b03dfa', 'BeaconMissed.v1', '{"round":1000}', '{"actor":"staff:admin"}', '2023-08-23 15:59:51+00', '\xe50e77e1904dea36db09c54136a55cd59e744f49e02618be363a1f516cfd7643');
INSERT INTO public.events VALUES ('line-missed', 5, '0ca7e8f3-135d-4efc-971e-88f9435794fe', 'LineShuffled.v1', '{"size":2,"seed":"0100000000000000000000000000000000000000000000000000000000000000"}', '{"actor":"staff:admin"}', '2023-08-23 15:59:51+00', '\xee55faf2aeb4f00ec56e61032d5e2b15cfd88214f11fd2023f676a327be6f071');
INSERT INTO public.events VALUES ('show-drawn', 1, '5fc553c5-2fea-4f39-8a92-c5252fd73821', 'PlanPartStored.v1', '{"plan_id":"fNnSTzEr9fWHKfqyfI65lw","part":1,"seats":[{"id":"C-1-1","section":"C","row":"1","number":"1","category":"Gold","x":0,"y":0}]}', '{"actor":"staff:admin"}', '2023-08-23 15:58:21+00', '\x2a549418b08164fb536497a3992541620ba7212b7b792eefd59fa142a0774ed1');
INSERT INTO public.events VALUES ('show-drawn', 2, '44ecf883-f623-40c4-8547-b06f905324ab', 'ShowCreated.v1', '{"plan_id":"fNnSTzEr9fWHKfqyfI65lw","capacity":1,"settings":{"name":"drawn","currency":"EUR","time_zone":"UTC","starts_at":"2023-09-23T15:59:21Z","onsale_at":"2023-08-23T15:59:21Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"refund","room":{"capacity":10000,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2023-08-23 15:58:21+00', '\x610d754f934ddfde34d321464e0af8e4c57c683423e265cce5050127247d0963');
INSERT INTO public.events VALUES ('show-drawn', 3, '86f2f92f-0027-44aa-b301-03769427a733', 'PhasesSet.v1', '{"beacon":true}', '{"actor":"staff:admin"}', '2023-08-23 15:58:21+00', '\xe1b361ef57ccf49baccc601a5f1a5e1b0a47570bdaf4f20c8705022d8b994fca');
INSERT INTO public.events VALUES ('line-drawn', 1, '4a7ea809-e319-4276-90db-93c21a76df75', 'LineOpened.v1', '{"commitment":"01d0fabd251fcbbe2b93b4b927b26ad2a1a99077152e45ded1e678afa45dbec5"}', '{"actor":"staff:admin"}', '2023-08-23 15:58:21+00', '\xa30873c0a1538a7fec9b2a604582c1a0933581e0fa3c1c547b698270bbed7aa7');
INSERT INTO public.events VALUES ('line-drawn', 2, '990b5575-830c-4f16-a4c6-97e2a4bf3342', 'FansJoined.v1', '{"first_number":1,"fan_ids":["32a9dc3c-0da5-4511-b3ae-14e867c7182e","7fc40076-0228-4c5b-a4fa-be006253bcd7"]}', '{"actor":"staff:admin"}', '2023-08-23 15:58:21+00', '\x1e2e4f8c2b80623a1c92bcdf76f492978ac982c6fc984faa63dbe31a72a97185');
INSERT INTO public.events VALUES ('line-drawn', 3, '204509ae-cc28-4d6b-b915-ff93b6b46ed0', 'LineSizeFixed.v1', '{"size":2,"round":1000}', '{"actor":"staff:admin"}', '2023-08-23 15:59:21+00', '\xb2c660f10cae45f2ec4e115b593fbe45b07e300bd5daf24e51ff510e256b206a');
INSERT INTO public.events VALUES ('line-drawn', 4, '8014fcff-687f-4f3b-b819-e9a013a72d61', 'BeaconDrawn.v1', '{"round":1000,"signature":"b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39"}', '{"actor":"staff:admin"}', '2023-08-23 15:59:51+00', '\xeb8e21a64961afe14b9c962ca51631ed55421b3e5c4c107cc450d23945c74d55');
INSERT INTO public.events VALUES ('line-drawn', 5, '8394ff87-fb36-46c1-80e9-975f37e987e3', 'LineShuffled.v1', '{"size":2,"seed":"0100000000000000000000000000000000000000000000000000000000000000"}', '{"actor":"staff:admin"}', '2023-08-23 15:59:51+00', '\xf5dbc4f66032ec97a44e4b3398818f166f990f3aea189fe35619b48e58ecfab5');
INSERT INTO public.goose_db_version VALUES (1, 0, true, '2027-01-02 16:07:07.578386');
INSERT INTO public.goose_db_version VALUES (2, 1, true, '2027-01-02 16:07:07.590019');
INSERT INTO public.goose_db_version VALUES (3, 2, true, '2027-01-02 16:07:07.611744');
INSERT INTO public.goose_db_version VALUES (4, 3, true, '2027-01-02 16:07:07.692433');
INSERT INTO public.goose_db_version VALUES (5, 4, true, '2027-01-02 16:07:07.70372');
INSERT INTO public.goose_db_version VALUES (6, 5, true, '2027-01-02 16:07:07.736429');
INSERT INTO public.goose_db_version VALUES (7, 6, true, '2027-01-02 16:07:07.760408');
INSERT INTO public.goose_db_version VALUES (8, 7, true, '2027-01-02 16:07:07.772448');
INSERT INTO public.goose_db_version VALUES (9, 8, true, '2027-01-02 16:07:07.795784');
INSERT INTO public.goose_db_version VALUES (10, 9, true, '2027-01-02 16:07:07.80836');
INSERT INTO public.goose_db_version VALUES (11, 10, true, '2027-01-02 16:07:07.824415');
INSERT INTO public.goose_db_version VALUES (12, 11, true, '2027-01-02 16:07:07.844611');
INSERT INTO public.goose_db_version VALUES (13, 12, true, '2027-01-02 16:07:07.854221');
INSERT INTO public.goose_db_version VALUES (14, 13, true, '2027-01-02 16:07:07.872417');
INSERT INTO public.goose_db_version VALUES (15, 14, true, '2027-01-02 16:07:07.914631');
INSERT INTO public.goose_db_version VALUES (16, 15, true, '2027-01-02 16:07:07.924998');
INSERT INTO public.goose_db_version VALUES (17, 16, true, '2027-01-02 16:07:07.94039');
INSERT INTO public.goose_db_version VALUES (18, 17, true, '2027-01-02 16:07:07.948263');
INSERT INTO public.goose_db_version VALUES (19, 18, true, '2027-01-02 16:07:07.955647');
INSERT INTO public.goose_db_version VALUES (20, 19, true, '2027-01-02 16:07:07.969474');
INSERT INTO public.goose_db_version VALUES (21, 20, true, '2027-01-02 16:07:08.054808');
INSERT INTO public.goose_db_version VALUES (22, 21, true, '2027-01-02 16:07:08.064374');
INSERT INTO public.goose_db_version VALUES (23, 22, true, '2027-01-02 16:07:08.068355');
INSERT INTO public.goose_db_version VALUES (24, 23, true, '2027-01-02 16:07:08.07639');
INSERT INTO public.goose_db_version VALUES (25, 24, true, '2027-01-02 16:07:08.099515');
INSERT INTO public.goose_db_version VALUES (26, 25, true, '2027-01-02 16:07:08.128382');
INSERT INTO public.goose_db_version VALUES (27, 26, true, '2027-01-02 16:07:08.132356');
INSERT INTO public.goose_db_version VALUES (28, 27, true, '2027-01-02 16:07:08.156313');
INSERT INTO public.goose_db_version VALUES (29, 28, true, '2027-01-02 16:07:08.207018');
INSERT INTO public.goose_db_version VALUES (30, 29, true, '2027-01-02 16:07:08.21568');
INSERT INTO public.goose_db_version VALUES (31, 30, true, '2027-01-02 16:07:08.228344');
INSERT INTO public.goose_db_version VALUES (32, 31, true, '2027-01-02 16:07:08.244374');
INSERT INTO public.goose_db_version VALUES (33, 32, true, '2027-01-02 16:07:08.257765');
INSERT INTO public.goose_db_version VALUES (34, 33, true, '2027-01-02 16:07:08.279547');
INSERT INTO public.goose_db_version VALUES (35, 34, true, '2027-01-02 16:07:08.284345');
INSERT INTO public.log_identity VALUES (true, '', '');
INSERT INTO public.log_keys VALUES ('onsale+39383fe5+ATJB37BCGs36NmphLaRIw0Hw7lCQ1v736x8uf3ff6HhQ', '2027-01-02 16:07:08.336641+00');
INSERT INTO public.reactions VALUES ('free-slots', '31.0', '0bde60d9-e84b-4ae7-9532-b10b6e2163de', '2027-01-02 16:07:19.18067+00', NULL, NULL);
INSERT INTO public.shop VALUES (true, '{}', 0, 0);
INSERT INTO sandbox.charges VALUES ('tour.J2Uxc6MnvvjXL-qNvkVBD1QFcp1r.p1', 'ch_5T6MEWPQ6RHV24OJRWKM3HWUBF', 'succeeded', 9500, 0, 'EUR', '2027-01-02 16:07:13.805414+00');
INSERT INTO sandbox.charges VALUES ('tour.12f4ad96.p1', 'ch_BALZML3XII44ALXRQP7QVSVJMV', 'succeeded', 9500, 0, 'EUR', '2027-01-02 16:07:17.610934+00');
INSERT INTO sandbox.charges VALUES ('tour.5d49096f.p1', 'ch_4KPMMKFCPGIM6D3T5N3BIQCCCE', 'declined', 18000, 0, 'EUR', '2027-01-02 16:07:18.668762+00');
INSERT INTO sandbox.charges VALUES ('tour.5d49096f.p2', 'ch_SYCFRULGS66OZQ33UFTUN5BCJC', 'succeeded', 18000, 9000, 'EUR', '2027-01-02 16:07:18.676375+00');
INSERT INTO sandbox.charges VALUES ('tour.ea9558dc.p1', 'ch_JYAGZZQX5ZMKSLNTE2K6GY2Z54', 'abandoned', 9500, 0, 'EUR', '2027-01-02 16:07:18.703151+00');
INSERT INTO sandbox.charges VALUES ('tour.1ba8ded1.p1', 'ch_QYCQQLIJKMTH7YEZVM5AIEKUTS', 'succeeded', 9500, 0, 'EUR', '2027-01-02 16:07:18.720458+00');
INSERT INTO sandbox.charges VALUES ('tour.9fac794d.p1', 'ch_IWVXH6H4EUWWMZVCPAJPJQ5XF5', 'succeeded', 9500, 1000, 'EUR', '2027-01-02 16:07:18.733167+00');
INSERT INTO sandbox.charges VALUES ('tour.97067f32.p1', 'ch_DN5EYZJJBNNWM5VXFU7EIGABSG', 'succeeded', 25708, 10400, 'EUR', '2027-01-02 16:07:18.781259+00');
INSERT INTO sandbox.charges VALUES ('tour.180cce92.p1', 'ch_QMPXZR6VIQJORKEPZROZSNPJRM', 'succeeded', 23082, 11541, 'EUR', '2027-01-02 16:07:18.80374+00');
INSERT INTO sandbox.charges VALUES ('called-off.4566bfcd.p1', 'ch_TXSXC63X5IA3M2IVPEP4FKAGEF', 'succeeded', 9500, 0, 'EUR', '2027-01-02 16:07:18.829252+00');
INSERT INTO sandbox.charges VALUES ('called-off.5bf26722.p1', 'ch_HUEID2FFWY4P5VORB5AG7ZLLFT', 'succeeded', 9500, 0, 'EUR', '2027-01-02 16:07:18.867228+00');
INSERT INTO sandbox.refunds VALUES ('tour.5d49096f.r1-2', 're_FZRDCYZTJKQFLTPX6EBPTQGUUE', 'tour.5d49096f.p2', 9000, '2027-01-02 16:07:18.698715+00');
INSERT INTO sandbox.refunds VALUES ('dashboard-0', 're_EVFCLH2YRGNBRI2TBXVE5H3DJ6', 'tour.9fac794d.p1', 1000, '2027-01-02 16:07:18.750818+00');
INSERT INTO sandbox.refunds VALUES ('tour.97067f32.r1-1', 're_IZS3MYDI4MUSHJ2BBUCCQWMXOE', 'tour.97067f32.p1', 5500, '2027-01-02 16:07:18.792438+00');
INSERT INTO sandbox.refunds VALUES ('tour.97067f32.r2-1', 're_CT2SJJVEIT6S5BEFKBUJFHZBX2', 'tour.97067f32.p1', 500, '2027-01-02 16:07:18.794985+00');
INSERT INTO sandbox.refunds VALUES ('tour.97067f32.r3-1', 're_VAS5V6UUFRYDON3USZCPKKWG4U', 'tour.97067f32.p1', 4400, '2027-01-02 16:07:18.7967+00');
INSERT INTO sandbox.refunds VALUES ('tour.180cce92.r1-1', 're_CZ3FLKBJSSNDELSFC2K7BQVUPG', 'tour.180cce92.p1', 11541, '2027-01-02 16:07:18.816264+00');
INSERT INTO views.catalogue VALUES ('called-off', '2100-06-01 17:00:00+00', 'the tour', '', '''e'' ''he'' ''our'' ''r'' ''the'' ''tour'' ''ur''');
INSERT INTO views.catalogue VALUES ('tour', '2100-06-01 17:00:00+00', 'the tour', 'the other hall', '''all'' ''e'' ''er'' ''hall'' ''he'' ''her'' ''l'' ''ll'' ''other'' ''our'' ''r'' ''the'' ''ther'' ''tour'' ''ur''');
INSERT INTO views.catalogue VALUES ('missed', '2023-09-23 15:59:21+00', 'missed', '', '''d'' ''ed'' ''issed'' ''misse'' ''sed'' ''ssed''');
INSERT INTO views.catalogue VALUES ('drawn', '2023-09-23 15:59:21+00', 'drawn', '', '''awn'' ''drawn'' ''n'' ''rawn'' ''wn''');
INSERT INTO views.checkpoint VALUES (true, '155.0', '2027-01-02 16:07:18.96284+00', NULL);
INSERT INTO views.orders VALUES ('tour.J2Uxc6MnvvjXL-qNvkVBD1QFcp1r', 'tour', '54ac4971-241b-40ed-a0c5-b260bc7db04d', 'paid', '{C-1-1}', 9500, 0, 'EUR', '2027-01-02 16:07:13.795966+00', '2027-01-02 16:17:13.795966+00');
INSERT INTO views.orders VALUES ('tour.72j_FpE4WU_WoAugk9FL-kBMWEwt', 'tour', '1121dd9a-8f9f-419e-b014-cf5ed9dd4360', 'released', '{C-1-2}', 9500, 0, 'EUR', '2027-01-02 16:07:14.317638+00', '2027-01-02 16:17:18.317638+00');
INSERT INTO views.orders VALUES ('tour.12f4ad96', 'tour', '6121861b-3553-4489-9d07-b19ed7367b9e', 'paid', '{C-1-19}', 9500, 0, 'EUR', '2027-01-02 16:07:17.603+00', '2027-01-02 16:17:17.603+00');
INSERT INTO views.orders VALUES ('tour.c4566c0a', 'tour', '89e1bb62-9582-483c-bd98-02bffaa22be7', 'superseded', '{C-1-2}', 9500, 0, 'EUR', '2027-01-02 16:07:17.61665+00', '2027-01-02 16:17:17.61665+00');
INSERT INTO views.orders VALUES ('tour.5d480d4e', 'tour', 'e5e9f7cc-29c2-40a7-b9cf-7460b9677152', 'expired', '{C-1-4}', 9500, 0, 'EUR', '2027-01-02 16:07:17.640586+00', '2027-01-02 16:07:18.640586+00');
INSERT INTO views.orders VALUES ('tour.ea9558dc', 'tour', '331e09be-695b-433c-b1e8-adf3f7460f54', 'held', '{C-1-8}', 9500, 0, 'EUR', '2027-01-02 16:07:18.701806+00', '2027-01-02 16:17:18.701806+00');
INSERT INTO views.orders VALUES ('tour.1ce0e32a', 'tour', '89e1bb62-9582-483c-bd98-02bffaa22be7', 'released', '{C-1-3}', 9500, 0, 'EUR', '2027-01-02 16:07:17.620591+00', '2027-01-02 16:23:17.61665+00');
INSERT INTO views.orders VALUES ('tour.1ba8ded1', 'tour', 'dd4de3cd-2f69-45b6-b001-34e0131a374a', 'paid', '{C-1-10}', 9500, 0, 'EUR', '2027-01-02 16:07:18.715221+00', '2027-01-02 16:17:18.715221+00');
INSERT INTO views.orders VALUES ('tour.9fac794d', 'tour', '148c0cbf-93d0-45f2-9d7b-8c53d48a699c', 'refunded', '{C-1-11}', 9500, 9500, 'EUR', '2027-01-02 16:07:18.727675+00', '2027-01-02 16:17:18.727675+00');
INSERT INTO views.orders VALUES ('tour.180cce92', 'tour', 'daed72d3-40b5-4eae-9ae1-e226613c38b0', 'paid', '{C-1-17,C-1-18}', 23082, 11541, 'EUR', '2027-01-02 16:07:18.802152+00', '2027-01-02 16:17:18.802152+00');
INSERT INTO views.orders VALUES ('called-off.4566bfcd', 'called-off', '41e28d41-4779-4c4f-9490-9f498e85b188', 'refunded', '{C-1-18}', 9500, 9500, 'EUR', '2027-01-02 16:07:18.825171+00', '2027-01-02 16:17:18.825171+00');
INSERT INTO views.orders VALUES ('called-off.5bf26722', 'called-off', '5d3b2094-a492-4ba3-970d-18cf5f71e609', 'refunded', '{C-1-20}', 9500, 9500, 'EUR', '2027-01-02 16:07:18.864446+00', '2027-01-02 16:17:18.864446+00');
INSERT INTO views.orders VALUES ('tour.5d49096f', 'tour', '91109c46-7dda-40a8-86e3-32bc876f9601', 'paid', '{C-1-5,C-1-7}', 18000, 9000, 'EUR', '2027-01-02 16:07:18.661826+00', '2027-01-02 16:17:18.661826+00');
INSERT INTO views.orders VALUES ('tour.97067f32', 'tour', '252680b3-263e-4cca-b4c4-db4be81e1564', 'paid', '{C-1-12,C-1-13,C-1-14}', 25708, 10400, 'EUR', '2027-01-02 16:07:18.763783+00', '2027-01-02 16:17:18.763783+00');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-1', 7, '2027-01-02 16:07:13.795966+00', 'SeatsHeld.v2', 'held', 'tour.J2Uxc6MnvvjXL-qNvkVBD1QFcp1r', 'fan:54ac4971-241b-40ed-a0c5-b260bc7db04d', '6PM62SAAFT4JPAPL', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-1', 8, '2027-01-02 16:07:13.801995+00', 'PaymentStarted.v1', 'paying', 'tour.J2Uxc6MnvvjXL-qNvkVBD1QFcp1r', 'fan:54ac4971-241b-40ed-a0c5-b260bc7db04d', 'RCZ4ASVIZU55LEFL', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-1', 10, '2027-01-02 16:07:13.808603+00', 'TicketsIssued.v2', 'sold', 'tour.J2Uxc6MnvvjXL-qNvkVBD1QFcp1r', 'fan:54ac4971-241b-40ed-a0c5-b260bc7db04d', 'RCZ4ASVIZU55LEFL', '', '', 'tour-R000001', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-2', 13, '2027-01-02 16:07:14.317638+00', 'SeatsHeld.v2', 'held', 'tour.72j_FpE4WU_WoAugk9FL-kBMWEwt', 'fan:1121dd9a-8f9f-419e-b014-cf5ed9dd4360', 'E6XNHU53KSSWSS2A', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-2', 16, '2027-01-02 16:07:17.512572+00', 'HoldReleased.v1', 'available', 'tour.72j_FpE4WU_WoAugk9FL-kBMWEwt', 'fan:1121dd9a-8f9f-419e-b014-cf5ed9dd4360', 'ZN73HUK2R7G34ECE', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-1', 21, '2027-01-02 16:07:17.558053+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-20', 21, '2027-01-02 16:07:17.558053+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-1', 24, '2027-01-02 16:07:17.567033+00', 'SeatsAllocated.v1', 'available', '', 'staff:admin', '', 'general', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-20', 24, '2027-01-02 16:07:17.567033+00', 'SeatsAllocated.v1', 'available', '', 'staff:admin', '', 'general', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-19', 31, '2027-01-02 16:07:17.596208+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'artist', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-19', 33, '2027-01-02 16:07:17.603+00', 'SeatsHeld.v2', 'held', 'tour.12f4ad96', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-19', 34, '2027-01-02 16:07:17.608632+00', 'PaymentStarted.v1', 'paying', 'tour.12f4ad96', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-19', 36, '2027-01-02 16:07:17.611933+00', 'TicketsIssued.v2', 'sold', 'tour.12f4ad96', 'staff:admin', '', '', '', 'tour-R000002', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-2', 37, '2027-01-02 16:07:17.61665+00', 'SeatsHeld.v2', 'held', 'tour.c4566c0a', 'fan:89e1bb62-9582-483c-bd98-02bffaa22be7', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-2', 38, '2027-01-02 16:07:17.620591+00', 'HoldSuperseded.v1', 'available', 'tour.c4566c0a', 'fan:89e1bb62-9582-483c-bd98-02bffaa22be7', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-3', 39, '2027-01-02 16:07:17.620591+00', 'SeatsHeld.v2', 'held', 'tour.1ce0e32a', 'fan:89e1bb62-9582-483c-bd98-02bffaa22be7', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-3', 40, '2027-01-02 16:07:17.624706+00', 'HoldExtended.v1', 'held', 'tour.1ce0e32a', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-3', 42, '2027-01-02 16:07:17.632507+00', 'HoldReleased.v1', 'available', 'tour.1ce0e32a', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-4', 44, '2027-01-02 16:07:17.640586+00', 'SeatsHeld.v2', 'held', 'tour.5d480d4e', 'fan:e5e9f7cc-29c2-40a7-b9cf-7460b9677152', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-4', 46, '2027-01-02 16:07:18.642201+00', 'HoldExpired.v1', 'available', 'tour.5d480d4e', 'system', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 48, '2027-01-02 16:07:18.661826+00', 'SeatsHeld.v2', 'held', 'tour.5d49096f', 'fan:91109c46-7dda-40a8-86e3-32bc876f9601', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 48, '2027-01-02 16:07:18.661826+00', 'SeatsHeld.v2', 'held', 'tour.5d49096f', 'fan:91109c46-7dda-40a8-86e3-32bc876f9601', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 49, '2027-01-02 16:07:18.664491+00', 'PaymentStarted.v1', 'paying', 'tour.5d49096f', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 49, '2027-01-02 16:07:18.664491+00', 'PaymentStarted.v1', 'paying', 'tour.5d49096f', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 50, '2027-01-02 16:07:18.673546+00', 'PaymentFailed.v1', 'held', 'tour.5d49096f', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 50, '2027-01-02 16:07:18.673546+00', 'PaymentFailed.v1', 'held', 'tour.5d49096f', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 51, '2027-01-02 16:07:18.674909+00', 'PaymentStarted.v1', 'paying', 'tour.5d49096f', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 51, '2027-01-02 16:07:18.674909+00', 'PaymentStarted.v1', 'paying', 'tour.5d49096f', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 53, '2027-01-02 16:07:18.680593+00', 'TicketsIssued.v2', 'sold', 'tour.5d49096f', 'staff:admin', '', '', '', 'tour-R000003', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 53, '2027-01-02 16:07:18.680593+00', 'TicketsIssued.v2', 'sold', 'tour.5d49096f', 'staff:admin', '', '', '', 'tour-R000003', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 54, '2027-01-02 16:07:18.684461+00', 'TicketsVoided.v1', 'available', 'tour.5d49096f', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-7', 55, '2027-01-02 16:07:18.684461+00', 'TicketsMoved.v2', 'sold', 'tour.5d49096f', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 56, '2027-01-02 16:07:18.68824+00', 'TicketsReissued.v2', 'sold', 'tour.5d49096f', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-7', 56, '2027-01-02 16:07:18.68824+00', 'TicketsReissued.v2', 'sold', 'tour.5d49096f', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-7', 57, '2027-01-02 16:07:18.689237+00', 'RefundOrdered.v2', 'available', 'tour.5d49096f', 'staff:admin', '', '', '', 'tour-C000001', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-8', 62, '2027-01-02 16:07:18.701806+00', 'SeatsHeld.v2', 'held', 'tour.ea9558dc', 'fan:331e09be-695b-433c-b1e8-adf3f7460f54', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-8', 63, '2027-01-02 16:07:18.702517+00', 'PaymentStarted.v1', 'paying', 'tour.ea9558dc', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-8', 65, '2027-01-02 16:07:18.712463+00', 'PaymentFailed.v1', 'held', 'tour.ea9558dc', 'fan:331e09be-695b-433c-b1e8-adf3f7460f54', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-9', 66, '2027-01-02 16:07:18.715221+00', 'SeatsHeld.v2', 'held', 'tour.1ba8ded1', 'fan:dd4de3cd-2f69-45b6-b001-34e0131a374a', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-9', 67, '2027-01-02 16:07:18.715928+00', 'PaymentStarted.v1', 'paying', 'tour.1ba8ded1', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-9', 68, '2027-01-02 16:07:18.722648+00', 'OrderCancelled.v1', 'available', 'tour.1ba8ded1', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-10', 71, '2027-01-02 16:07:18.725007+00', 'TicketsIssued.v2', 'sold', 'tour.1ba8ded1', 'staff:admin', '', '', '', 'tour-R000004', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-11', 72, '2027-01-02 16:07:18.727675+00', 'SeatsHeld.v2', 'held', 'tour.9fac794d', 'fan:148c0cbf-93d0-45f2-9d7b-8c53d48a699c', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-11', 73, '2027-01-02 16:07:18.73246+00', 'PaymentStarted.v1', 'paying', 'tour.9fac794d', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-11', 75, '2027-01-02 16:07:18.736506+00', 'TicketsIssued.v2', 'sold', 'tour.9fac794d', 'staff:admin', '', '', '', 'tour-R000005', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-11', 77, '2027-01-02 16:07:18.744242+00', 'RefundOrdered.v2', 'available', 'tour.9fac794d', 'staff:admin', '', '', '', 'tour-C000002', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-12', 89, '2027-01-02 16:07:18.763783+00', 'SeatsHeld.v2', 'held', 'tour.97067f32', 'fan:252680b3-263e-4cca-b4c4-db4be81e1564', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-13', 89, '2027-01-02 16:07:18.763783+00', 'SeatsHeld.v2', 'held', 'tour.97067f32', 'fan:252680b3-263e-4cca-b4c4-db4be81e1564', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-14', 89, '2027-01-02 16:07:18.763783+00', 'SeatsHeld.v2', 'held', 'tour.97067f32', 'fan:252680b3-263e-4cca-b4c4-db4be81e1564', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-12', 92, '2027-01-02 16:07:18.776013+00', 'TicketTypesChosen.v1', 'held', 'tour.97067f32', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-13', 92, '2027-01-02 16:07:18.776013+00', 'TicketTypesChosen.v1', 'held', 'tour.97067f32', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-14', 92, '2027-01-02 16:07:18.776013+00', 'TicketTypesChosen.v1', 'held', 'tour.97067f32', 'staff:admin', '', '', 'Child, under 14', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-12', 93, '2027-01-02 16:07:18.780471+00', 'PaymentStarted.v1', 'paying', 'tour.97067f32', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-13', 93, '2027-01-02 16:07:18.780471+00', 'PaymentStarted.v1', 'paying', 'tour.97067f32', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-14', 93, '2027-01-02 16:07:18.780471+00', 'PaymentStarted.v1', 'paying', 'tour.97067f32', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-12', 95, '2027-01-02 16:07:18.784145+00', 'TicketsIssued.v2', 'sold', 'tour.97067f32', 'staff:admin', '', '', '', 'tour-R000006', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-13', 95, '2027-01-02 16:07:18.784145+00', 'TicketsIssued.v2', 'sold', 'tour.97067f32', 'staff:admin', '', '', '', 'tour-R000006', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-14', 95, '2027-01-02 16:07:18.784145+00', 'TicketsIssued.v2', 'sold', 'tour.97067f32', 'staff:admin', '', '', 'Child, under 14', 'tour-R000006', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-13', 96, '2027-01-02 16:07:18.787885+00', 'TicketsVoided.v1', 'available', 'tour.97067f32', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-13', 97, '2027-01-02 16:07:18.787885+00', 'TicketsMoved.v2', 'sold', 'tour.97067f32', 'staff:admin', '', '', 'Child, under 14', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-14', 100, '2027-01-02 16:07:18.790232+00', 'RefundOrdered.v2', 'available', 'tour.97067f32', 'staff:admin', '', '', '', 'tour-C000005', true);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 105, '2027-01-02 16:07:18.802152+00', 'SeatsHeld.v2', 'held', 'tour.180cce92', 'fan:daed72d3-40b5-4eae-9ae1-e226613c38b0', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-18', 105, '2027-01-02 16:07:18.802152+00', 'SeatsHeld.v2', 'held', 'tour.180cce92', 'fan:daed72d3-40b5-4eae-9ae1-e226613c38b0', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 106, '2027-01-02 16:07:18.802918+00', 'PaymentStarted.v1', 'paying', 'tour.180cce92', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-18', 106, '2027-01-02 16:07:18.802918+00', 'PaymentStarted.v1', 'paying', 'tour.180cce92', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 108, '2027-01-02 16:07:18.804371+00', 'TicketsIssued.v2', 'sold', 'tour.180cce92', 'staff:admin', '', '', '', 'tour-R000007', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-18', 108, '2027-01-02 16:07:18.804371+00', 'TicketsIssued.v2', 'sold', 'tour.180cce92', 'staff:admin', '', '', '', 'tour-R000007', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 109, '2027-01-02 16:07:18.805164+00', 'TransferOffered.v1', 'sold', 'tour.180cce92', 'fan:daed72d3-40b5-4eae-9ae1-e226613c38b0', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 110, '2027-01-02 16:07:18.80824+00', 'TransferEnded.v1', 'sold', 'tour.180cce92', 'fan:04ada13b-5ea4-4ff0-bb02-48cc7e6c58e8', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 111, '2027-01-02 16:07:18.809147+00', 'TransferOffered.v1', 'sold', 'tour.180cce92', 'fan:daed72d3-40b5-4eae-9ae1-e226613c38b0', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 112, '2027-01-02 16:07:18.809786+00', 'TransferAccepted.v1', 'sold', 'tour.180cce92', 'fan:04ada13b-5ea4-4ff0-bb02-48cc7e6c58e8', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-18', 113, '2027-01-02 16:07:18.810471+00', 'TransferOffered.v1', 'sold', 'tour.180cce92', 'fan:daed72d3-40b5-4eae-9ae1-e226613c38b0', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-18', 114, '2027-01-02 16:07:18.814098+00', 'TransferEnded.v1', 'sold', 'tour.180cce92', 'fan:daed72d3-40b5-4eae-9ae1-e226613c38b0', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-18', 115, '2027-01-02 16:07:18.814098+00', 'RefundOrdered.v2', 'available', 'tour.180cce92', 'fan:daed72d3-40b5-4eae-9ae1-e226613c38b0', '', '', '', 'tour-C000006', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-18', 4, '2027-01-02 16:07:18.825171+00', 'SeatsHeld.v2', 'held', 'called-off.4566bfcd', 'fan:41e28d41-4779-4c4f-9490-9f498e85b188', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-18', 5, '2027-01-02 16:07:18.828486+00', 'PaymentStarted.v1', 'paying', 'called-off.4566bfcd', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-18', 7, '2027-01-02 16:07:18.831595+00', 'TicketsIssued.v2', 'sold', 'called-off.4566bfcd', 'staff:admin', '', '', '', 'called-off-R000001', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-18', 8, '2027-01-02 16:07:18.851639+00', 'TicketsReissued.v2', 'sold', 'called-off.4566bfcd', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-1', 9, '2027-01-02 16:07:18.8606+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-2', 9, '2027-01-02 16:07:18.8606+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-3', 9, '2027-01-02 16:07:18.8606+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-4', 9, '2027-01-02 16:07:18.8606+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-5', 9, '2027-01-02 16:07:18.8606+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-6', 9, '2027-01-02 16:07:18.8606+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-7', 9, '2027-01-02 16:07:18.8606+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-8', 9, '2027-01-02 16:07:18.8606+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-9', 9, '2027-01-02 16:07:18.8606+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-10', 9, '2027-01-02 16:07:18.8606+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-11', 9, '2027-01-02 16:07:18.8606+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-12', 9, '2027-01-02 16:07:18.8606+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-13', 9, '2027-01-02 16:07:18.8606+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-14', 9, '2027-01-02 16:07:18.8606+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-15', 9, '2027-01-02 16:07:18.8606+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-16', 9, '2027-01-02 16:07:18.8606+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-17', 9, '2027-01-02 16:07:18.8606+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-18', 9, '2027-01-02 16:07:18.8606+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-19', 9, '2027-01-02 16:07:18.8606+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-20', 10, '2027-01-02 16:07:18.864446+00', 'SeatsHeld.v2', 'held', 'called-off.5bf26722', 'fan:5d3b2094-a492-4ba3-970d-18cf5f71e609', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-20', 11, '2027-01-02 16:07:18.866205+00', 'PaymentStarted.v1', 'paying', 'called-off.5bf26722', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-20', 13, '2027-01-02 16:07:18.868646+00', 'TicketsIssued.v2', 'sold', 'called-off.5bf26722', 'staff:admin', '', '', '', 'called-off-R000002', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-1', 16, '2027-01-02 16:07:18.870203+00', 'SeatsAllocated.v1', 'available', '', 'staff:admin', '', 'general', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-18', 23, '2027-01-02 16:07:18.878789+00', 'RefundOrdered.v2', 'available', 'called-off.4566bfcd', 'system', '', '', '', 'called-off-C000001', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-20', 24, '2027-01-02 16:07:18.878789+00', 'RefundOrdered.v2', 'available', 'called-off.5bf26722', 'system', '', '', '', 'called-off-C000002', false);
INSERT INTO views.shows VALUES ('tour', 'The Tour', 'The other hall', '2100-06-01 17:00:00+00', 21, false, '{"name":"The Tour","venue":"The other hall","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T15:07:08.443665Z","prices":{"Box":12000,"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}', false, false, false, '{"allocations":{"artist":{}},"presales":[{"id":"fanclub","name":"fanclub","opens_at":"2027-01-02T15:07:17.600418Z","closes_at":"2027-01-02T17:07:17.600419Z","allocations":["artist"]}]}', NULL, '{"ticket_types":[{"id":"child","name":"Child, under 14","prices":{"Gold":4500},"max_per_order":3}],"fee":{"amount":150,"percent":10},"tax":{"name":"Sales tax","percent":8.875},"seller":{"name":"The Hall Ltd","address":"1 High Street","tax_id":"GB123456789"}}', 2, '{"refunds_until":"2027-01-02T17:07:18.801184Z"}', '{"description":"An evening of songs.\n\nWith an interval."}', 104, 2);
INSERT INTO views.shows VALUES ('missed', 'missed', '', '2023-09-23 15:59:21+00', 1, false, '{"name":"missed","currency":"EUR","time_zone":"UTC","starts_at":"2023-09-23T15:59:21Z","onsale_at":"2023-08-23T15:59:21Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"refund","room":{"capacity":10000,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}', false, false, false, '{"beacon":true}', NULL, '{}', 0, '{}', '{}', 3, 1);
INSERT INTO views.shows VALUES ('drawn', 'drawn', '', '2023-09-23 15:59:21+00', 1, false, '{"name":"drawn","currency":"EUR","time_zone":"UTC","starts_at":"2023-09-23T15:59:21Z","onsale_at":"2023-08-23T15:59:21Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"refund","room":{"capacity":10000,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}', false, false, false, '{"beacon":true}', NULL, '{}', 0, '{}', '{}', 3, 1);
INSERT INTO views.shows VALUES ('called-off', 'The Tour', '', '2100-06-01 17:00:00+00', 21, false, '{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T15:07:08.549049Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10000,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}', false, true, false, '{}', NULL, '{}', 0, '{}', '{}', 22, 1);
INSERT INTO views.summaries VALUES ('show-called-off', 3, '\x65927446ec4a449a062d848c988c8f91ba1719e17296263dfbaae8759b4375c9', 'FEumtp7Eh0YDLZhOmKY7yA', '{"Stock":{"Plan":null,"PlanVersion":1,"Settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T15:07:08.549049Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review"},"Phases":{},"Tariff":{},"TariffVersion":0,"AfterSale":{},"Poster":{},"FirstOnsaleAt":"2027-01-02T15:07:08.549049Z","Reschedules":0,"Suspended":false,"RoomClosed":false,"RoomSoldOut":false,"Cancelled":false,"PaymentsDown":false,"AccessReleased":false,"Total":{"Free":20,"Held":0,"Sold":0},"ByCategory":{"Gold":{"Free":20,"Held":0,"Sold":0}},"LargestFree":8,"LargestUnsold":8,"WheelchairsUnsold":1,"CompanionsUnsold":0,"ByAllocation":null},"Presales":{},"Capacity":21,"PlanStage":{"x":0,"y":-1.5833333333333333}}');
INSERT INTO views.summaries VALUES ('show-tour', 10, '\x39c2f434a3456a56a079a5893a4c0fa9304b0fdccd0c066868e970fd8055ef34', 'FEumtp7Eh0YDLZhOmKY7yA', '{"Stock":{"Plan":null,"PlanVersion":1,"Settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T15:07:08.443665Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}},"Phases":{},"Tariff":{},"TariffVersion":0,"AfterSale":{},"Poster":{},"FirstOnsaleAt":"2027-01-02T15:07:08.443665Z","Reschedules":0,"Suspended":false,"RoomClosed":false,"RoomSoldOut":false,"Cancelled":false,"PaymentsDown":false,"AccessReleased":false,"Total":{"Free":19,"Held":0,"Sold":1},"ByCategory":{"Gold":{"Free":19,"Held":0,"Sold":1}},"LargestFree":8,"LargestUnsold":8,"WheelchairsUnsold":1,"CompanionsUnsold":0,"ByAllocation":null},"Presales":{},"Capacity":21,"PlanStage":{"x":0,"y":-1.5833333333333333}}');
INSERT INTO views.summaries VALUES ('line-tour', 17, '\x5857bd0ad21ea3c6f84c8bb355329e92d0548e70c9b9943ee76561beb3918004', 'mQOXmP5BKyFDPPWOM6_giA', '{"At":"2027-01-02T16:07:13.895166Z","Commitment":"dd6d122590654ae91b46896bf06e93aa2e8372bbe2705b9cff7fccf22b3a90f7","Joined":3,"Size":0,"Beacon":{"Round":0,"Size":0,"FixedAt":"0001-01-01T00:00:00Z","Signature":"","Missed":false},"Seed":"489b30071cd6f9f5e5486400f19706e2ad3661f3767a2dc554020170868b722e","Shuffle":{"Seed":[72,155,48,7,28,214,249,245,229,72,100,0,241,151,6,226,173,54,97,243,118,122,45,197,84,2,1,112,134,139,114,46],"Size":0},"CalledUpTo":2,"Inside":0,"Latecomers":0,"Stays":{"Age":0,"Ended":2.994712760377989,"Lengths":5.081851371834046,"Occupied":5.071029039438148},"Pauses":null,"Message":"Doors open at six"}');
INSERT INTO views.tickets VALUES ('tour.J2Uxc6MnvvjXL-qNvkVBD1QFcp1r.t1', 'tour.J2Uxc6MnvvjXL-qNvkVBD1QFcp1r', 'tour', 'C-1-1', 9500, true, '2027-01-02 16:07:13.808603+00', NULL, false, NULL);
INSERT INTO views.tickets VALUES ('tour.12f4ad96.t1', 'tour.12f4ad96', 'tour', 'C-1-19', 9500, true, '2027-01-02 16:07:17.611933+00', NULL, false, NULL);
INSERT INTO views.tickets VALUES ('tour.5d49096f.t2', 'tour.5d49096f', 'tour', 'C-1-6', 9000, true, '2027-01-02 16:07:18.680593+00', '2027-01-02 16:07:18.684461+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.5d49096f.t1', 'tour.5d49096f', 'tour', 'C-1-5', 9000, true, '2027-01-02 16:07:18.680593+00', '2027-01-02 16:07:18.68824+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.5d49096f.t3', 'tour.5d49096f', 'tour', 'C-1-7', 9000, true, '2027-01-02 16:07:18.684461+00', '2027-01-02 16:07:18.68824+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.5d49096f.t4', 'tour.5d49096f', 'tour', 'C-1-5', 9000, true, '2027-01-02 16:07:18.68824+00', NULL, false, NULL);
INSERT INTO views.tickets VALUES ('tour.5d49096f.t5', 'tour.5d49096f', 'tour', 'C-1-7', 9000, true, '2027-01-02 16:07:18.68824+00', '2027-01-02 16:07:18.689237+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.1ba8ded1.t1', 'tour.1ba8ded1', 'tour', 'C-1-10', 9500, true, '2027-01-02 16:07:18.725007+00', NULL, false, NULL);
INSERT INTO views.tickets VALUES ('tour.9fac794d.t1', 'tour.9fac794d', 'tour', 'C-1-11', 9500, true, '2027-01-02 16:07:18.736506+00', '2027-01-02 16:07:18.744242+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.97067f32.t1', 'tour.97067f32', 'tour', 'C-1-12', 9555, true, '2027-01-02 16:07:18.784145+00', NULL, false, NULL);
INSERT INTO views.tickets VALUES ('tour.97067f32.t2', 'tour.97067f32', 'tour', 'C-1-13', 10600, true, '2027-01-02 16:07:18.784145+00', '2027-01-02 16:07:18.787885+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.97067f32.t4', 'tour.97067f32', 'tour', 'C-1-13', 5100, true, '2027-01-02 16:07:18.787885+00', NULL, false, NULL);
INSERT INTO views.tickets VALUES ('tour.97067f32.t3', 'tour.97067f32', 'tour', 'C-1-14', 5553, true, '2027-01-02 16:07:18.784145+00', '2027-01-02 16:07:18.790232+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.180cce92.t1', 'tour.180cce92', 'tour', 'C-1-17', 11541, true, '2027-01-02 16:07:18.804371+00', '2027-01-02 16:07:18.809786+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.180cce92.t3', 'tour.180cce92', 'tour', 'C-1-17', 11541, true, '2027-01-02 16:07:18.809786+00', NULL, false, '04ada13b-5ea4-4ff0-bb02-48cc7e6c58e8');
INSERT INTO views.tickets VALUES ('tour.180cce92.t2', 'tour.180cce92', 'tour', 'C-1-18', 11541, true, '2027-01-02 16:07:18.804371+00', '2027-01-02 16:07:18.814098+00', false, NULL);
INSERT INTO views.tickets VALUES ('called-off.4566bfcd.t1', 'called-off.4566bfcd', 'called-off', 'C-1-18', 9500, true, '2027-01-02 16:07:18.831595+00', '2027-01-02 16:07:18.851639+00', false, NULL);
INSERT INTO views.tickets VALUES ('called-off.4566bfcd.t2', 'called-off.4566bfcd', 'called-off', 'C-1-18', 9500, true, '2027-01-02 16:07:18.851639+00', '2027-01-02 16:07:18.878789+00', false, NULL);
INSERT INTO views.tickets VALUES ('called-off.5bf26722.t1', 'called-off.5bf26722', 'called-off', 'C-1-20', 9500, true, '2027-01-02 16:07:18.868646+00', '2027-01-02 16:07:18.878789+00', false, NULL);
INSERT INTO views.transfers VALUES ('tour.180cce92.x1', 'tour.180cce92', 'tour', 'tour.180cce92.t1', 'daed72d3-40b5-4eae-9ae1-e226613c38b0', '04ada13b-5ea4-4ff0-bb02-48cc7e6c58e8', 'declined', '2027-01-02 16:07:18.805164+00', '2027-01-02 16:07:18.80824+00');
INSERT INTO views.transfers VALUES ('tour.180cce92.x2', 'tour.180cce92', 'tour', 'tour.180cce92.t1', 'daed72d3-40b5-4eae-9ae1-e226613c38b0', '04ada13b-5ea4-4ff0-bb02-48cc7e6c58e8', 'accepted', '2027-01-02 16:07:18.809147+00', '2027-01-02 16:07:18.809786+00');
INSERT INTO views.transfers VALUES ('tour.180cce92.x3', 'tour.180cce92', 'tour', 'tour.180cce92.t2', 'daed72d3-40b5-4eae-9ae1-e226613c38b0', '04ada13b-5ea4-4ff0-bb02-48cc7e6c58e8', 'overtaken', '2027-01-02 16:07:18.810471+00', '2027-01-02 16:07:18.814098+00');
INSERT INTO views.unsettled VALUES ('called-off.4566bfcd.r1', 'refund', '2027-01-02 16:07:18.878789+00');
INSERT INTO views.unsettled VALUES ('called-off.5bf26722.r1', 'refund', '2027-01-02 16:07:18.878789+00');
SELECT pg_catalog.setval('public.appends_id_seq', 155, true);
SELECT pg_catalog.setval('public.goose_db_version_id_seq', 35, true);
SELECT pg_catalog.setval('public.parked_jobs_id_seq', 1, false);
ALTER TABLE ONLY personal.ban_keys
    ADD CONSTRAINT ban_keys_pkey PRIMARY KEY (key, ban);
ALTER TABLE ONLY personal.banned_fans
    ADD CONSTRAINT banned_fans_pkey PRIMARY KEY (fan_id, ban);
ALTER TABLE ONLY personal.bans
    ADD CONSTRAINT bans_pkey PRIMARY KEY (id);
ALTER TABLE ONLY personal.bans
    ADD CONSTRAINT bans_value_key UNIQUE (value);
ALTER TABLE ONLY personal.erased_fans
    ADD CONSTRAINT erased_fans_pkey PRIMARY KEY (id);
ALTER TABLE ONLY personal.fans
    ADD CONSTRAINT fans_mailbox_key UNIQUE (mailbox);
ALTER TABLE ONLY personal.fans
    ADD CONSTRAINT fans_pkey PRIMARY KEY (id);
ALTER TABLE ONLY personal.former_addresses
    ADD CONSTRAINT former_addresses_pkey PRIMARY KEY (fan_id, mailbox);
ALTER TABLE ONLY personal.guests
    ADD CONSTRAINT guests_pkey PRIMARY KEY (id);
ALTER TABLE ONLY personal.identities
    ADD CONSTRAINT identities_fan_id_issuer_key UNIQUE (fan_id, issuer);
ALTER TABLE ONLY personal.identities
    ADD CONSTRAINT identities_pkey PRIMARY KEY (issuer, subject);
ALTER TABLE ONLY personal.message_pages
    ADD CONSTRAINT message_pages_pkey PRIMARY KEY (message_id, page);
ALTER TABLE ONLY personal.messages
    ADD CONSTRAINT messages_number_key UNIQUE (number);
ALTER TABLE ONLY personal.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY personal.messages
    ADD CONSTRAINT messages_show_id_key_digest_key UNIQUE (show_id, key_digest);
ALTER TABLE ONLY personal.notes
    ADD CONSTRAINT notes_number_key UNIQUE (number);
ALTER TABLE ONLY personal.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (request_id);
ALTER TABLE ONLY personal.recipients
    ADD CONSTRAINT recipients_pkey PRIMARY KEY (from_id, to_id);
ALTER TABLE ONLY personal.return_urls
    ADD CONSTRAINT return_urls_pkey PRIMARY KEY (attempt_id);
ALTER TABLE ONLY personal.signin_codes
    ADD CONSTRAINT signin_codes_pkey PRIMARY KEY (mailbox, digest);
ALTER TABLE ONLY personal.signin_links
    ADD CONSTRAINT signin_links_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY personal.unanswered_requests
    ADD CONSTRAINT unanswered_requests_pkey PRIMARY KEY (fingerprint);
ALTER TABLE ONLY personal.unlocks
    ADD CONSTRAINT unlocks_pkey PRIMARY KEY (fan_id, presale);
ALTER TABLE ONLY public.appends
    ADD CONSTRAINT appends_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.appends
    ADD CONSTRAINT appends_position_key UNIQUE ("position");
ALTER TABLE ONLY public.ban_version
    ADD CONSTRAINT ban_version_pkey PRIMARY KEY (one);
ALTER TABLE ONLY public.confirmations
    ADD CONSTRAINT confirmations_pkey PRIMARY KEY (stream);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (stream, version);
ALTER TABLE ONLY public.goose_db_version
    ADD CONSTRAINT goose_db_version_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.log_identity
    ADD CONSTRAINT log_identity_pkey PRIMARY KEY (single);
ALTER TABLE ONLY public.log_keys
    ADD CONSTRAINT log_keys_pkey PRIMARY KEY (verifier_key);
ALTER TABLE ONLY public.parked_jobs
    ADD CONSTRAINT parked_jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.parked_jobs
    ADD CONSTRAINT parked_jobs_reaction_event_id_key UNIQUE (reaction, event_id);
ALTER TABLE ONLY public.pictures
    ADD CONSTRAINT pictures_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.pictures
    ADD CONSTRAINT pictures_version_key UNIQUE (version);
ALTER TABLE ONLY public.processor_checks
    ADD CONSTRAINT processor_checks_pkey PRIMARY KEY (processor);
ALTER TABLE ONLY public.pulse
    ADD CONSTRAINT pulse_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.reactions
    ADD CONSTRAINT reactions_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.shop
    ADD CONSTRAINT shop_pkey PRIMARY KEY (one);
ALTER TABLE ONLY sandbox.charges
    ADD CONSTRAINT charges_pkey PRIMARY KEY (key);
ALTER TABLE ONLY sandbox.charges
    ADD CONSTRAINT charges_reference_key UNIQUE (reference);
ALTER TABLE ONLY sandbox.refunds
    ADD CONSTRAINT refunds_pkey PRIMARY KEY (key);
ALTER TABLE ONLY secrets.code_batches
    ADD CONSTRAINT code_batches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY secrets.code_batches
    ADD CONSTRAINT code_batches_presale_request_key UNIQUE (presale, request);
ALTER TABLE ONLY secrets.coupon_codes
    ADD CONSTRAINT coupon_codes_pkey PRIMARY KEY (show_id, code);
ALTER TABLE ONLY secrets.key_readers
    ADD CONSTRAINT key_readers_pkey PRIMARY KEY (node, purpose);
ALTER TABLE ONLY secrets.line_seeds
    ADD CONSTRAINT line_seeds_pkey PRIMARY KEY (show_id);
ALTER TABLE ONLY secrets.presale_codes
    ADD CONSTRAINT presale_codes_pkey PRIMARY KEY (presale, digest);
ALTER TABLE ONLY secrets.presales
    ADD CONSTRAINT presales_phase_key UNIQUE (phase);
ALTER TABLE ONLY secrets.presales
    ADD CONSTRAINT presales_pkey PRIMARY KEY (id);
ALTER TABLE ONLY secrets.signing_keys
    ADD CONSTRAINT signing_keys_pkey PRIMARY KEY (purpose, number);
ALTER TABLE ONLY secrets.staff_keys
    ADD CONSTRAINT staff_keys_digest_key UNIQUE (digest);
ALTER TABLE ONLY secrets.staff_keys
    ADD CONSTRAINT staff_keys_pkey PRIMARY KEY (name);
ALTER TABLE ONLY secrets.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY views.catalogue
    ADD CONSTRAINT catalogue_pkey PRIMARY KEY (show_id);
ALTER TABLE ONLY views.checkpoint
    ADD CONSTRAINT checkpoint_pkey PRIMARY KEY (single);
ALTER TABLE ONLY views.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY views.seat_history
    ADD CONSTRAINT seat_history_pkey PRIMARY KEY (show_id, seat_id, version);
ALTER TABLE ONLY views.shows
    ADD CONSTRAINT shows_pkey PRIMARY KEY (id);
ALTER TABLE ONLY views.snapshots
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (stream, fold);
ALTER TABLE ONLY views.stopped
    ADD CONSTRAINT stopped_pkey PRIMARY KEY (show_id);
ALTER TABLE ONLY views.summaries
    ADD CONSTRAINT summaries_pkey PRIMARY KEY (stream);
ALTER TABLE ONLY views.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY views.transfers
    ADD CONSTRAINT transfers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY views.unsettled
    ADD CONSTRAINT unsettled_pkey PRIMARY KEY (id);
ALTER TABLE ONLY views.waitlists
    ADD CONSTRAINT waitlists_pkey PRIMARY KEY (fan_id, show_id);
CREATE INDEX ban_keys_ban_idx ON personal.ban_keys USING btree (ban);
CREATE INDEX banned_fans_ban_idx ON personal.banned_fans USING btree (ban);
CREATE INDEX banned_fans_version_idx ON personal.banned_fans USING btree (version);
CREATE INDEX erased_fans_at_idx ON personal.erased_fans USING btree (at);
CREATE INDEX former_addresses_mailbox_idx ON personal.former_addresses USING btree (mailbox);
CREATE INDEX guests_fan_id_idx ON personal.guests USING btree (fan_id);
CREATE INDEX message_pages_message_id_fan_group_last_fan_idx ON personal.message_pages USING btree (message_id, fan_group, last_fan);
CREATE INDEX notes_subject_idx ON personal.notes USING btree (subject);
CREATE INDEX recipients_account_id_idx ON personal.recipients USING btree (account_id);
CREATE INDEX return_urls_fan_id_idx ON personal.return_urls USING btree (fan_id);
CREATE INDEX signin_codes_created_at_idx ON personal.signin_codes USING btree (created_at);
CREATE INDEX signin_links_fan_id_idx ON personal.signin_links USING btree (fan_id);
CREATE INDEX unlocks_presale_version_idx ON personal.unlocks USING btree (presale, version);
CREATE INDEX appends_id_idx ON public.appends USING btree (id) WHERE ("position" IS NULL);
CREATE INDEX appends_stream_position_idx ON public.appends USING btree (stream, "position") WHERE ("position" IS NOT NULL);
CREATE INDEX parked_jobs_expr_idx ON public.parked_jobs USING btree (((data ->> 'fan_id'::text))) WHERE (attempts > 0);
CREATE INDEX parked_jobs_expr_idx1 ON public.parked_jobs USING btree (((data ->> 'order_id'::text))) WHERE (attempts > 0);
CREATE INDEX parked_jobs_id_idx ON public.parked_jobs USING btree (id) WHERE (attempts > 0);
CREATE INDEX parked_jobs_reaction_retry_at_idx ON public.parked_jobs USING btree (reaction, retry_at) WHERE (retry_at IS NOT NULL);
CREATE INDEX refunds_charge_idx ON sandbox.refunds USING btree (charge);
CREATE INDEX code_batches_presale_version_idx ON secrets.code_batches USING btree (presale, version);
CREATE INDEX coupon_codes_show_id_folded_idx ON secrets.coupon_codes USING btree (show_id, folded);
CREATE INDEX presale_codes_batch_idx ON secrets.presale_codes USING btree (batch);
CREATE UNIQUE INDEX staff_keys_lower_idx ON secrets.staff_keys USING btree (lower(name));
CREATE INDEX catalogue_pieces_idx ON views.catalogue USING gin (pieces) WITH (gin_pending_list_limit='64');
CREATE INDEX catalogue_starts_at_show_id_name_venue_idx ON views.catalogue USING btree (starts_at, show_id) INCLUDE (name, venue);
CREATE INDEX orders_fan_id_idx ON views.orders USING btree (fan_id);
CREATE INDEX orders_held_at_idx ON views.orders USING btree (held_at) WHERE (status = 'needs_review'::text);
CREATE INDEX orders_held_until_idx ON views.orders USING btree (held_until) WHERE (status = 'held'::text);
CREATE INDEX orders_lower_idx ON views.orders USING btree (lower("left"(split_part(id, '.'::text, 2), 6)));
CREATE INDEX shows_expr_idx ON views.shows USING btree (((presentation ->> 'picture'::text))) WHERE ((presentation ->> 'picture'::text) IS NOT NULL);
CREATE INDEX shows_id_idx ON views.shows USING btree (id) WHERE (payments_down OR winding_up);
CREATE INDEX shows_release_at_idx ON views.shows USING btree (release_at) WHERE (release_at IS NOT NULL);
CREATE INDEX shows_starts_at_id_idx ON views.shows USING btree (starts_at, id);
CREATE INDEX snapshots_taken_at_idx ON views.snapshots USING btree (taken_at);
CREATE INDEX tickets_order_id_idx ON views.tickets USING btree (order_id);
CREATE INDEX tickets_show_id_idx ON views.tickets USING btree (show_id) WHERE double_sale;
CREATE UNIQUE INDEX tickets_show_id_seat_id_idx ON views.tickets USING btree (show_id, seat_id) WHERE ((voided_at IS NULL) AND (NOT double_sale));
CREATE INDEX transfers_to_fan_id_idx ON views.transfers USING btree (to_fan_id);
CREATE INDEX waitlists_order_id_idx ON views.waitlists USING btree (order_id);
CREATE TRIGGER ban_moved_fan AFTER UPDATE OF mailbox ON personal.fans FOR EACH ROW WHEN ((old.mailbox <> new.mailbox)) EXECUTE FUNCTION personal.ban_moved_fan();
CREATE TRIGGER ban_new_fans AFTER INSERT ON personal.fans REFERENCING NEW TABLE AS made FOR EACH STATEMENT EXECUTE FUNCTION personal.ban_new_fans();
CREATE TRIGGER note_erasure AFTER DELETE ON personal.fans FOR EACH ROW EXECUTE FUNCTION personal.note_erasure();
CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON public.appends FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.log_keys FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
ALTER TABLE ONLY personal.ban_keys
    ADD CONSTRAINT ban_keys_ban_fkey FOREIGN KEY (ban) REFERENCES personal.bans(id) ON DELETE CASCADE;
ALTER TABLE ONLY personal.banned_fans
    ADD CONSTRAINT banned_fans_ban_fkey FOREIGN KEY (ban) REFERENCES personal.bans(id) ON DELETE CASCADE;
ALTER TABLE ONLY personal.former_addresses
    ADD CONSTRAINT former_addresses_fan_id_fkey FOREIGN KEY (fan_id) REFERENCES personal.fans(id) ON DELETE CASCADE;
ALTER TABLE ONLY personal.guests
    ADD CONSTRAINT guests_fan_id_fkey FOREIGN KEY (fan_id) REFERENCES personal.fans(id) ON DELETE CASCADE;
ALTER TABLE ONLY personal.identities
    ADD CONSTRAINT identities_fan_id_fkey FOREIGN KEY (fan_id) REFERENCES personal.fans(id) ON DELETE CASCADE;
ALTER TABLE ONLY personal.message_pages
    ADD CONSTRAINT message_pages_message_id_fkey FOREIGN KEY (message_id) REFERENCES personal.messages(id) ON DELETE CASCADE;
ALTER TABLE ONLY personal.recipients
    ADD CONSTRAINT recipients_account_id_fkey FOREIGN KEY (account_id) REFERENCES personal.fans(id) ON DELETE CASCADE;
ALTER TABLE ONLY personal.return_urls
    ADD CONSTRAINT return_urls_fan_id_fkey FOREIGN KEY (fan_id) REFERENCES personal.fans(id) ON DELETE CASCADE;
ALTER TABLE ONLY personal.signin_links
    ADD CONSTRAINT signin_links_fan_id_fkey FOREIGN KEY (fan_id) REFERENCES personal.fans(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.parked_jobs
    ADD CONSTRAINT parked_jobs_reaction_fkey FOREIGN KEY (reaction) REFERENCES public.reactions(name);
ALTER TABLE ONLY sandbox.refunds
    ADD CONSTRAINT refunds_charge_fkey FOREIGN KEY (charge) REFERENCES sandbox.charges(key);
ALTER TABLE ONLY secrets.code_batches
    ADD CONSTRAINT code_batches_presale_fkey FOREIGN KEY (presale) REFERENCES secrets.presales(id);
