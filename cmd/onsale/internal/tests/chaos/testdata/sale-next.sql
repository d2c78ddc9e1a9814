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
    bytes bigint NOT NULL,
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
    holder uuid,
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
    presentation json DEFAULT '{}'::json NOT NULL
);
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
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (8, 'show-tour', 5, 5, 404, 8);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (9, 'line-tour', 3, 3, 356, 9);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (10, 'line-tour', 4, 4, 416, 10);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (11, 'line-tour', 5, 5, 305, 11);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (12, 'line-tour', 6, 6, 431, 12);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (13, 'line-tour', 7, 7, 433, 13);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (14, 'line-tour', 8, 8, 464, 14);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (15, 'line-tour', 9, 9, 306, 15);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (16, 'show-tour', 6, 6, 750, 16);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (17, 'line-tour', 10, 10, 355, 17);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (18, 'line-tour', 11, 11, 356, 18);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (19, 'line-tour', 12, 12, 417, 19);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (20, 'line-tour', 13, 13, 464, 20);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (21, 'show-tour', 7, 7, 598, 21);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (22, 'show-tour', 8, 8, 607, 22);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (23, 'show-tour', 9, 10, 1242, 23);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (24, 'line-tour', 14, 14, 395, 24);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (25, 'line-tour', 15, 15, 349, 25);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (26, 'line-tour', 16, 16, 350, 26);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (27, 'line-tour', 17, 17, 356, 27);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (28, 'line-tour', 18, 18, 418, 28);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (29, 'line-tour', 19, 19, 464, 29);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (30, 'show-tour', 11, 11, 330, 30);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (31, 'line-tour', 20, 20, 294, 31);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (32, 'show-tour', 12, 12, 328, 32);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (33, 'line-tour', 21, 21, 295, 33);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (34, 'line-tour', 22, 22, 428, 34);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (35, 'line-tour', 23, 23, 356, 35);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (36, 'line-tour', 24, 24, 418, 36);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (37, 'line-tour', 25, 25, 464, 37);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (38, 'show-tour', 13, 13, 598, 38);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (39, 'line-tour', 26, 26, 307, 39);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (40, 'show-tour', 14, 15, 686, 40);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (41, 'show-tour', 16, 16, 424, 41);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (42, 'show-tour', 17, 17, 310, 42);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (43, 'show-tour', 18, 20, 1511, 43);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (44, 'show-tour', 21, 21, 350, 44);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (45, 'show-tour', 22, 23, 626, 45);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (46, 'show-tour', 24, 24, 350, 46);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (47, 'show-tour', 25, 25, 300, 47);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (48, 'show-tour', 26, 26, 307, 48);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (49, 'show-tour', 27, 27, 438, 49);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (50, 'show-tour', 28, 29, 1151, 50);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (51, 'show-tour', 30, 31, 661, 51);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (52, 'show-tour', 32, 32, 475, 52);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (53, 'show-tour', 33, 33, 539, 53);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (54, 'show-tour', 34, 34, 507, 54);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (55, 'show-tour', 35, 36, 1042, 55);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (56, 'show-tour', 37, 37, 546, 56);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (57, 'show-tour', 38, 39, 950, 57);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (58, 'show-tour', 40, 40, 386, 58);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (59, 'show-tour', 41, 41, 324, 59);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (60, 'show-tour', 42, 42, 343, 60);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (61, 'show-tour', 43, 43, 753, 61);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (62, 'show-tour', 44, 44, 546, 62);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (63, 'show-tour', 45, 45, 755, 63);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (64, 'show-tour', 46, 46, 337, 64);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (65, 'show-tour', 47, 47, 401, 65);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (66, 'show-tour', 48, 48, 697, 66);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (67, 'show-tour', 49, 49, 521, 67);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (68, 'show-tour', 50, 50, 447, 68);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (69, 'show-tour', 51, 51, 515, 69);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (70, 'show-tour', 52, 53, 1186, 70);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (71, 'show-tour', 54, 55, 997, 71);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (72, 'show-tour', 56, 56, 802, 72);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (73, 'show-tour', 57, 57, 567, 73);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (74, 'show-tour', 58, 58, 380, 74);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (75, 'show-tour', 59, 59, 391, 75);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (76, 'show-tour', 60, 60, 362, 76);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (77, 'show-tour', 61, 61, 407, 77);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (78, 'show-tour', 62, 62, 546, 78);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (79, 'show-tour', 63, 63, 512, 79);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (80, 'show-tour', 64, 64, 399, 80);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (81, 'show-tour', 65, 65, 469, 81);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (82, 'show-tour', 66, 66, 546, 82);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (83, 'show-tour', 67, 67, 511, 83);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (84, 'show-tour', 68, 68, 345, 84);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (85, 'show-tour', 69, 70, 821, 85);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (86, 'show-tour', 71, 71, 605, 86);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (87, 'show-tour', 72, 72, 548, 87);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (88, 'show-tour', 73, 73, 507, 88);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (89, 'show-tour', 74, 75, 1022, 89);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (90, 'show-tour', 76, 76, 428, 90);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (91, 'show-tour', 77, 78, 953, 91);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (92, 'show-tour', 79, 80, 784, 92);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (93, 'show-tour', 81, 82, 769, 93);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (94, 'show-tour', 83, 84, 807, 94);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (95, 'show-tour', 85, 85, 383, 95);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (96, 'show-tour', 86, 86, 567, 96);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (97, 'show-tour', 87, 88, 783, 97);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (98, 'show-tour', 89, 89, 885, 98);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (99, 'show-tour', 90, 90, 423, 99);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (100, 'show-tour', 91, 91, 560, 100);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (101, 'show-tour', 92, 92, 804, 101);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (102, 'show-tour', 93, 93, 526, 102);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (103, 'show-tour', 94, 95, 1513, 103);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (104, 'show-tour', 96, 98, 1647, 104);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (105, 'show-tour', 99, 99, 544, 105);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (106, 'show-tour', 100, 100, 583, 106);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (107, 'show-tour', 101, 101, 412, 107);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (108, 'show-tour', 102, 102, 411, 108);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (109, 'show-tour', 103, 103, 412, 109);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (110, 'show-tour', 104, 104, 341, 110);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (111, 'show-tour', 105, 105, 670, 111);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (112, 'show-tour', 106, 106, 517, 112);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (113, 'show-tour', 107, 108, 1226, 113);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (114, 'show-tour', 109, 109, 544, 114);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (115, 'show-tour', 110, 110, 427, 115);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (116, 'show-tour', 111, 111, 544, 116);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (117, 'show-tour', 112, 112, 705, 117);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (118, 'show-tour', 113, 113, 544, 118);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (119, 'show-tour', 114, 115, 1024, 119);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (120, 'show-tour', 116, 116, 413, 120);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (121, 'show-called-off', 4, 4, 552, 121);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (122, 'show-called-off', 5, 5, 517, 122);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (123, 'show-called-off', 6, 7, 1052, 123);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (124, 'door-called-off', 1, 1, 418, 124);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (125, 'door-called-off', 2, 2, 368, 125);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (126, 'door-called-off', 3, 3, 380, 126);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (127, 'door-called-off', 4, 4, 435, 127);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (128, 'door-called-off', 5, 5, 433, 128);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (129, 'door-called-off', 6, 6, 476, 129);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (130, 'door-called-off', 7, 7, 417, 130);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (131, 'show-called-off', 8, 8, 633, 131);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (132, 'door-called-off', 8, 8, 451, 132);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (133, 'demand-called-off', 1, 1, 464, 133);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (134, 'show-called-off', 9, 9, 495, 134);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (135, 'show-called-off', 10, 10, 553, 135);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (136, 'show-called-off', 11, 11, 518, 136);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (137, 'show-called-off', 12, 13, 1052, 137);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (138, 'show-called-off', 14, 15, 1025, 138);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (139, 'show-called-off', 16, 17, 637, 139);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (140, 'show-called-off', 18, 18, 310, 140);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (141, 'show-called-off', 19, 19, 391, 141);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (142, 'show-called-off', 20, 20, 391, 142);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (143, 'show-called-off', 21, 21, 343, 143);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (144, 'show-called-off', 22, 25, 1829, 144);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (145, 'show-missed', 1, 1, 433, 145);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (146, 'show-missed', 2, 3, 1052, 146);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (147, 'line-missed', 1, 1, 373, 147);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (148, 'line-missed', 2, 2, 400, 148);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (149, 'line-missed', 3, 3, 318, 149);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (150, 'line-missed', 4, 5, 686, 150);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (151, 'show-drawn', 1, 1, 433, 151);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (152, 'show-drawn', 2, 3, 1051, 152);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (153, 'line-drawn', 1, 1, 373, 153);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (154, 'line-drawn', 2, 2, 400, 154);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (155, 'line-drawn', 3, 3, 318, 155);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (156, 'line-drawn', 4, 5, 796, 156);
INSERT INTO public.ban_version VALUES (true, 0, 0);
INSERT INTO public.events VALUES ('show-tour', 1, 'daabbd8d-3c75-4191-a05b-b7e32f3ca6e9', 'PlanPartStored.v1', '{"plan_id":"lEG76cvSSjKqsXGIVVdo6g","part":1,"seats":[{"id":"C-1-1","section":"C","row":"1","number":"1","category":"Gold","x":-9.5,"y":0},{"id":"C-1-2","section":"C","row":"1","number":"2","category":"Gold","x":-8.5,"y":0},{"id":"C-1-3","section":"C","row":"1","number":"3","category":"Gold","x":-7.5,"y":0},{"id":"C-1-4","section":"C","row":"1","number":"4","category":"Gold","x":-6.5,"y":0},{"id":"C-1-5","section":"C","row":"1","number":"5","category":"Gold","x":-5.5,"y":0},{"id":"C-1-6","section":"C","row":"1","number":"6","category":"Gold","x":-4.5,"y":0},{"id":"C-1-7","section":"C","row":"1","number":"7","category":"Gold","x":-3.5,"y":0},{"id":"C-1-8","section":"C","row":"1","number":"8","category":"Gold","x":-2.5,"y":0},{"id":"C-1-9","section":"C","row":"1","number":"9","category":"Gold","x":-1.5,"y":0},{"id":"C-1-10","section":"C","row":"1","number":"10","category":"Gold","x":-0.5,"y":0},{"id":"C-1-11","section":"C","row":"1","number":"11","category":"Gold","x":0.5,"y":0},{"id":"C-1-12","section":"C","row":"1","number":"12","category":"Gold","x":1.5,"y":0},{"id":"C-1-13","section":"C","row":"1","number":"13","category":"Gold","x":2.5,"y":0},{"id":"C-1-14","section":"C","row":"1","number":"14","category":"Gold","x":3.5,"y":0},{"id":"C-1-15","section":"C","row":"1","number":"15","category":"Gold","x":4.5,"y":0},{"id":"C-1-16","section":"C","row":"1","number":"16","category":"Gold","x":5.5,"y":0},{"id":"C-1-17","section":"C","row":"1","number":"17","category":"Gold","x":6.5,"y":0},{"id":"C-1-18","section":"C","row":"1","number":"18","category":"Gold","x":7.5,"y":0},{"id":"C-1-19","section":"C","row":"1","number":"19","category":"Gold","x":8.5,"y":0},{"id":"C-1-20","section":"C","row":"1","number":"20","category":"Gold","x":9.5,"y":0},{"id":"C-2-1","section":"C","row":"2","number":"1","category":"Gold","x":0,"y":1.3,"access":"wheelchair"}]}', '{"actor":"staff:admin","request_id":"3B6MD7NWIOFAECSF"}', '2027-01-02 12:46:36.982778+00', '\x6579772244069f8596019e1f95a50f5523b3bb771187a6bebb9e4fdfc4167253');
INSERT INTO public.events VALUES ('show-tour', 2, '04976c50-4a4b-4bea-bf32-e67e47e05da4', 'ShowCreated.v1', '{"plan_id":"lEG76cvSSjKqsXGIVVdo6g","capacity":21,"settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T11:46:36.936399Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review"},"retry":{"key":"t5DGdCI77WvuvjoJIvqnDw","request":"zzwL5w_nqU-_phH98GLSCA"}}', '{"actor":"staff:admin","request_id":"3B6MD7NWIOFAECSF"}', '2027-01-02 12:46:36.984968+00', '\x3cdcf85878d8cb053047a1357c10a22b07848421423c80dad1d9ac118d126175');
INSERT INTO public.events VALUES ('show-tour', 3, '82802e09-bb64-43c7-9cf7-191e29b0e79d', 'PlanSketched.v1', '{}', '{"actor":"staff:admin","request_id":"3B6MD7NWIOFAECSF"}', '2027-01-02 12:46:36.984968+00', '\x37712b16223035ff97a7b3028f059c16a0c4ce797dae5eb335bb82534308e369');
INSERT INTO public.events VALUES ('show-called-off', 1, '8f257e7d-c5a8-470c-8bfe-c5d5bdb0ff0d', 'PlanPartStored.v1', '{"plan_id":"lEG76cvSSjKqsXGIVVdo6g","part":1,"seats":[{"id":"C-1-1","section":"C","row":"1","number":"1","category":"Gold","x":-9.5,"y":0},{"id":"C-1-2","section":"C","row":"1","number":"2","category":"Gold","x":-8.5,"y":0},{"id":"C-1-3","section":"C","row":"1","number":"3","category":"Gold","x":-7.5,"y":0},{"id":"C-1-4","section":"C","row":"1","number":"4","category":"Gold","x":-6.5,"y":0},{"id":"C-1-5","section":"C","row":"1","number":"5","category":"Gold","x":-5.5,"y":0},{"id":"C-1-6","section":"C","row":"1","number":"6","category":"Gold","x":-4.5,"y":0},{"id":"C-1-7","section":"C","row":"1","number":"7","category":"Gold","x":-3.5,"y":0},{"id":"C-1-8","section":"C","row":"1","number":"8","category":"Gold","x":-2.5,"y":0},{"id":"C-1-9","section":"C","row":"1","number":"9","category":"Gold","x":-1.5,"y":0},{"id":"C-1-10","section":"C","row":"1","number":"10","category":"Gold","x":-0.5,"y":0},{"id":"C-1-11","section":"C","row":"1","number":"11","category":"Gold","x":0.5,"y":0},{"id":"C-1-12","section":"C","row":"1","number":"12","category":"Gold","x":1.5,"y":0},{"id":"C-1-13","section":"C","row":"1","number":"13","category":"Gold","x":2.5,"y":0},{"id":"C-1-14","section":"C","row":"1","number":"14","category":"Gold","x":3.5,"y":0},{"id":"C-1-15","section":"C","row":"1","number":"15","category":"Gold","x":4.5,"y":0},{"id":"C-1-16","section":"C","row":"1","number":"16","category":"Gold","x":5.5,"y":0},{"id":"C-1-17","section":"C","row":"1","number":"17","category":"Gold","x":6.5,"y":0},{"id":"C-1-18","section":"C","row":"1","number":"18","category":"Gold","x":7.5,"y":0},{"id":"C-1-19","section":"C","row":"1","number":"19","category":"Gold","x":8.5,"y":0},{"id":"C-1-20","section":"C","row":"1","number":"20","category":"Gold","x":9.5,"y":0},{"id":"C-2-1","section":"C","row":"2","number":"1","category":"Gold","x":0,"y":1.3,"access":"wheelchair"}]}', '{"actor":"staff:admin","request_id":"SFTPKODSDIKQ4DSW"}', '2027-01-02 12:46:36.999674+00', '\x6822ebcc3cfd0c4fdbd96759519590221aaacf32bb5f721266d88c27fd033fe0');
INSERT INTO public.events VALUES ('show-called-off', 2, '5df40c45-63de-43ff-bd32-43db873dba0f', 'ShowCreated.v1', '{"plan_id":"lEG76cvSSjKqsXGIVVdo6g","capacity":21,"settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T11:46:36.990837Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review"},"retry":{"key":"0FViJdbd94CKEtQkn4u93g","request":"0PJr9--bZwr23Sck7HePnw"}}', '{"actor":"staff:admin","request_id":"SFTPKODSDIKQ4DSW"}', '2027-01-02 12:46:37.001369+00', '\xac5b41973576e24a2428267d88965a250a4475f0df83425ad727ec724daadf97');
INSERT INTO public.events VALUES ('show-called-off', 3, 'a00fc97f-e439-4342-9f2b-f8d76e545e4d', 'PlanSketched.v1', '{}', '{"actor":"staff:admin","request_id":"SFTPKODSDIKQ4DSW"}', '2027-01-02 12:46:37.001369+00', '\x4d2027d237e7211ad5e4e02a4fe0af2f4fc0f3b5ba1ee70a58b9e1221282bcb4');
INSERT INTO public.events VALUES ('show-tour', 4, 'e1786b83-ae3a-46ac-9a9d-587e27b22c78', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T11:46:36.936399Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":1,"rate_per_second":33,"pass_seconds":3,"claim_seconds":2,"challenge":true}}}', '{"actor":"staff:admin","request_id":"MTD7N3FFQZFBRY6R"}', '2027-01-02 12:46:37.015195+00', '\x4aaafcb64fde89c134cbe3a4eac58d2a50c8f87c243d6c94983f45ab3a240e29');
INSERT INTO public.events VALUES ('line-tour', 1, '5eee9437-cc11-4fd2-8603-ef6359231057', 'LineOpened.v1', '{"commitment":"ac520bd063a41c152ba12c5a36ca0c6df81ad9e2c9c1c225d5412bf51a374f44"}', '{"actor":"system"}', '2027-01-02 12:46:37.02758+00', '\x3392ca933476d291d6c10e70f33930b7019602b49123af3ceedc14d0a08cd06a');
INSERT INTO public.events VALUES ('line-tour', 2, 'fcbc1ee6-9bf3-4d62-a9d2-8c2eabaf309d', 'LineShuffled.v1', '{"size":0,"seed":"1dd741a5b6214d29d4297af46da09ba4a457dfb51b855261ad6eaf98274a4f3c"}', '{"actor":"system"}', '2027-01-02 12:46:37.037953+00', '\x723107fdca82cb4244a763033a6c2770f7f67c7d0012ae73a1565b7b943fdea1');
INSERT INTO public.events VALUES ('show-tour', 5, '43077808-e228-47c3-9cfb-e220c2862b29', 'StreamLinked.v1', '{"linked_stream":"line-tour","version":2,"hash":"723107fdca82cb4244a763033a6c2770f7f67c7d0012ae73a1565b7b943fdea1"}', '{"actor":"system"}', '2027-01-02 12:46:37.042453+00', '\x6fb40372cf4a57b1a0222f09fdd4acf275b98a36f4e848256e858eac24bd75d5');
INSERT INTO public.events VALUES ('line-tour', 3, '9022148f-28eb-4325-a7b2-c638680d51ef', 'FansJoined.v1', '{"first_number":1,"fan_ids":["073aedba-1ded-42f4-b0ef-3b7477ca22b7"]}', '{"actor":"system"}', '2027-01-02 12:46:37.045061+00', '\xdf3bd8c96b229fffc0451363093e806e0d3c3ef2cc4cdfbbd0924dcd582a40f1');
INSERT INTO public.events VALUES ('line-tour', 4, '907b7a31-0c17-456a-bba7-dcd4a046dd27', 'FansCalled.v2', '{"up_to":1,"claim_until":"2027-01-02T12:46:39.047457Z","paced_until":"2027-01-02T12:46:36.797457Z","capacity":1,"show_version":4}', '{"actor":"system"}', '2027-01-02 12:46:37.047457+00', '\x5b7fa83033bc862e14a6396c6b2c4720e617c16d1c54a72a49171953178959c8');
INSERT INTO public.events VALUES ('line-tour', 5, '9f7ebab5-307f-475f-b245-dca5e5d28f14', 'CallsLapsed.v1', '{"positions":[1]}', '{"actor":"system"}', '2027-01-02 12:46:39.048351+00', '\xa53365a50e8a1aa9b0ef36b468e14c78e64bade9016a3fd80353cfd7c0d71c98');
INSERT INTO public.events VALUES ('line-tour', 6, 'c1e10e6d-37a0-4409-8285-2230d5913e3f', 'LatecomerQueued.v1', '{"fan_id":"073aedba-1ded-42f4-b0ef-3b7477ca22b7","number":1,"position":1}', '{"actor":"fan:073aedba-1ded-42f4-b0ef-3b7477ca22b7","request_id":"OIF3PMSNFXU6QGL7"}', '2027-01-02 12:46:39.063695+00', '\x029d44c9b576105c34ff7e7945641b2045207fc844f98dd33ecb5d2e682a3021');
INSERT INTO public.events VALUES ('line-tour', 7, '437d34d3-b77d-41c8-9fbe-e5c9cef055aa', 'FansCalled.v2', '{"latecomers":[1],"up_to":1,"claim_until":"2027-01-02T12:46:41.067697Z","paced_until":"2027-01-02T12:46:38.817697Z","capacity":1,"show_version":5}', '{"actor":"system"}', '2027-01-02 12:46:39.067697+00', '\xfbb4f25f094a35701f01a9e97fd519112ef1bfe3ebfc92a9851aa0f3f81009f8');
INSERT INTO public.events VALUES ('line-tour', 8, 'beb9603f-e3e7-4c24-a9e3-150760b539ce', 'PassIssued.v1', '{"fan_id":"073aedba-1ded-42f4-b0ef-3b7477ca22b7","number":1,"position":1,"until":"2027-01-02T12:46:42.068792Z"}', '{"actor":"fan:073aedba-1ded-42f4-b0ef-3b7477ca22b7","request_id":"OIF3PMSNFXU6QGL7"}', '2027-01-02 12:46:39.068792+00', '\x54365316588db782a3e2f36ca6fb03bad9dc913151c0499b6cf6f447b270c49e');
INSERT INTO public.events VALUES ('line-tour', 9, '4f7dff4a-3a1c-44f8-bbfa-710e07b6ee65', 'PassesLapsed.v1', '{"positions":[1]}', '{"actor":"system"}', '2027-01-02 12:46:42.076273+00', '\x894d61bdf0a90b36adba2f8d907dbd38068824573edf4bf8a40fbcc16c41f9df');
INSERT INTO public.events VALUES ('show-tour', 6, '7b516061-463d-4dda-880f-ed1b1c32006b', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T11:46:36.936399Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin","request_id":"EODZOI2IXUWCN2OR"}', '2027-01-02 12:46:42.090318+00', '\x295c70cd99d7eea7e485755390f9c9fc7db2f4ba9d3b84597d748ea3b05e7173');
INSERT INTO public.events VALUES ('line-tour', 10, '88142c47-3004-48c9-9806-42b4f0cce3dd', 'MessageSet.v1', '{"message":"Doors open at six"}', '{"actor":"staff:admin","request_id":"EODZOI2IXUWCN2OR"}', '2027-01-02 12:46:42.09264+00', '\x009f703b7dbae90e26972728c08b07b98cda7dda81a0881faa0f8c97a0f36dbc');
INSERT INTO public.events VALUES ('line-tour', 11, 'e5177b8c-5242-4228-8a14-896cf4e9edb4', 'FansJoined.v1', '{"first_number":2,"fan_ids":["58bc9740-06cb-4cb7-b531-c07a8cf6e1fd"]}', '{"actor":"system"}', '2027-01-02 12:46:42.094838+00', '\x35a3efd1565fd067a5028b429ae408d227249a9e620b7c4d66fa946012aa1ca6');
INSERT INTO public.events VALUES ('line-tour', 12, '71a4c15a-8f3a-4d2a-abe4-ed41389bc907', 'FansCalled.v2', '{"up_to":2,"claim_until":"2027-01-02T12:48:42.196734Z","paced_until":"2027-01-02T12:46:41.946734Z","capacity":10,"show_version":6}', '{"actor":"system"}', '2027-01-02 12:46:42.196734+00', '\x2263b806361f4101afb49def429437fc6eb0a2796dca14f7dbf43e7e24862878');
INSERT INTO public.events VALUES ('line-tour', 13, 'a88ac37c-4363-4a90-9088-1167c45f9a3e', 'PassIssued.v1', '{"fan_id":"58bc9740-06cb-4cb7-b531-c07a8cf6e1fd","number":2,"position":2,"until":"2027-01-02T13:01:42.214276Z"}', '{"actor":"fan:58bc9740-06cb-4cb7-b531-c07a8cf6e1fd","request_id":"2KL4KTIRH74QTTHS"}', '2027-01-02 12:46:42.214276+00', '\x1859387e619c86e3e6067d19f09662ee2f6748e138e12a325cffa7eccae97bcf');
INSERT INTO public.events VALUES ('line-tour', 17, '1cfde991-8777-49e7-b998-44649e926c45', 'FansJoined.v1', '{"first_number":3,"fan_ids":["30fb784c-cf65-4988-b5f1-ab1090c8807a"]}', '{"actor":"system"}', '2027-01-02 12:46:42.312794+00', '\xdce0877453f4db11c58f0cf129d090e677ba5b6af75ad81747880dd9e54bf9eb');
INSERT INTO public.events VALUES ('show-tour', 7, '08f917f0-84cf-4fff-90d2-fa01fc326e79', 'SeatsHeld.v2', '{"order_id":"tour.lfnI1hchCH2cIVcS4V09yqSzpacS","seat_ids":["C-1-1"],"fan_id":"58bc9740-06cb-4cb7-b531-c07a8cf6e1fd","items":[{"seat_id":"C-1-1","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T12:56:42.216736Z"}', '{"actor":"fan:58bc9740-06cb-4cb7-b531-c07a8cf6e1fd","request_id":"YSME46WNUGQXFLUB"}', '2027-01-02 12:46:42.216736+00', '\xff2ef180c7c8bd400e6fbff2afa48510a6c211513062e3231ffca11c4698d6ac');
INSERT INTO public.events VALUES ('show-tour', 8, 'a9bf5ffe-b3d4-46f3-9cc6-8ba4f99ee0d9', 'PaymentStarted.v1', '{"order_id":"tour.lfnI1hchCH2cIVcS4V09yqSzpacS","seat_ids":["C-1-1"],"attempt_id":"tour.lfnI1hchCH2cIVcS4V09yqSzpacS.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T13:01:42.216736Z"}', '{"actor":"fan:58bc9740-06cb-4cb7-b531-c07a8cf6e1fd","request_id":"QKE3BFX62MZSQS5X"}', '2027-01-02 12:46:42.224464+00', '\x6c5a4851bed5ebd066dad53b784997df032c680776d0e3b3be087382fb8ca5a8');
INSERT INTO public.events VALUES ('show-tour', 9, 'cb6960b0-0179-4c6d-80b8-d71ec636ccdf', 'PaymentSucceeded.v1', '{"order_id":"tour.lfnI1hchCH2cIVcS4V09yqSzpacS","attempt_id":"tour.lfnI1hchCH2cIVcS4V09yqSzpacS.p1","amount":9500,"currency":"EUR","reference":"ch_NRUSAZ7BWFDTKWJ6TUMQMESCQX"}', '{"actor":"fan:58bc9740-06cb-4cb7-b531-c07a8cf6e1fd","request_id":"QKE3BFX62MZSQS5X"}', '2027-01-02 12:46:42.227226+00', '\x02ec74c48d4f82ba47d660aac3bb89d64d269a7695373e2ed068c9f69bc0cc51');
INSERT INTO public.events VALUES ('show-tour', 10, '1d1cd59d-8b68-4261-b0cd-52546ee7892e', 'TicketsIssued.v2', '{"order_id":"tour.lfnI1hchCH2cIVcS4V09yqSzpacS","seat_ids":["C-1-1"],"attempt_id":"tour.lfnI1hchCH2cIVcS4V09yqSzpacS.p1","fan_id":"58bc9740-06cb-4cb7-b531-c07a8cf6e1fd","tickets":[{"ticket_id":"tour.lfnI1hchCH2cIVcS4V09yqSzpacS.t1","holder_id":"58bc9740-06cb-4cb7-b531-c07a8cf6e1fd","seat_id":"C-1-1","face":9500,"total":9500}],"test":true,"receipt":1}', '{"actor":"fan:58bc9740-06cb-4cb7-b531-c07a8cf6e1fd","request_id":"QKE3BFX62MZSQS5X"}', '2027-01-02 12:46:42.227226+00', '\x89ddaf90e63f698b547f249586268114d1b8a99662259646c4c9a470ac4f9778');
INSERT INTO public.events VALUES ('line-tour', 14, '5cef574d-76fd-4883-b5f9-f72b34c51561', 'SlotFreed.v1', '{"fan_id":"58bc9740-06cb-4cb7-b531-c07a8cf6e1fd","position":2,"order_id":"tour.lfnI1hchCH2cIVcS4V09yqSzpacS"}', '{"actor":"system"}', '2027-01-02 12:46:42.295411+00', '\x6b2b345d88a1012b8a6b3997ca6974b9a42fcb9d4a20fee0c53fcf424b77012e');
INSERT INTO public.events VALUES ('line-tour', 15, '2d0776c1-eb40-4efb-b960-0b71cef94073', 'AdmissionPaused.v1', '{"cause":"operator"}', '{"actor":"staff:admin","request_id":"EZSWD4BE3OZDM76Y"}', '2027-01-02 12:46:42.305716+00', '\x5b5cb9704975512e6f46d54ac28f98db5504cbf9fa78ade55c0e3bffd752a756');
INSERT INTO public.events VALUES ('line-tour', 16, '658f5677-bf1d-4536-8c4e-e08ac64ac56f', 'AdmissionResumed.v1', '{"cause":"operator"}', '{"actor":"staff:admin","request_id":"3VO45RP5JSUSN2WX"}', '2027-01-02 12:46:42.30867+00', '\xfc5d30469f39fbbdb051cbd97d4850f2e3d211820c209704ee5607333fe38546');
INSERT INTO public.events VALUES ('line-tour', 24, 'b08b7070-456b-4775-a522-ed27a618716f', 'FansCalled.v2', '{"up_to":4,"claim_until":"2027-01-02T12:48:42.713622Z","paced_until":"2027-01-02T12:46:42.463622Z","capacity":10,"show_version":12}', '{"actor":"system"}', '2027-01-02 12:46:42.713622+00', '\x5cb6de8604984a2651f1d85656c245c33ace659cca6028369e3f1ea24b643737');
INSERT INTO public.events VALUES ('line-tour', 18, '0f274253-fc2a-4ae8-8eb1-7a3e767a93c3', 'FansCalled.v2', '{"up_to":3,"claim_until":"2027-01-02T12:48:42.402491Z","paced_until":"2027-01-02T12:46:42.152491Z","capacity":10,"show_version":10}', '{"actor":"system"}', '2027-01-02 12:46:42.402491+00', '\x54c2aad0f9950b2538c9c8922b57d76dc611eeca887763053b70ed698f74346a');
INSERT INTO public.events VALUES ('line-tour', 19, '3b00439c-262e-45a8-a31f-58eedbad83f9', 'PassIssued.v1', '{"fan_id":"30fb784c-cf65-4988-b5f1-ab1090c8807a","number":3,"position":3,"until":"2027-01-02T13:01:42.414536Z"}', '{"actor":"fan:30fb784c-cf65-4988-b5f1-ab1090c8807a","request_id":"V74VDJP6IIMNOTVF"}', '2027-01-02 12:46:42.414536+00', '\x3f746218977da15992b040dc0bdb392ade2359207b036c322de2d701aaf8e3d0');
INSERT INTO public.events VALUES ('show-tour', 13, 'fa91f753-93b9-4cb4-8ef7-301a5df6bf6a', 'SeatsHeld.v2', '{"order_id":"tour.SyGgV0yUCk0_pSzood_cHt8IRSx3","seat_ids":["C-1-2"],"fan_id":"5e520c45-473d-4fd9-99e7-c0826c34885c","items":[{"seat_id":"C-1-2","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T12:56:42.725223Z"}', '{"actor":"fan:5e520c45-473d-4fd9-99e7-c0826c34885c","request_id":"YCIXBFQYFPQOBXGZ"}', '2027-01-02 12:46:42.725223+00', '\x01d0aa0d7a861cafc521c0183a44cf8bf797dfe3666d38ee0245dc7277cfc12b');
INSERT INTO public.events VALUES ('show-tour', 11, '19136fea-dbfd-4006-8c9a-1760ecc1eb54', 'SalesSuspended.v1', '{}', '{"actor":"staff:admin","request_id":"LE34UWZXWLIIFNQE"}', '2027-01-02 12:46:42.420972+00', '\x891c400414931c4a33183ea725bd8957a71abc59c33934d95a989bffb4b3bd7d');
INSERT INTO public.events VALUES ('line-tour', 20, 'dbb56a3d-ed73-43e7-be51-8f7cd842f301', 'DeadlinesPaused.v1', '{}', '{"actor":"system"}', '2027-01-02 12:46:42.505568+00', '\xa383c998d3fca8de899dfe77be1307a47240eabb96450f30bd08931afea7ffda');
INSERT INTO public.events VALUES ('show-tour', 12, '5519ac76-6a8b-478d-a7ef-19c6cd73bc2a', 'SalesResumed.v1', '{}', '{"actor":"staff:admin","request_id":"SCFI4XI6MTUPO3AD"}', '2027-01-02 12:46:42.526352+00', '\x760ab0b02422cbdbb339eeafefc55a823c5c4f5852e78166f75216b2cf96c8b6');
INSERT INTO public.events VALUES ('line-tour', 21, '3bf492ea-ecfb-49f7-8e0f-dcc86fce31e0', 'DeadlinesResumed.v1', '{}', '{"actor":"system"}', '2027-01-02 12:46:42.610219+00', '\x76a250afc7d2d6de350b0fba09c6004c709e23960afa4c83b0b3491dd44a7bcd');
INSERT INTO public.events VALUES ('line-tour', 22, 'd1159ce5-1078-4445-b01c-02741380a173', 'PlaceGivenUp.v1', '{"fan_id":"30fb784c-cf65-4988-b5f1-ab1090c8807a","number":3,"position":3}', '{"actor":"fan:30fb784c-cf65-4988-b5f1-ab1090c8807a","request_id":"UU7UKVZDXM5VT3WW"}', '2027-01-02 12:46:42.630837+00', '\x888599aaffcb59d0a6f377f61b33d9e1961e220667d96b2d8a57451af80568aa');
INSERT INTO public.events VALUES ('line-tour', 23, 'fbabf19c-4176-4953-90c4-5b9b3068b494', 'FansJoined.v1', '{"first_number":4,"fan_ids":["5e520c45-473d-4fd9-99e7-c0826c34885c"]}', '{"actor":"system"}', '2027-01-02 12:46:42.640705+00', '\x88022acceb859d875a342d24383e22de930eaee2a3f8ffa4130dd3f773c7e6b3');
INSERT INTO public.events VALUES ('line-tour', 25, 'e0df6c71-6b58-4044-9fb0-c963f61027a6', 'PassIssued.v1', '{"fan_id":"5e520c45-473d-4fd9-99e7-c0826c34885c","number":4,"position":4,"until":"2027-01-02T13:01:42.719448Z"}', '{"actor":"fan:5e520c45-473d-4fd9-99e7-c0826c34885c","request_id":"53D5YELEGTO2LOWP"}', '2027-01-02 12:46:42.719448+00', '\xcd645c6dc2b463e811adefc12993360ed19df4a994ad0b1599e1832510f01549');
INSERT INTO public.events VALUES ('show-tour', 14, '92d4db58-8eb8-4f6f-a9e6-bbd8a9e3c8a3', 'StoreInterrupted.v1', '{"from":"2027-01-02T12:46:42.725223Z","until":"2027-01-02T12:46:45.974277Z"}', '{"actor":"system"}', '2027-01-02 12:46:45.983356+00', '\xf9f142280fa87d4fcb82378400b7f4059b332966a9fb8c031efab1e7f4e2aec2');
INSERT INTO public.events VALUES ('show-tour', 15, '9e130d99-ace3-4b16-9371-bf1e972d8c75', 'HoldsExtended.v1', '{"seconds":4,"outage":true}', '{"actor":"system"}', '2027-01-02 12:46:45.983356+00', '\x5d8af0d1f078b81de35a46feef70c660d5b36515a4314b7b96d9c9d8f0d9617a');
INSERT INTO public.events VALUES ('line-tour', 26, '51e74cdf-7925-4521-9470-57a9146eb66f', 'DeadlinesExtended.v1', '{"seconds":4}', '{"actor":"system"}', '2027-01-02 12:46:45.983363+00', '\x844d5469b6aee97bcc63d93e48f98cd4c90324eef05a420f0d2886e257e35615');
INSERT INTO public.events VALUES ('show-tour', 16, '4aab8f53-f5e6-41f8-a5ef-98d0ba418696', 'HoldReleased.v1', '{"order_id":"tour.SyGgV0yUCk0_pSzood_cHt8IRSx3","seat_ids":["C-1-2"]}', '{"actor":"fan:5e520c45-473d-4fd9-99e7-c0826c34885c","request_id":"5JTX7UZPLK2JO67V"}', '2027-01-02 12:46:46.002376+00', '\x0249242d1d4b555d05a63ab9e960f231d1d6babf81e4d49e6c645eca2e296986');
INSERT INTO public.events VALUES ('show-tour', 17, '2bd49349-0a93-4061-90f9-3d7ac551ba6b', 'RoomClosed.v1', '{"sold_out":false}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.049199+00', '\x8e3836e70d453ab1f6be5459394c225ff1af2791a28d27c8d1a4b45ce1dd48cd');
INSERT INTO public.events VALUES ('show-tour', 18, 'bcbfff66-f32b-44ba-b8a8-af51596ece4d', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","venue":"The other hall","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T11:46:36.936399Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.050411+00', '\x9db4ca45824b55e013c6dc671c51e57df9e809157920688f27ab717777255c59');
INSERT INTO public.events VALUES ('show-tour', 19, '989b669a-0b80-4818-940a-b48e6b823871', 'ShowRescheduled.v1', '{"starts_at":"2100-06-01T17:00:00Z","venue":"The other hall","was_starts_at":"2100-06-01T17:00:00Z","was_venue":""}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.050411+00', '\xf1e80d967f1e71abc8f8145c8a68749471e73fc4979f8a0460320b0a0ccfd843');
INSERT INTO public.events VALUES ('show-tour', 20, 'daed1477-c0ed-4cc2-a03c-9efe013a3c24', 'PresentationSet.v1', '{"description":"An evening of songs.\n\nWith an interval."}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.050411+00', '\x5856ed1f73de33fc32e1c89641d68305d059336171d6aec0be2d1a85bd819938');
INSERT INTO public.events VALUES ('show-tour', 21, '7ab709dd-e514-4c06-8487-fd44adf3ce0a', 'SeatsAllocated.v1', '{"seat_ids":["C-1-1","C-1-20"],"allocation":"blocked"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.051283+00', '\x4e2af996a990d95572f9297b4472dffec653f6b7dd2ecf1b986ae52b6f1c4c2d');
INSERT INTO public.events VALUES ('show-tour', 22, 'aa07fc71-ea07-45d6-9d67-2ebb3d556291', 'PaymentsInterrupted.v1', '{}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.052043+00', '\x1c1b5c06407c35d4df09b07603f134395d82e52700d7bd56f36ce1058129369b');
INSERT INTO public.events VALUES ('show-tour', 23, '988eefe1-eda3-46c7-858f-f0710062e792', 'HoldsExtended.v1', '{"seconds":60,"outage":true}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.052043+00', '\x07ee776acc9c2d3e4a7b7a795951585c5ae9e8f7fdef27ad9d9ce351cc885825');
INSERT INTO public.events VALUES ('show-tour', 24, 'f0cd2106-b390-4c3d-9baa-cf8b95f8c77e', 'SeatsAllocated.v1', '{"seat_ids":["C-1-1","C-1-20"],"allocation":"general"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.053066+00', '\x20ac4dca901c8fe04db7d309cf2806bbd1ed9389b5789e97b665325885b34471');
INSERT INTO public.events VALUES ('show-tour', 25, 'd4be023b-fc9f-4cbb-8213-aa712df8339d', 'PaymentsRestored.v1', '{}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.053936+00', '\xbf8370a0db1197a87b4be5c8c517780f5c639a1a07fc89cb244378a7af724585');
INSERT INTO public.events VALUES ('show-tour', 26, 'c8d60238-42df-450b-bfa1-9ceafe0b9d43', 'AccessibleSeatsReleased.v1', '{}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.054743+00', '\x5b11a62341edbed2869a67796a442ec3b2736974cd683b09874b760449c7f97d');
INSERT INTO public.events VALUES ('show-tour', 27, '7c3cbd42-de49-4c8d-8729-407a5710a465', 'PlanEditsStored.v1', '{"change_id":"iQv_2B7AIIixu97EFjYl8g","part":1,"seats":[{"id":"C-1-1","section":"C","row":"1","number":"1","category":"Box","x":-9.5,"y":0}]}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.056789+00', '\x5ff9e26ba04b822bb04a65de8d43bbb4e232c556799482a265403b96f5ad8438');
INSERT INTO public.events VALUES ('show-tour', 28, 'e046cb8e-1a83-49e0-a2e9-4d9bce23d5cd', 'PlanChanged.v1', '{"change_id":"iQv_2B7AIIixu97EFjYl8g","plan_version":2,"capacity":21,"added":0,"edits":1,"sketch":true}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.057556+00', '\xe5ce5ff131e5d56ed7cc061f3e30a3b15a7c243839dab57141e53a1220018e94');
INSERT INTO public.events VALUES ('show-tour', 29, '4d9635f9-e77f-4441-96b1-e0afdd26b971', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","venue":"The other hall","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T11:46:36.936399Z","prices":{"Box":12000,"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.057556+00', '\xcc4fcfe2173019475d94f008fec0fc289d44154eb35b92d8e0da6be8b3af8e2f');
INSERT INTO public.events VALUES ('show-tour', 30, '39388ef0-4cf1-45b8-a8cb-66b22be7bc8d', 'PhasesSet.v1', '{"allocations":{"artist":{}}}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.058258+00', '\x7eb29ab88545617e172e503a449bbd0a0816e269426fb61ff7303a6ad8264040');
INSERT INTO public.events VALUES ('show-tour', 31, 'df8a50f6-3365-4ce5-ab79-30bab7462c86', 'SeatsAllocated.v1', '{"seat_ids":["C-1-19"],"allocation":"artist"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.058258+00', '\x0cbb0271cf99e74157c2100c589391bff6f81e0f9780376e723bfbd1b56175c2');
INSERT INTO public.events VALUES ('show-tour', 32, '52ae785e-a348-4e0d-a4db-fc7dadc302d8', 'PhasesSet.v1', '{"allocations":{"artist":{}},"presales":[{"id":"fanclub","name":"fanclub","opens_at":"2027-01-02T11:46:46.058825Z","closes_at":"2027-01-02T13:46:46.058825Z","allocations":["artist"]}]}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.058916+00', '\x249a5583b078fbfd7d411118d997375f0a2fea20cd5d73ab1f65d1d71a27ef3e');
INSERT INTO public.events VALUES ('show-tour', 33, '82d0168d-c296-4305-bdfb-955afbc4a56c', 'SeatsHeld.v2', '{"order_id":"tour.e70f9362","seat_ids":["C-1-19"],"fan_id":"9a1bb722-3469-4907-8e96-a3f6f41d0c19","items":[{"seat_id":"C-1-19","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T12:56:46.059638Z","presale":"fanclub"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.059638+00', '\xdcf85886cbb14f79d53d368f91f5e1a9ea9b47fbde01c81e5e8ce7dcfe0814f6');
INSERT INTO public.events VALUES ('show-tour', 34, '1f160cee-e408-4c25-945a-cc97d81212bc', 'PaymentStarted.v1', '{"order_id":"tour.e70f9362","seat_ids":["C-1-19"],"attempt_id":"tour.e70f9362.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T13:01:46.059638Z"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.060384+00', '\xcd46224ae7e69b1e79a3530add7016ea7acb9fe5616a44a25da8359fb7342d4d');
INSERT INTO public.events VALUES ('show-tour', 35, '9260ecf2-0d81-405a-9fcf-e1a97fe5e537', 'PaymentSucceeded.v1', '{"order_id":"tour.e70f9362","attempt_id":"tour.e70f9362.p1","amount":9500,"currency":"EUR","reference":"ch_GEJ5INMPQWF2B6IFB2SCTJI4H3"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.062596+00', '\x1e7f2ed0a7ae446495a98f672a719001b0c629b8be6927308f05da08810c5d79');
INSERT INTO public.events VALUES ('show-tour', 79, 'e1e02096-439f-44de-9c14-37a7d93e5413', 'DisputeClosed.v1', '{"order_id":"tour.683c018f","attempt_id":"tour.683c018f.p1","dispute_id":"dp_1","result":"won"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.147968+00', '\xbe061946c53ca05de172c913b3954db0d9a5e217a6de386c70e03f00b550f00c');
INSERT INTO public.events VALUES ('show-tour', 36, '02e2c782-2ee3-4bc5-bec7-7c907e8f2f0a', 'TicketsIssued.v2', '{"order_id":"tour.e70f9362","seat_ids":["C-1-19"],"attempt_id":"tour.e70f9362.p1","fan_id":"9a1bb722-3469-4907-8e96-a3f6f41d0c19","tickets":[{"ticket_id":"tour.e70f9362.t1","holder_id":"9a1bb722-3469-4907-8e96-a3f6f41d0c19","seat_id":"C-1-19","face":9500,"total":9500}],"test":true,"presale":"fanclub","receipt":2}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.062596+00', '\xe8b101c1356d18c30a00cbcf431150a9d1c75a94baa50c3e3b697c08923ead19');
INSERT INTO public.events VALUES ('show-tour', 37, '0eb01a1a-0a4d-4494-8f1e-6235a190d3ee', 'SeatsHeld.v2', '{"order_id":"tour.5f38b149","seat_ids":["C-1-2"],"fan_id":"beba3363-051b-4cf7-bdd7-bd783f4308f6","items":[{"seat_id":"C-1-2","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T12:56:46.063332Z"}', '{"actor":"fan:beba3363-051b-4cf7-bdd7-bd783f4308f6"}', '2027-01-02 12:46:46.063332+00', '\xa65d93d3c2eb7761942d92d1e548d0c8e2e6515c2d2d0caed5684e4504cb67d6');
INSERT INTO public.events VALUES ('show-tour', 38, 'c97b2e62-8136-41e4-8e59-c50dfd2c3144', 'HoldSuperseded.v1', '{"order_id":"tour.5f38b149","seat_ids":["C-1-2"],"by_order_id":"tour.0f499920"}', '{"actor":"fan:beba3363-051b-4cf7-bdd7-bd783f4308f6"}', '2027-01-02 12:46:46.064381+00', '\x1151585ca2cedf2933533190d1da9a34aaf89559f1b922da6819d7892e322046');
INSERT INTO public.events VALUES ('show-tour', 39, '6c288537-8b33-40b1-9faa-b12348d4c0e7', 'SeatsHeld.v2', '{"order_id":"tour.0f499920","seat_ids":["C-1-3"],"fan_id":"beba3363-051b-4cf7-bdd7-bd783f4308f6","items":[{"seat_id":"C-1-3","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T12:56:46.063332Z"}', '{"actor":"fan:beba3363-051b-4cf7-bdd7-bd783f4308f6"}', '2027-01-02 12:46:46.064381+00', '\x0b4bb4baa73ecb1d61e83a59f87efe80a0d9e3377f8ee228f3efcd0e520e60df');
INSERT INTO public.events VALUES ('show-tour', 40, '86065953-98c8-44f2-aad2-d2ee939c708f', 'HoldExtended.v1', '{"order_id":"tour.0f499920","seat_ids":["C-1-3"],"held_until":"2027-01-02T13:01:46.063332Z"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.065134+00', '\xc45fa02cd691dfa2ca3256c6d1395aaf160867d4713ad3db4804f1924b128e93');
INSERT INTO public.events VALUES ('show-tour', 41, '3bec3cbc-e120-4d37-881b-85d057555ddf', 'HoldsExtended.v1', '{"seconds":60,"outage":false}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.065688+00', '\x0b60d63c4c1974e1feb8a2c98f2bab7978c59348a0d14dc4fa9c51e82b727cee');
INSERT INTO public.events VALUES ('show-tour', 42, '0c96b70f-cdd4-41a6-b42c-2a6f0a52e042', 'HoldReleased.v1', '{"order_id":"tour.0f499920","seat_ids":["C-1-3"]}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.066327+00', '\x67c367bb0871183ccf17dbebf05d83ebd98a95f8cc5d850f24a130d8ca3588c4');
INSERT INTO public.events VALUES ('show-tour', 43, '9ebdae56-8764-4d97-891c-f74415c7f715', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","venue":"The other hall","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T11:46:36.936399Z","prices":{"Box":12000,"Gold":9500},"hold_seconds":1,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.066923+00', '\xc79cbcfb91cf246097e906b016f56830d09f3855414a4dfdb0103d2e07d34f76');
INSERT INTO public.events VALUES ('show-tour', 44, '487b4b87-6cfc-4ae9-9011-90aab3d9dfed', 'SeatsHeld.v2', '{"order_id":"tour.0c6e47b9","seat_ids":["C-1-4"],"fan_id":"eb09ebf0-4a0e-4fcf-93ad-e339a1cd02d0","items":[{"seat_id":"C-1-4","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T12:46:47.067604Z"}', '{"actor":"fan:eb09ebf0-4a0e-4fcf-93ad-e339a1cd02d0"}', '2027-01-02 12:46:46.067604+00', '\xf70803d7810d4404cde6ff70ac8c0caec91a5b3044518859b3b19e9cc92ea513');
INSERT INTO public.events VALUES ('show-tour', 45, '0821511f-6186-4113-bd49-b828a3963cca', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","venue":"The other hall","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T11:46:36.936399Z","prices":{"Box":12000,"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2027-01-02 12:46:46.068226+00', '\x2268213cc7f8993217d722dd6a1e62712af6bd54add2c397af0d376034d8a8c9');
INSERT INTO public.events VALUES ('show-tour', 46, '201dff83-222b-46f5-b7b9-81667545469a', 'HoldExpired.v1', '{"order_id":"tour.0c6e47b9","seat_ids":["C-1-4"]}', '{"actor":"system"}', '2027-01-02 12:46:47.068561+00', '\x74f46c3dfc4890e56e23715f768cc9cb898463493fdeb7b174bc615b601968fd');
INSERT INTO public.events VALUES ('show-tour', 47, '74687655-26a8-48fe-b166-614acab90e88', 'CouponCreated.v1', '{"coupon_id":"85cbf944-757e-44eb-b13e-56e25d32c3bd","amount_off":1000,"max_redemptions":5,"max_per_fan":1}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.080342+00', '\xb4060e2ca4f5ddf755232af33746b363ed3c877f159b83f193d8d7574e9fece1');
INSERT INTO public.events VALUES ('show-tour', 48, '5d3d60f4-f554-42d1-9455-d52b6074f5d2', 'SeatsHeld.v2', '{"order_id":"tour.8f17e550","seat_ids":["C-1-5","C-1-6"],"fan_id":"d24282bb-f024-4812-8259-72526ac62835","items":[{"seat_id":"C-1-5","face":9500,"discount":500,"total":9000},{"seat_id":"C-1-6","face":9500,"discount":500,"total":9000}],"amount":18000,"currency":"EUR","held_until":"2027-01-02T12:56:47.081576Z","coupon_id":"85cbf944-757e-44eb-b13e-56e25d32c3bd","discount":1000}', '{"actor":"fan:d24282bb-f024-4812-8259-72526ac62835"}', '2027-01-02 12:46:47.081576+00', '\xed2a1ac8542bbc640766fff7009c738a118ec71735628ff271d2c6deda51fda0');
INSERT INTO public.events VALUES ('show-tour', 49, 'c77e1f8c-ece7-459c-a350-25b671b3401e', 'PaymentStarted.v1', '{"order_id":"tour.8f17e550","seat_ids":["C-1-5","C-1-6"],"attempt_id":"tour.8f17e550.p1","amount":18000,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_declined","pay_until":"2027-01-02T13:01:47.081576Z"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.084262+00', '\xbab336c301a7a0e00a25a0422842f7f6e2d4ae60ee23d907575ba6f003339605');
INSERT INTO public.events VALUES ('show-tour', 50, '017034cf-e309-46f2-a4ac-f461a72fcf4f', 'PaymentFailed.v1', '{"order_id":"tour.8f17e550","seat_ids":["C-1-5","C-1-6"],"attempt_id":"tour.8f17e550.p1","reason":"declined","held_until":"2027-01-02T12:56:47.081576Z"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.088439+00', '\x448e2202182775d6402e021fbbfc182cc711820963ffd9f9afe09dd8842891bc');
INSERT INTO public.events VALUES ('show-tour', 51, '8e4dc0e8-a254-413a-89df-613bf4a133da', 'PaymentStarted.v1', '{"order_id":"tour.8f17e550","seat_ids":["C-1-5","C-1-6"],"attempt_id":"tour.8f17e550.p2","amount":18000,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T13:01:47.081576Z"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.090869+00', '\x5b2aea2aa6e3cd0cf60164c58d9446fc7755b23418340608c0225072d7536d4f');
INSERT INTO public.events VALUES ('show-tour', 52, '25b05e8d-09f7-440b-abea-b4070900e700', 'PaymentSucceeded.v1', '{"order_id":"tour.8f17e550","attempt_id":"tour.8f17e550.p2","amount":18000,"currency":"EUR","reference":"ch_MQ56OGJPSJ4G7XXLHMSLSAFOXY"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.097694+00', '\x7fd1e674e712deed3ba3226ddf43742482da8f668887133623de716a084d3d9e');
INSERT INTO public.events VALUES ('show-tour', 53, 'db9c7e01-f34b-48a5-a8d2-f962c2829ee7', 'TicketsIssued.v2', '{"order_id":"tour.8f17e550","seat_ids":["C-1-5","C-1-6"],"attempt_id":"tour.8f17e550.p2","fan_id":"d24282bb-f024-4812-8259-72526ac62835","tickets":[{"ticket_id":"tour.8f17e550.t1","holder_id":"d24282bb-f024-4812-8259-72526ac62835","seat_id":"C-1-5","face":9500,"discount":500,"total":9000},{"ticket_id":"tour.8f17e550.t2","holder_id":"d24282bb-f024-4812-8259-72526ac62835","seat_id":"C-1-6","face":9500,"discount":500,"total":9000}],"test":true,"receipt":3}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.097694+00', '\xc97d29e71592e3b5baa3a25c4e8a7da223939753281446a696b26910dcc6b6f4');
INSERT INTO public.events VALUES ('show-tour', 54, 'fde88741-d508-482e-8261-0ded2995a70a', 'TicketsVoided.v1', '{"order_id":"tour.8f17e550","seat_ids":["C-1-6"],"ticket_ids":["tour.8f17e550.t2"]}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.098542+00', '\xa2c03430ab79cd4b64830ddb395cabf785fffc8569cd6418ac5f7e2fdd101f3f');
INSERT INTO public.events VALUES ('show-tour', 55, 'c54efb2a-435b-48cd-9bc7-896d5d08b124', 'TicketsMoved.v2', '{"order_id":"tour.8f17e550","seat_ids":["C-1-7"],"attempt_id":"tour.8f17e550.p2","fan_id":"d24282bb-f024-4812-8259-72526ac62835","tickets":[{"ticket_id":"tour.8f17e550.t3","holder_id":"d24282bb-f024-4812-8259-72526ac62835","seat_id":"C-1-7","face":9500,"discount":500,"total":9000,"replaces":"tour.8f17e550.t2"}],"test":true}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.098542+00', '\x91b7b88758ee569e56e7353a7b7088993e264fb5a8bdd67adf62307a45088026');
INSERT INTO public.events VALUES ('show-tour', 80, 'ee3163e1-fdc1-4352-b170-245b4668d20b', 'RefundReleased.v1', '{"order_id":"tour.683c018f","refund_id":"tour.683c018f.r1","amount":9500,"currency":"EUR","try":2}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.147968+00', '\x23442f3cd6aa4005ae58dbcd62e2b6709babb08e4c1ce2d6139aa330a71285d9');
INSERT INTO public.events VALUES ('show-tour', 56, '91f60a55-1453-4e36-9c8a-e5cf552ad8e5', 'TicketsReissued.v2', '{"order_id":"tour.8f17e550","seat_ids":["C-1-5","C-1-7"],"attempt_id":"tour.8f17e550.p2","fan_id":"d24282bb-f024-4812-8259-72526ac62835","tickets":[{"ticket_id":"tour.8f17e550.t4","holder_id":"d24282bb-f024-4812-8259-72526ac62835","seat_id":"C-1-5","face":9500,"discount":500,"total":9000,"replaces":"tour.8f17e550.t1"},{"ticket_id":"tour.8f17e550.t5","holder_id":"d24282bb-f024-4812-8259-72526ac62835","seat_id":"C-1-7","face":9500,"discount":500,"total":9000,"replaces":"tour.8f17e550.t3"}],"test":true}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.099331+00', '\x8dc7762f2a1dd1233a21184c6a95537fe601e2cd4c54d74788de81d6d6bb9fa5');
INSERT INTO public.events VALUES ('show-tour', 57, '9d7afafe-2c91-447c-8825-206fd1b4e198', 'RefundOrdered.v2', '{"order_id":"tour.8f17e550","seat_ids":["C-1-7"],"refund_id":"tour.8f17e550.r1","attempt_id":"tour.8f17e550.p2","fan_id":"d24282bb-f024-4812-8259-72526ac62835","ticket_ids":["tour.8f17e550.t5"],"amount":9000,"currency":"EUR","closes":false,"cause":"staff","credit_note":1}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.100411+00', '\xd4ceeefb8f8bbf00666359ef320b67a74bcd3651f1824cf48eb065711045ae88');
INSERT INTO public.events VALUES ('show-tour', 58, 'abf1a247-d376-4262-bcfe-e00a884e8eea', 'RefundSubmitted.v1', '{"order_id":"tour.8f17e550","refund_id":"tour.8f17e550.r1","reference":"re_failed"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.101341+00', '\x7c9e2a76dd62b3af2abb81c50209bdfa5a042e3d658a02f0928f731455ff8262');
INSERT INTO public.events VALUES ('show-tour', 59, '896beb90-15f5-4152-b8cf-ec7f2858df99', 'RefundFailed.v1', '{"order_id":"tour.8f17e550","refund_id":"tour.8f17e550.r1","amount":9000,"reference":"re_failed"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.104928+00', '\x864061b9247213e1cdba76258293115bd2af362fb73816b7f0c1afb763bc23e1');
INSERT INTO public.events VALUES ('show-tour', 60, '75f405c8-c14e-434a-8246-580ab114e757', 'RefundRetried.v1', '{"order_id":"tour.8f17e550","refund_id":"tour.8f17e550.r1","try":2}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.10831+00', '\x7cad643d9242a902969c887b6f8066b723b3a59252fc70663b3cd444753ef139');
INSERT INTO public.events VALUES ('show-tour', 61, 'f8814add-e1e4-46d7-93fb-9042f2e25870', 'RefundSettled.v1', '{"order_id":"tour.8f17e550","refund_id":"tour.8f17e550.r1","amount":9000,"reference":"re_44KP7RF6VFWB2RZHRNPSX6B6B5"}', '{"actor":"system"}', '2027-01-02 12:46:47.112238+00', '\x991e7f98c003bb688872feb6b04049d701209ea998094fa3ef4e6d9dcd481ea2');
INSERT INTO public.events VALUES ('show-tour', 62, 'a1fe493e-84c6-4a58-ba74-52726672988b', 'SeatsHeld.v2', '{"order_id":"tour.d66bb52f","seat_ids":["C-1-8"],"fan_id":"4a35476c-8c21-4f4d-8b86-f22f8db84832","items":[{"seat_id":"C-1-8","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T12:56:47.115671Z"}', '{"actor":"fan:4a35476c-8c21-4f4d-8b86-f22f8db84832"}', '2027-01-02 12:46:47.115671+00', '\xb29b9d7c564bac0c5c87bf9e1058bd4c980f9615b756e5b3f8cd68474c632c75');
INSERT INTO public.events VALUES ('show-tour', 63, 'a42a3ac1-af67-450e-b994-c16e2d7f0947', 'PaymentStarted.v1', '{"order_id":"tour.d66bb52f","seat_ids":["C-1-8"],"attempt_id":"tour.d66bb52f.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_redirect","pay_until":"2027-01-02T13:01:47.115671Z"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.116347+00', '\xb6d5d46e59f1a885159ea0c9d7de5b8d1435b340d81e96146665eba2eafb946a');
INSERT INTO public.events VALUES ('show-tour', 64, 'fb1caac5-37d9-4765-8a24-6dfd91e32646', 'PaymentOpened.v1', '{"order_id":"tour.d66bb52f","attempt_id":"tour.d66bb52f.p1","reference":"ch_BYY5PPZYPSNEKUNC3Q2P2Z3TZY"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.117432+00', '\xc0e798e9a04052aa9fa1504e6ddaae0a0fe45d3552347d887793eeb074d423b9');
INSERT INTO public.events VALUES ('show-tour', 65, 'b4377de5-aba0-48ed-ade1-8312d6108b33', 'PaymentFailed.v1', '{"order_id":"tour.d66bb52f","seat_ids":["C-1-8"],"attempt_id":"tour.d66bb52f.p1","reason":"abandoned","held_until":"2027-01-02T12:56:47.115671Z"}', '{"actor":"fan:4a35476c-8c21-4f4d-8b86-f22f8db84832"}', '2027-01-02 12:46:47.118848+00', '\xccd4cee35f5783419fa49001791a2ac77eae7ba3932577a494fbdcb0095b8334');
INSERT INTO public.events VALUES ('show-tour', 66, '3064c1f7-bbff-477e-a1ef-946f4d474aae', 'SeatsHeld.v2', '{"order_id":"tour.eebb5f3c","seat_ids":["C-1-9"],"fan_id":"670fae9e-fef1-42b4-8b19-f0f0931fa3d5","items":[{"seat_id":"C-1-9","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T12:56:47.120441Z"}', '{"actor":"fan:670fae9e-fef1-42b4-8b19-f0f0931fa3d5"}', '2027-01-02 12:46:47.120441+00', '\xe59bcf301d73d7ff2b24de1fa2ebd3d0238d331cfed4d02420f320d36a8c3107');
INSERT INTO public.events VALUES ('show-tour', 67, '18ad0021-e8f3-4e4e-a0b9-0abe8f555456', 'PaymentStarted.v1', '{"order_id":"tour.eebb5f3c","seat_ids":["C-1-9"],"attempt_id":"tour.eebb5f3c.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_timeout","pay_until":"2027-01-02T13:01:47.120441Z"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.121057+00', '\x24ffc32c5e2ffd050578538577427fa731c9aefe3fd22566ba1319314c32b243');
INSERT INTO public.events VALUES ('show-tour', 68, '5ee5a144-5fa3-4c6b-87fb-05f81621a8c1', 'OrderCancelled.v1', '{"order_id":"tour.eebb5f3c","seat_ids":["C-1-9"]}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.122724+00', '\xb9e04a85d6b82a0f20e5bec83aadd95e553bd5c9fe23479ae5fd2a541b7eb556');
INSERT INTO public.events VALUES ('show-tour', 69, '801384a3-29fc-4219-a3e5-ba448e5c9a03', 'PaymentSucceeded.v1', '{"order_id":"tour.eebb5f3c","attempt_id":"tour.eebb5f3c.p1","amount":9500,"currency":"EUR","reference":"ch_CQ24C74CZUGNVUXLQX62KZXXVP"}', '{"actor":"system"}', '2027-01-02 12:46:47.127223+00', '\xb0f973c54b61df3b4777bcff7f1f0f129e773d66ce2598baf16361f854a07208');
INSERT INTO public.events VALUES ('show-tour', 70, 'a06adbc9-cbb8-4f00-b815-bcb4b2febeca', 'PaymentHeldForReview.v1', '{"order_id":"tour.eebb5f3c","seat_ids":[],"attempt_id":"tour.eebb5f3c.p1","reason":"lost_seats"}', '{"actor":"system"}', '2027-01-02 12:46:47.127223+00', '\x47bb0388b5d37396b6d40b8a9ec0256d526cccde5716f31c237714607240be19');
INSERT INTO public.events VALUES ('show-tour', 71, '3a70c5b6-c42d-496d-9f8f-992ffbad9b2d', 'TicketsIssued.v2', '{"order_id":"tour.eebb5f3c","seat_ids":["C-1-10"],"attempt_id":"tour.eebb5f3c.p1","fan_id":"670fae9e-fef1-42b4-8b19-f0f0931fa3d5","tickets":[{"ticket_id":"tour.eebb5f3c.t1","holder_id":"670fae9e-fef1-42b4-8b19-f0f0931fa3d5","seat_id":"C-1-10","face":9500,"total":9500}],"test":true,"attached":true,"receipt":4}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.131023+00', '\xbc0a9cfa4908198e479750b76664ffa06569fdf378e2715c682fdfbff279e0ae');
INSERT INTO public.events VALUES ('show-tour', 72, '1446a176-2ea5-4749-9d06-a0d9238ed607', 'SeatsHeld.v2', '{"order_id":"tour.683c018f","seat_ids":["C-1-11"],"fan_id":"285cc85f-1802-44fb-8cd2-4f48eb8eb37d","items":[{"seat_id":"C-1-11","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T12:56:47.136332Z"}', '{"actor":"fan:285cc85f-1802-44fb-8cd2-4f48eb8eb37d"}', '2027-01-02 12:46:47.136332+00', '\xb5b486333b25a4f620660a91d02a44932ae426f83eb38e696a26b0370e66d1ad');
INSERT INTO public.events VALUES ('show-tour', 73, 'd8ad6bb7-899c-44df-9388-6124ec907940', 'PaymentStarted.v1', '{"order_id":"tour.683c018f","seat_ids":["C-1-11"],"attempt_id":"tour.683c018f.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T13:01:47.136332Z"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.137188+00', '\xfac30c2be6532653a09fb519b25274ee314b36295ac9d0dacdb7d21a05a20f3b');
INSERT INTO public.events VALUES ('show-tour', 74, '040317ce-1a6b-4bdc-bc18-863f5a9aa4dc', 'PaymentSucceeded.v1', '{"order_id":"tour.683c018f","attempt_id":"tour.683c018f.p1","amount":9500,"currency":"EUR","reference":"ch_OIPTAESDW6QVILZV3XB2EI357M"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.139789+00', '\x027a009bf4175b4ec7bd1d63b05bd8795bbb2065f7cd67cbdf302658f9022954');
INSERT INTO public.events VALUES ('show-tour', 75, 'a914287b-9c70-4452-b81b-298282aec879', 'TicketsIssued.v2', '{"order_id":"tour.683c018f","seat_ids":["C-1-11"],"attempt_id":"tour.683c018f.p1","fan_id":"285cc85f-1802-44fb-8cd2-4f48eb8eb37d","tickets":[{"ticket_id":"tour.683c018f.t1","holder_id":"285cc85f-1802-44fb-8cd2-4f48eb8eb37d","seat_id":"C-1-11","face":9500,"total":9500}],"test":true,"receipt":5}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.139789+00', '\x2c9d05bd472c4dc4c66f59aecb0ce88a94a2ebf163a7cd1d46145d314b0c5118');
INSERT INTO public.events VALUES ('show-tour', 76, '7a51a118-1184-43ca-aef4-474163709b89', 'DisputeOpened.v1', '{"order_id":"tour.683c018f","attempt_id":"tour.683c018f.p1","dispute_id":"dp_1","amount":9500,"currency":"EUR","reason":"fraudulent"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.141381+00', '\x64a0c12ff57ef19d20b5a5b169cd53de9cd722674c977000dd04f42c2eddb30f');
INSERT INTO public.events VALUES ('show-tour', 77, 'c2136a7d-62dd-4de8-8b39-5cc138244b28', 'RefundOrdered.v2', '{"order_id":"tour.683c018f","seat_ids":["C-1-11"],"refund_id":"tour.683c018f.r1","attempt_id":"tour.683c018f.p1","fan_id":"285cc85f-1802-44fb-8cd2-4f48eb8eb37d","ticket_ids":["tour.683c018f.t1"],"amount":9500,"currency":"EUR","closes":true,"cause":"staff","credit_note":2}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.142347+00', '\xe73dc8195948648de733d7e02ab982c357c879c103da408a60b0f17aa74080c4');
INSERT INTO public.events VALUES ('show-tour', 78, 'c0a9c635-d66a-48d4-b711-e22f08fe4fc4', 'RefundWithheld.v1', '{"order_id":"tour.683c018f","refund_id":"tour.683c018f.r1","amount":9500,"currency":"EUR"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.142347+00', '\x2882d20426e1eaccf81aa95d5784c3c219d87b64dccea8179da8b9796b7b9058');
INSERT INTO public.events VALUES ('show-tour', 81, '57d5165b-dd5e-40a0-8963-87626c34e56a', 'RefundFailed.v1', '{"order_id":"tour.683c018f","refund_id":"tour.683c018f.r1","amount":9500,"reference":"re_declined"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.152154+00', '\xac9c3fd1adb4e348878cc9b17cd24c7834a287477b57bea9a5c2d27cd25f38e0');
INSERT INTO public.events VALUES ('show-tour', 82, 'a5946136-7a41-4631-8f9d-96d8eb4f30bf', 'RefundExplained.v1', '{"order_id":"tour.683c018f","refund_id":"tour.683c018f.r1","reason":"declined"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.152154+00', '\x87e1c6cc574eab079c8b8ba37846c9fc4c8d396071817695482af98d31fb3f00');
INSERT INTO public.events VALUES ('show-tour', 83, '5d212064-71b0-48d2-8c1b-da5783605139', 'RefundSplit.v1', '{"order_id":"tour.683c018f","refund_id":"tour.683c018f.r1","part_id":"tour.683c018f.r2","amount":1000}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.156472+00', '\xb64f41b304512f10bd1183418713d335ba64f202bb998f2fb0e96441f329797c');
INSERT INTO public.events VALUES ('show-tour', 84, '36859459-1db5-4bfd-abed-99598422c849', 'RefundSettled.v1', '{"order_id":"tour.683c018f","refund_id":"tour.683c018f.r2","amount":1000,"reference":"re_PUGDHCCLYBO3YWYDOX2GI76NNW"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.156472+00', '\x2c033f83404076f870f0d46300c5b911ee50adaf8b686130440c55e6c1448a3f');
INSERT INTO public.events VALUES ('show-tour', 85, '54ac2d9f-b4b0-499d-9a8a-169bbb77f207', 'RefundSettled.v1', '{"order_id":"tour.683c018f","refund_id":"tour.683c018f.r1","amount":8500,"outside":true}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.157426+00', '\xeeaa8bbf787afddc64b6a04f0e07dbfa4d7cc525f9c9503c6dfc312f2d9179cd');
INSERT INTO public.events VALUES ('show-tour', 86, '1cf46191-b90c-406c-af9b-a78bf27a0aa2', 'TariffSet.v1', '{"tariff":1,"ticket_types":[{"id":"child","name":"Child, under 14","prices":{"Gold":4500},"max_per_order":3}],"fee":{"amount":150,"percent":10},"tax":{"name":"VAT","percent":20,"included":true},"seller":{"name":"The Hall Ltd","address":"1 High Street","tax_id":"GB123456789"}}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.158825+00', '\x27e44fe20b77d0b5869d312ecc1c28b17ed24fcb5d504a87329e86d7bb4fa342');
INSERT INTO public.events VALUES ('show-tour', 87, '2c868e22-9fbb-4683-92c2-a834f6272d65', 'CouponCreated.v1', '{"coupon_id":"fe8d6675-7b97-4729-82c7-6ad94c521473","percent_off":10,"max_redemptions":5,"max_per_fan":1}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.15974+00', '\x862f38ff529d77eac3359148aa0ff9ef3142698ba9f9f58d525562160c70fc53');
INSERT INTO public.events VALUES ('show-tour', 88, 'cb101ace-0917-498f-9002-e9a4dff0f907', 'CouponLimited.v1', '{"coupon_id":"fe8d6675-7b97-4729-82c7-6ad94c521473","categories":["Gold"],"max_seats":1}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.15974+00', '\x8cd05e8713ed6cf6ff9bcea533b51bced5f17a4e2ea169f1ae2bcf662b7feb3c');
INSERT INTO public.events VALUES ('show-tour', 89, '3378ed0b-0700-4bc7-ae6c-9af766d24e43', 'SeatsHeld.v2', '{"order_id":"tour.f6d7000d","seat_ids":["C-1-12","C-1-13","C-1-14"],"fan_id":"a30073ce-feb3-4991-a64b-73a7ed95f75f","items":[{"seat_id":"C-1-12","face":9500,"discount":950,"fee":1005,"tax":1593,"total":9555,"tariff":1},{"seat_id":"C-1-13","face":9500,"fee":1100,"tax":1767,"total":10600,"tariff":1,"outside_coupon":true},{"seat_id":"C-1-14","face":9500,"fee":1100,"tax":1767,"total":10600,"tariff":1,"outside_coupon":true}],"amount":30755,"currency":"EUR","held_until":"2027-01-02T12:56:47.161035Z","coupon_id":"fe8d6675-7b97-4729-82c7-6ad94c521473","discount":950}', '{"actor":"fan:a30073ce-feb3-4991-a64b-73a7ed95f75f"}', '2027-01-02 12:46:47.161035+00', '\x5049467f54c1a96463566e54f18081b92b4090f4916d222e8fbd12bc85390e8a');
INSERT INTO public.events VALUES ('show-tour', 90, '2ea56bc2-f9ed-4d8c-b465-9c88b2e34341', 'CouponLimited.v1', '{"coupon_id":"fe8d6675-7b97-4729-82c7-6ad94c521473","ends_at":"2027-01-02T12:46:47.166835Z","categories":["Gold"],"max_seats":1}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.166969+00', '\xec17b1c7598b30c6995106e238795bc69c376248c5157ba5ade96c8edc386c0f');
INSERT INTO public.events VALUES ('show-tour', 91, 'ac2feef5-8164-4a61-95ea-e390aa611b48', 'TariffSet.v1', '{"tariff":2,"ticket_types":[{"id":"child","name":"Child, under 14","prices":{"Gold":4500},"max_per_order":3}],"fee":{"amount":150,"percent":10},"tax":{"name":"Sales tax","percent":8.875},"seller":{"name":"The Hall Ltd","address":"1 High Street","tax_id":"GB123456789"}}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.167659+00', '\x9dd96af7bb351e144c7a8f38759ead52b08b3b65c7cf46dae1632a6dd2100347');
INSERT INTO public.events VALUES ('show-tour', 92, 'd9caff29-8c36-4a80-996c-2383b1269dc7', 'TicketTypesChosen.v1', '{"order_id":"tour.f6d7000d","seat_ids":["C-1-12","C-1-13","C-1-14"],"items":[{"seat_id":"C-1-12","face":9500,"discount":950,"fee":1005,"tax":1593,"total":9555,"tariff":1},{"seat_id":"C-1-13","face":9500,"fee":1100,"tax":1767,"total":10600,"tariff":1,"outside_coupon":true},{"seat_id":"C-1-14","ticket_type":"child","ticket_type_name":"Child, under 14","face":4500,"fee":600,"tax":453,"total":5553,"tariff":2,"outside_coupon":true}],"amount":25708,"discount":950,"held_until":"2027-01-02T12:56:47.161035Z"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.16838+00', '\xa27aba60f84523646fa3a7cc0a56f692de27f110af08a2ddee6a1a91d53ded41');
INSERT INTO public.events VALUES ('show-tour', 93, '130b2497-5c03-4b9d-80f8-61e4006866ff', 'PaymentStarted.v1', '{"order_id":"tour.f6d7000d","seat_ids":["C-1-12","C-1-13","C-1-14"],"attempt_id":"tour.f6d7000d.p1","amount":25708,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T13:01:47.161035Z"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.169963+00', '\xdd7e119b449a7f908de71c1e0d4badae3cc06f4edaf7e1043c496d90df411009');
INSERT INTO public.events VALUES ('show-tour', 94, 'c3316e82-1ea5-44cc-bbf9-89e6f46a1c42', 'PaymentSucceeded.v1', '{"order_id":"tour.f6d7000d","attempt_id":"tour.f6d7000d.p1","amount":25708,"currency":"EUR","reference":"ch_HZ67Q6AGSOW3FHF2OLFXUEDJH3"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.171976+00', '\x6250c91c6943bb157b2e1464cc0195a63c16d2f57ca5c6c0983694010fcf4a68');
INSERT INTO public.events VALUES ('show-tour', 95, '580a796e-6c53-4ad1-b128-29fb3d4ad888', 'TicketsIssued.v2', '{"order_id":"tour.f6d7000d","seat_ids":["C-1-12","C-1-13","C-1-14"],"attempt_id":"tour.f6d7000d.p1","fan_id":"a30073ce-feb3-4991-a64b-73a7ed95f75f","tickets":[{"ticket_id":"tour.f6d7000d.t1","holder_id":"a30073ce-feb3-4991-a64b-73a7ed95f75f","seat_id":"C-1-12","face":9500,"discount":950,"fee":1005,"tax":1593,"total":9555,"tariff":1},{"ticket_id":"tour.f6d7000d.t2","holder_id":"a30073ce-feb3-4991-a64b-73a7ed95f75f","seat_id":"C-1-13","face":9500,"fee":1100,"tax":1767,"total":10600,"tariff":1,"outside_coupon":true},{"ticket_id":"tour.f6d7000d.t3","holder_id":"a30073ce-feb3-4991-a64b-73a7ed95f75f","seat_id":"C-1-14","ticket_type":"child","ticket_type_name":"Child, under 14","face":4500,"fee":600,"tax":453,"total":5553,"tariff":2,"outside_coupon":true}],"test":true,"receipt":6}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.171976+00', '\x02061d8a71eaf48e1fe32c0b83854213dba536d0558c442cc0d41bd2e00993d0');
INSERT INTO public.events VALUES ('show-tour', 96, '71b9c538-1648-4895-97ed-215f6600b9b1', 'TicketsVoided.v1', '{"order_id":"tour.f6d7000d","seat_ids":["C-1-13"],"ticket_ids":["tour.f6d7000d.t2"]}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.174461+00', '\x5cd5a961e6a2af2b29f75ab4972e7baafcd0000422d6ae37a1bf71d4c44b834a');
INSERT INTO public.events VALUES ('show-tour', 97, 'aef5d432-9168-4f78-9e7b-20327ca28c5a', 'TicketsMoved.v2', '{"order_id":"tour.f6d7000d","seat_ids":["C-1-13"],"attempt_id":"tour.f6d7000d.p1","fan_id":"a30073ce-feb3-4991-a64b-73a7ed95f75f","tickets":[{"ticket_id":"tour.f6d7000d.t4","holder_id":"a30073ce-feb3-4991-a64b-73a7ed95f75f","seat_id":"C-1-13","ticket_type":"child","ticket_type_name":"Child, under 14","face":4500,"fee":600,"tax":850,"total":5100,"tariff":1,"outside_coupon":true,"replaces":"tour.f6d7000d.t2"}],"test":true}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.174461+00', '\x2090a4039236aa76a288a06c1f8925fae2668c859fb9967ffb98a938542d1876');
INSERT INTO public.events VALUES ('show-tour', 98, '2dd8f5c6-7f2a-4c98-9a2f-065cf99a87f4', 'RefundOrdered.v2', '{"order_id":"tour.f6d7000d","seat_ids":[],"refund_id":"tour.f6d7000d.r1","attempt_id":"tour.f6d7000d.p1","fan_id":"a30073ce-feb3-4991-a64b-73a7ed95f75f","ticket_ids":[],"amount":5500,"currency":"EUR","closes":false,"cause":"cheaper_seats","credit_note":3}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.174461+00', '\x5235d9d5a4a816b69dd648c01599487e7e25d18b21f95ead87fe6667f8b9aad9');
INSERT INTO public.events VALUES ('show-tour', 99, '3e0d3b5b-63e5-422b-9a87-0a90400369b8', 'RefundOrdered.v2', '{"order_id":"tour.f6d7000d","seat_ids":[],"refund_id":"tour.f6d7000d.r2","attempt_id":"tour.f6d7000d.p1","fan_id":"a30073ce-feb3-4991-a64b-73a7ed95f75f","ticket_ids":[],"amount":500,"currency":"EUR","closes":false,"cause":"goodwill","credit_note":4}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.175266+00', '\xd8571a71eb24e218da7849e726c73fb4c77af2ac071b68394df48624daea26b0');
INSERT INTO public.events VALUES ('door-called-off', 1, 'cab0e65f-673f-484b-8030-07cbc1d6eedb', 'FanEntered.v1', '{"scan_digest":"_S85SFUFcT03KEHsY2vi","ticket_id":"called-off.8d130875.t1","seat_id":"C-1-18","gate":"North","show_version":7}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.230196+00', '\xd72d125ba2de122a7dc8c77c60a9169e9555e926ea7a33be6ab2ad7f756137ee');
INSERT INTO public.events VALUES ('show-tour', 100, '37636900-08e4-4d04-bcc4-6e71a8545e52', 'RefundOrdered.v2', '{"order_id":"tour.f6d7000d","seat_ids":["C-1-14"],"refund_id":"tour.f6d7000d.r3","attempt_id":"tour.f6d7000d.p1","fan_id":"a30073ce-feb3-4991-a64b-73a7ed95f75f","ticket_ids":["tour.f6d7000d.t3"],"amount":4400,"currency":"EUR","closes":false,"cause":"staff","fee_kept":653,"credit_note":5}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.178535+00', '\xd55a5b6fdbc4705d6265ac42be85fdb73825b4f8a40a4d00e632cf70457604cb');
INSERT INTO public.events VALUES ('show-tour', 101, '990e0dfa-eee9-47dd-a135-b6424b8409a1', 'RefundSettled.v1', '{"order_id":"tour.f6d7000d","refund_id":"tour.f6d7000d.r1","amount":5500,"reference":"re_PRYRF6NGH6PVGE3AXX26HEHMYQ"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.183097+00', '\xc4f442ec96c9aad9b2e6a35ba4ef036acf2512c61845b05b8619f252f5520cd3');
INSERT INTO public.events VALUES ('show-tour', 102, 'd989422f-74a0-4a50-8330-98df185a256e', 'RefundSettled.v1', '{"order_id":"tour.f6d7000d","refund_id":"tour.f6d7000d.r2","amount":500,"reference":"re_JI3YZCQZILMHBN6OCGQBGWCOVJ"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.185614+00', '\xc2f60f4e3273f8e338d120908800a72997800b3dbcaa26ea8aa8685616cf9f0a');
INSERT INTO public.events VALUES ('show-tour', 103, '9d0b989b-05d0-4e00-8be1-3795b1edec22', 'RefundSettled.v1', '{"order_id":"tour.f6d7000d","refund_id":"tour.f6d7000d.r3","amount":4400,"reference":"re_BFTWA436CSVHSDHMLUU2I7KE75"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.188995+00', '\x18da6d467986c5bd370d7e519869aaf8a936041d0db19a547d78a79048580929');
INSERT INTO public.events VALUES ('show-tour', 104, 'f5821caa-d2fa-4bf3-8b0e-a77eac8bcc4d', 'AfterSaleSet.v1', '{"refunds_until":"2027-01-02T13:46:47.190218Z"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.190443+00', '\x76de5012dc2f04d5cb0e723ff4b2a2ffc8e132a3360fb9acc287e53639443dc2');
INSERT INTO public.events VALUES ('show-tour', 105, 'c5d268ae-17d2-4d58-8090-7425f3843794', 'SeatsHeld.v2', '{"order_id":"tour.b10a101f","seat_ids":["C-1-17","C-1-18"],"fan_id":"dcce05ea-019d-4f4b-83e4-4b2c95c19ba0","items":[{"seat_id":"C-1-17","face":9500,"fee":1100,"tax":941,"total":11541,"tariff":2},{"seat_id":"C-1-18","face":9500,"fee":1100,"tax":941,"total":11541,"tariff":2}],"amount":23082,"currency":"EUR","held_until":"2027-01-02T12:56:47.192424Z"}', '{"actor":"fan:dcce05ea-019d-4f4b-83e4-4b2c95c19ba0"}', '2027-01-02 12:46:47.192424+00', '\xed915ea4bef8659e5f2d91953bf0b708038ad49a055b56b65440d2f81c2c8740');
INSERT INTO public.events VALUES ('show-tour', 106, '280eb585-75eb-40da-8136-e2915a907b40', 'PaymentStarted.v1', '{"order_id":"tour.b10a101f","seat_ids":["C-1-17","C-1-18"],"attempt_id":"tour.b10a101f.p1","amount":23082,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T13:01:47.192424Z"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.199092+00', '\x7a24585f853663d15a49a9687b7ee9877f4025c44deed1dc228295ae5fa73294');
INSERT INTO public.events VALUES ('show-tour', 107, 'bce7b190-903c-430f-8142-c78a68439277', 'PaymentSucceeded.v1', '{"order_id":"tour.b10a101f","attempt_id":"tour.b10a101f.p1","amount":23082,"currency":"EUR","reference":"ch_LHIXC326VWWEGVFSJGGMDJIV2H"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.202025+00', '\xcfcbe7888a9e8bc8c446fe14ee1c7364456c77128bfa8bb11cf96e8ad4d49189');
INSERT INTO public.events VALUES ('show-tour', 108, 'e2606d62-7b38-4f29-8132-22d16cd43f2b', 'TicketsIssued.v2', '{"order_id":"tour.b10a101f","seat_ids":["C-1-17","C-1-18"],"attempt_id":"tour.b10a101f.p1","fan_id":"dcce05ea-019d-4f4b-83e4-4b2c95c19ba0","tickets":[{"ticket_id":"tour.b10a101f.t1","holder_id":"dcce05ea-019d-4f4b-83e4-4b2c95c19ba0","seat_id":"C-1-17","face":9500,"fee":1100,"tax":941,"total":11541,"tariff":2},{"ticket_id":"tour.b10a101f.t2","holder_id":"dcce05ea-019d-4f4b-83e4-4b2c95c19ba0","seat_id":"C-1-18","face":9500,"fee":1100,"tax":941,"total":11541,"tariff":2}],"test":true,"receipt":7}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.202025+00', '\x6578fa8bbd9d1fb99f6affc986e0feacd3edda201261e492a0cab4cfa1fbb316');
INSERT INTO public.events VALUES ('show-tour', 109, '4c648f1f-78fd-471f-9933-7d313f2cf11f', 'TransferOffered.v1', '{"order_id":"tour.b10a101f","seat_ids":["C-1-17"],"transfer_id":"tour.b10a101f.x1","ticket_id":"tour.b10a101f.t1","from_fan_id":"dcce05ea-019d-4f4b-83e4-4b2c95c19ba0","to_fan_id":"5b2b6927-a174-4f13-9a26-272d31842da6"}', '{"actor":"fan:dcce05ea-019d-4f4b-83e4-4b2c95c19ba0"}', '2027-01-02 12:46:47.202798+00', '\x2130694dd5423f308d9c20cc9060701e3f91b41a479c86f705454321cee8a7e1');
INSERT INTO public.events VALUES ('show-tour', 110, 'f8dcca86-b3aa-472e-bc8f-6bc1a5d869ab', 'TransferEnded.v1', '{"order_id":"tour.b10a101f","seat_ids":["C-1-17"],"transfer_id":"tour.b10a101f.x1","reason":"declined"}', '{"actor":"fan:5b2b6927-a174-4f13-9a26-272d31842da6"}', '2027-01-02 12:46:47.206835+00', '\xcb8aa1758d8281cadc754fc564cce789ef511829fc8443abbcb8bd3b2a67a006');
INSERT INTO public.events VALUES ('show-tour', 111, 'c7388fcb-f3f3-4f26-a517-36a429369b76', 'TransferOffered.v1', '{"order_id":"tour.b10a101f","seat_ids":["C-1-17"],"transfer_id":"tour.b10a101f.x2","ticket_id":"tour.b10a101f.t1","from_fan_id":"dcce05ea-019d-4f4b-83e4-4b2c95c19ba0","to_fan_id":"5b2b6927-a174-4f13-9a26-272d31842da6"}', '{"actor":"fan:dcce05ea-019d-4f4b-83e4-4b2c95c19ba0"}', '2027-01-02 12:46:47.208837+00', '\x28e1e78f7fc6b1acc0bebe7519110a5150db353bd8b266fd8d6abad64575237c');
INSERT INTO public.events VALUES ('show-tour', 112, 'd394e32b-7285-4a28-ae4f-1d060781cee3', 'TransferAccepted.v1', '{"order_id":"tour.b10a101f","seat_ids":["C-1-17"],"attempt_id":"tour.b10a101f.p1","fan_id":"dcce05ea-019d-4f4b-83e4-4b2c95c19ba0","tickets":[{"ticket_id":"tour.b10a101f.t3","holder_id":"5b2b6927-a174-4f13-9a26-272d31842da6","seat_id":"C-1-17","face":9500,"fee":1100,"tax":941,"total":11541,"tariff":2,"replaces":"tour.b10a101f.t1"}],"test":true,"transfer_id":"tour.b10a101f.x2"}', '{"actor":"fan:5b2b6927-a174-4f13-9a26-272d31842da6"}', '2027-01-02 12:46:47.211449+00', '\xf0bcfc59e115daf67cb8e0fff8ca97db22a2ad2a3cda3c6f2ad3eb479978dd90');
INSERT INTO public.events VALUES ('show-tour', 113, '86d7f667-cb48-4cf9-af21-6613891d9f58', 'TransferOffered.v1', '{"order_id":"tour.b10a101f","seat_ids":["C-1-18"],"transfer_id":"tour.b10a101f.x3","ticket_id":"tour.b10a101f.t2","from_fan_id":"dcce05ea-019d-4f4b-83e4-4b2c95c19ba0","to_fan_id":"5b2b6927-a174-4f13-9a26-272d31842da6"}', '{"actor":"fan:dcce05ea-019d-4f4b-83e4-4b2c95c19ba0"}', '2027-01-02 12:46:47.212516+00', '\x74d7178789f77e4bd4e8503d6a907a8ef7ff68c933cecbb961ddb90192efb9f5');
INSERT INTO public.events VALUES ('show-tour', 114, 'e9a24901-f356-4ca3-904c-4134f8e39985', 'TransferEnded.v1', '{"order_id":"tour.b10a101f","seat_ids":["C-1-18"],"transfer_id":"tour.b10a101f.x3","reason":"overtaken"}', '{"actor":"fan:dcce05ea-019d-4f4b-83e4-4b2c95c19ba0"}', '2027-01-02 12:46:47.216621+00', '\x718d866c20274b9ece6a0f35b9b8e6bce7556dfed2b85a915032df90cb96b29b');
INSERT INTO public.events VALUES ('show-tour', 115, 'cc88e977-8bd6-41f4-8ab2-59db98d3df32', 'RefundOrdered.v2', '{"order_id":"tour.b10a101f","seat_ids":["C-1-18"],"refund_id":"tour.b10a101f.r1","attempt_id":"tour.b10a101f.p1","fan_id":"dcce05ea-019d-4f4b-83e4-4b2c95c19ba0","ticket_ids":["tour.b10a101f.t2"],"amount":11541,"currency":"EUR","closes":false,"cause":"fan","credit_note":6}', '{"actor":"fan:dcce05ea-019d-4f4b-83e4-4b2c95c19ba0"}', '2027-01-02 12:46:47.216621+00', '\xa51781ff1ba51f5033381f9c673ce0bc8bf0b91b97fbf215a300434e8664f966');
INSERT INTO public.events VALUES ('show-tour', 116, '4955431a-9e6c-43dc-82b0-21d3d31fe739', 'RefundSettled.v1', '{"order_id":"tour.b10a101f","refund_id":"tour.b10a101f.r1","amount":11541,"reference":"re_NCMCLLU725R6H4OSJPTALQ3RK3"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.222004+00', '\x96307406f8c2d8970b3532a859a9f922d06b9d14f33039d0affed2301cc603b9');
INSERT INTO public.events VALUES ('show-called-off', 4, 'c7f3d98d-6e73-436b-8731-b7d9d65245e8', 'SeatsHeld.v2', '{"order_id":"called-off.8d130875","seat_ids":["C-1-18"],"fan_id":"6dc8d36d-d935-4691-8c0b-7a8f1ce72b91","items":[{"seat_id":"C-1-18","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T12:56:47.2236Z"}', '{"actor":"fan:6dc8d36d-d935-4691-8c0b-7a8f1ce72b91"}', '2027-01-02 12:46:47.2236+00', '\x6687787341f958c878a4ff4bec40feb78e08c829f34598da3f2968d6cb433ba8');
INSERT INTO public.events VALUES ('show-called-off', 5, '607ef852-57e9-4b0f-b7b4-da76dd5d0279', 'PaymentStarted.v1', '{"order_id":"called-off.8d130875","seat_ids":["C-1-18"],"attempt_id":"called-off.8d130875.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T13:01:47.2236Z"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.226742+00', '\x57e516e7d7096dfc9bb6303c3b58afb99e2dc6c1417c685f3fc3506a2d21acc8');
INSERT INTO public.events VALUES ('show-called-off', 6, '9cb89c06-ff73-480f-ac2e-2a4e7dda9820', 'PaymentSucceeded.v1', '{"order_id":"called-off.8d130875","attempt_id":"called-off.8d130875.p1","amount":9500,"currency":"EUR","reference":"ch_SPQR6SS7XSAUEM6MONWTF7E34V"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.228417+00', '\x8ac3e3a1401b5fae5281e5ad0a2465be0e1144cfe674660d43880098fc3c9c0f');
INSERT INTO public.events VALUES ('show-called-off', 7, '6b4e7901-0489-41f4-9caf-71803369dba7', 'TicketsIssued.v2', '{"order_id":"called-off.8d130875","seat_ids":["C-1-18"],"attempt_id":"called-off.8d130875.p1","fan_id":"6dc8d36d-d935-4691-8c0b-7a8f1ce72b91","tickets":[{"ticket_id":"called-off.8d130875.t1","holder_id":"6dc8d36d-d935-4691-8c0b-7a8f1ce72b91","seat_id":"C-1-18","face":9500,"total":9500}],"test":true,"receipt":1}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.228417+00', '\xd26a61c2fd79664d96747643fecb5ba3270c31bdfebf6a5967a113920bcf8adb');
INSERT INTO public.events VALUES ('door-called-off', 2, 'c6be02f8-79cd-48ed-8852-f76cbe4feb52', 'EntryUndone.v1', '{"scan_digest":"_S85SFUFcT03KEHsY2vi","ticket_id":"called-off.8d130875.t1"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.233336+00', '\x78a81b94087987f218c5a76fc05b3b6bb9835692a5fc6d8dcc3ea1441b1aa89b');
INSERT INTO public.events VALUES ('door-called-off', 3, 'c3cda49c-57ef-4c9d-8622-8c61853068a0', 'TicketsBarred.v1', '{"first_ticket_ids":["called-off.8d130875.t1"],"until":"2027-01-02T12:47:47.234375Z"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.234375+00', '\x371ade1f36fa72f487a5fa6ea88a8fa56d1432c86bf4d4541953f46b5e2e716b');
INSERT INTO public.events VALUES ('door-called-off', 4, '780d55b0-7682-497d-9cba-4c58823e87d4', 'ScanRefused.v1', '{"scan_digest":"FDadztar2teYRyaQ3SWD","ticket_id":"called-off.8d130875.t1","seat_id":"C-1-18","gate":"North","show_version":7,"result":"void"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.236897+00', '\x23068ba6ed2ee5655b0cab09e50f552e0e62dcd43d25344090c06862356ce2f5');
INSERT INTO public.events VALUES ('door-called-off', 5, 'd4150734-7cc3-490c-934f-a822125811a8', 'FanEntered.v1', '{"scan_digest":"GiUD-FJ9-mtVAzf2Oy6W","ticket_id":"called-off.8d130875.t1","seat_id":"C-1-18","gate":"North","show_version":7,"offline":true}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.240177+00', '\x6c1089a922763695a3c04a3f8b3122538e9dd8a75a99e4ae95a485c48438eac6');
INSERT INTO public.events VALUES ('door-called-off', 6, '8e747a9c-fce8-4703-b8fb-336574960e75', 'DoubleEntryFound.v1', '{"scan_digest":"tXpA-ZfMfDU7yX3Xlul8","ticket_id":"called-off.8d130875.t1","seat_id":"C-1-18","gate":"North","show_version":7,"offline":true,"first_entry":"GiUD-FJ9-mtVAzf2Oy6W"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.242766+00', '\x3bf8a1ca2086623f7484c1369627d9600d2ef27748af4678642abf5ac86058a3');
INSERT INTO public.events VALUES ('door-called-off', 7, 'a81f39a2-53e7-4a04-b11f-78647b73ec82', 'FanExited.v1', '{"scan_digest":"9q89CERiQSjb9PnnTBmp","ticket_id":"called-off.8d130875.t1","seat_id":"C-1-18","gate":"North","show_version":7}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.244085+00', '\x0c5897f4ad1c8a541f9d5bb20d91874f39070ba7d2cdfa628a634748f53ac13d');
INSERT INTO public.events VALUES ('show-called-off', 8, '078abd73-eeef-4383-98e8-2ac0ec9da9e2', 'TicketsReissued.v2', '{"order_id":"called-off.8d130875","seat_ids":["C-1-18"],"attempt_id":"called-off.8d130875.p1","fan_id":"6dc8d36d-d935-4691-8c0b-7a8f1ce72b91","tickets":[{"ticket_id":"called-off.8d130875.t2","holder_id":"6dc8d36d-d935-4691-8c0b-7a8f1ce72b91","seat_id":"C-1-18","face":9500,"total":9500,"replaces":"called-off.8d130875.t1"}],"test":true}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.24487+00', '\x7c60eeb3dc4384eeacfb316991c7f23da8a579dadd38e129f4f2ecddba9acd79');
INSERT INTO public.events VALUES ('door-called-off', 8, 'f2795f06-6a1f-45f0-88f7-7dd951d25021', 'VoidEntryFound.v1', '{"scan_digest":"TghJqa25GdErq-GF3Qz2","ticket_id":"called-off.8d130875.t1","seat_id":"C-1-18","gate":"North","show_version":8,"last_void":8,"offline":true}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.246112+00', '\x083216bed04f234c99c79f4872a71bfda0cfc77ca841a53a2dbf3bf12517879d');
INSERT INTO public.events VALUES ('demand-called-off', 1, '41f0cfa7-a8bf-46a8-b741-5a8ac4203f45', 'HoldsRefused.v1', '{"counter":"USQJSV4AGUADV2L5","batch":1,"counts":[{"second":"2027-01-02T12:46:47Z","section":"C","category":"Gold","price":9500,"cause":"seats_taken","requests":1,"seats":1}]}', '{"actor":"system"}', '2027-01-02 12:46:47.249472+00', '\x8bb399fa6faaadeb8caae3b0fcf37d6905f40af2227a4e2622678e5e1c0cdf74');
INSERT INTO public.events VALUES ('show-called-off', 9, '6bda0300-2bc7-4d68-93ea-2b265a89551d', 'SeatsAllocated.v1', '{"seat_ids":["C-1-1","C-1-2","C-1-3","C-1-4","C-1-5","C-1-6","C-1-7","C-1-8","C-1-9","C-1-10","C-1-11","C-1-12","C-1-13","C-1-14","C-1-15","C-1-16","C-1-17","C-1-18","C-1-19"],"allocation":"blocked"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.252291+00', '\x3d7587d7a00c6f43bc0558836fcd20bac2c18689430f727555b672c446ac7012');
INSERT INTO public.events VALUES ('show-called-off', 10, '372d2fd2-6519-445e-b39f-68f9a7ac4420', 'SeatsHeld.v2', '{"order_id":"called-off.1a77b89f","seat_ids":["C-1-20"],"fan_id":"c1990813-e9f9-4cdb-b5a7-8e39df3f8866","items":[{"seat_id":"C-1-20","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T12:56:47.25308Z"}', '{"actor":"fan:c1990813-e9f9-4cdb-b5a7-8e39df3f8866"}', '2027-01-02 12:46:47.25308+00', '\xa79ba9c558d997b4d885b7d71453ca02654679142a16b112e5384a475088cb02');
INSERT INTO public.events VALUES ('show-called-off', 11, '928b7f73-bbe7-4bba-9f01-1294566378e5', 'PaymentStarted.v1', '{"order_id":"called-off.1a77b89f","seat_ids":["C-1-20"],"attempt_id":"called-off.1a77b89f.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T13:01:47.25308Z"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.253929+00', '\x2c8c362a3b20f01bf4e76ace69da5784b6331a4ba12e1c7f570282225b27a316');
INSERT INTO public.events VALUES ('show-called-off', 12, 'a7d04c58-4c43-46e3-844d-7dfec2aab84c', 'PaymentSucceeded.v1', '{"order_id":"called-off.1a77b89f","attempt_id":"called-off.1a77b89f.p1","amount":9500,"currency":"EUR","reference":"ch_2MBHALWFWVVA6PAXODZBOIEQS5"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.256877+00', '\x54acb40f6c97a17bde11739bb50256ec74fdd41d70e7544c87a20032e31da33c');
INSERT INTO public.events VALUES ('show-called-off', 13, 'bcb11e32-5e07-4a45-a0e1-c222b3060bff', 'TicketsIssued.v2', '{"order_id":"called-off.1a77b89f","seat_ids":["C-1-20"],"attempt_id":"called-off.1a77b89f.p1","fan_id":"c1990813-e9f9-4cdb-b5a7-8e39df3f8866","tickets":[{"ticket_id":"called-off.1a77b89f.t1","holder_id":"c1990813-e9f9-4cdb-b5a7-8e39df3f8866","seat_id":"C-1-20","face":9500,"total":9500}],"test":true,"receipt":2}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.256877+00', '\x386cd2f7c4be5bbccae87de0fc50f3062aaaa16113654527cdc63a322b1959be');
INSERT INTO public.events VALUES ('show-called-off', 14, 'bbd08fb9-c749-412c-abe8-c9613485a6d8', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T11:46:36.990837Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10000,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.25761+00', '\x809bf0136b7b2f71601a10bba5cda2286c8dffa1efdc37ca38251bff022755ca');
INSERT INTO public.events VALUES ('show-called-off', 15, 'e1ab79be-6a96-4d7e-a9df-7826ff06f4ae', 'RoomClosed.v1', '{"sold_out":true}', '{"actor":"system"}', '2027-01-02 12:46:47.25761+00', '\x221badddfa363acfcd01ff374ea772acc7513385eeb9beeab3851877d0d059ab');
INSERT INTO public.events VALUES ('show-called-off', 16, 'cc3e284a-e9d7-43bf-9efc-72f6a83744ec', 'SeatsAllocated.v1', '{"seat_ids":["C-1-1"],"allocation":"general"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.260392+00', '\xf5591c8095ce57fd60862becc3e4f173380b3a543081bc74a7872eb8280e1e5a');
INSERT INTO public.events VALUES ('show-called-off', 17, 'e4044edf-b2e5-40d3-9bd2-638c0a38b394', 'RoomReopened.v1', '{}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.260392+00', '\x96f13adb3a38bb5a12ce94f2c63cb3ca60dadadd043d2f174bae72d36565c19b');
INSERT INTO public.events VALUES ('show-called-off', 18, 'ea65284b-bb2c-4f8e-a324-d260618d7e0a', 'RoomClosed.v1', '{"sold_out":false}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.26105+00', '\xf2e246170ebb3b406011ad1b13da673e9d7da9f4c1a205a2a66fbdb76e2ffad8');
INSERT INTO public.events VALUES ('show-called-off', 19, 'b773ff78-3e25-42f8-8ef1-967c6948f2c7', 'WaitlistJoined.v2', '{"fan_id":"aaecf8b3-26e6-408d-bd90-1380d1680846","order_id":"called-off.5072f5e8","quantity":2}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.26159+00', '\xc8dc990c991cdf7234b57b2cc424ebb56a95245c6fa3a0ca882656798d46cb30');
INSERT INTO public.events VALUES ('show-called-off', 20, 'c317dca0-d916-4d12-b286-3df0e7ae9add', 'WaitlistJoined.v2', '{"fan_id":"35f912cb-5771-46f4-815c-4f3616d9a4a6","order_id":"called-off.2f4f255d","quantity":2}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.262702+00', '\x99f207f09bf8c97d4b72d815a1cb8f0b6cfb8651d97c09e3007265b3c0e0ddc5');
INSERT INTO public.events VALUES ('show-called-off', 21, 'deb6a733-76a2-4d74-8421-009e70d8c1ae', 'WaitlistLeft.v1', '{"fan_id":"aaecf8b3-26e6-408d-bd90-1380d1680846"}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.263381+00', '\x62f695cbdbfe588c8cdbdc091fc0b50f1d222b44b158cd695974929ab84cea6a');
INSERT INTO public.events VALUES ('show-called-off', 22, 'dcedb650-2f76-46bd-b4e9-f3c038654c09', 'ShowCancelled.v1', '{}', '{"actor":"staff:admin"}', '2027-01-02 12:46:47.264475+00', '\x6e2b1ec61f6d7b5431ad9f07ec1ecf0d1708ca970f7ff16272cb86981d844113');
INSERT INTO public.events VALUES ('show-called-off', 23, '9c9b8904-593c-46f1-9f8a-276ad9bb5a4d', 'RefundOrdered.v2', '{"order_id":"called-off.8d130875","seat_ids":["C-1-18"],"refund_id":"called-off.8d130875.r1","attempt_id":"called-off.8d130875.p1","fan_id":"6dc8d36d-d935-4691-8c0b-7a8f1ce72b91","ticket_ids":["called-off.8d130875.t2"],"amount":9500,"currency":"EUR","closes":true,"cause":"show_cancelled","credit_note":1}', '{"actor":"system"}', '2027-01-02 12:46:47.264475+00', '\xb04563e0c346550933be6b707e4bf56755fc0b3132760f85810b9d76c28a04a3');
INSERT INTO public.events VALUES ('show-called-off', 24, '1b61325a-0bde-4e2d-afc5-4a5d31654d3e', 'RefundOrdered.v2', '{"order_id":"called-off.1a77b89f","seat_ids":["C-1-20"],"refund_id":"called-off.1a77b89f.r1","attempt_id":"called-off.1a77b89f.p1","fan_id":"c1990813-e9f9-4cdb-b5a7-8e39df3f8866","ticket_ids":["called-off.1a77b89f.t1"],"amount":9500,"currency":"EUR","closes":true,"cause":"show_cancelled","credit_note":2}', '{"actor":"system"}', '2027-01-02 12:46:47.264475+00', '\x44b5348ac764499f7f3e6d24e0670ed2443a36c0580e04acc2ea3e0df0e1538f');
INSERT INTO public.events VALUES ('show-called-off', 25, '891baa44-4460-4754-98cf-0057e7320b18', 'WaitlistEnded.v1', '{"fan_ids":["35f912cb-5771-46f4-815c-4f3616d9a4a6"]}', '{"actor":"system"}', '2027-01-02 12:46:47.264475+00', '\x2e3be7a1880893eebac379aa16c5475cb309af0917c598654bb1403ec0e50db7');
INSERT INTO public.events VALUES ('show-missed', 1, 'd9988ad6-750f-400d-8899-427e2493a59e', 'PlanPartStored.v1', '{"plan_id":"fNnSTzEr9fWHKfqyfI65lw","part":1,"seats":[{"id":"C-1-1","section":"C","row":"1","number":"1","category":"Gold","x":0,"y":0}]}', '{"actor":"staff:admin"}', '2023-08-23 15:58:21+00', '\x71cd3c3bbb6c3b375c9752ceed32fa45469fc8caa7a0af1f22ba1256788d58f4');
INSERT INTO public.events VALUES ('show-missed', 2, '58059b05-49a5-4f79-b43b-17ef68a3b904', 'ShowCreated.v1', '{"plan_id":"fNnSTzEr9fWHKfqyfI65lw","capacity":1,"settings":{"name":"missed","currency":"EUR","time_zone":"UTC","starts_at":"2023-09-23T15:59:21Z","onsale_at":"2023-08-23T15:59:21Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"refund","room":{"capacity":10000,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2023-08-23 15:58:21+00', '\x216b53731c58d7d82b4606cd8715ff534e2325034dfe12ee0c42166642b55f7a');
INSERT INTO public.events VALUES ('show-missed', 3, '737f5361-6cb2-4a8b-8d28-b73d45761456', 'PhasesSet.v1', '{"beacon":true}', '{"actor":"staff:admin"}', '2023-08-23 15:58:21+00', '\x2a7a2321c93ac1ced987cd66f694c0ce28e472a9dae7b80ed0722ce55bbe173f');
INSERT INTO public.events VALUES ('line-missed', 1, 'b49f7b36-a2a1-44cf-98b7-31a94ded31b6', 'LineOpened.v1', '{"commitment":"01d0fabd251fcbbe2b93b4b927b26ad2a1a99077152e45ded1e678afa45dbec5"}', '{"actor":"staff:admin"}', '2023-08-23 15:58:21+00', '\xd86b1ddc04ca0699b02332b273f7479068232add1d5d7c33515a8d241e5f5a29');
INSERT INTO public.events VALUES ('line-missed', 2, 'c5b37959-a804-4b2c-a965-fbf9d4b58a90', 'FansJoined.v1', '{"first_number":1,"fan_ids":["eec5923b-1ee0-49bc-a845-74344d843884","5ac187c7-c507-4d6f-8e01-b930706d7b61"]}', '{"actor":"staff:admin"}', '2023-08-23 15:58:21+00', '\xd8323600eb39f1f6de0d8a1766c82f1726f2fe8fa5d39856e5d3027dffd18b7a');
INSERT INTO public.events VALUES ('line-missed', 3, 'c50b9146-425c-494e-b824-7a1a82e80d14', 'LineSizeFixed.v1', '{"size":2,"round":1000}', '{"actor":"staff:admin"}', '2023-08-23 15:59:21+00', '\x38d5b74b3fa2b025aa1462d78d0802c161c97c7716a22b6a946ad1a73805cbbc');
INSERT INTO public.events VALUES ('line-missed', 4, '5e888aa7-039e-4fbb-8643-a9baa4ba9297', 'BeaconMissed.v1', '{"round":1000}', '{"actor":"staff:admin"}', '2023-08-23 15:59:51+00', '\x943e761d766ec9907f331a9d8fc8926bf35507bebbe170c002d8f2588f3d852b');
INSERT INTO public.events VALUES ('line-missed', 5, '77f34846-9095-44dd-8665-ee854c33ee98', 'LineShuffled.v1', '{"size":2,"seed":"0100000000000000000000000000000000000000000000000000000000000000"}', '{"actor":"staff:admin"}', '2023-08-23 15:59:51+00', '\xf360fbad0ef16f78977e07b785d383f08378c27703cb00c83f6993c6d9063010');
INSERT INTO public.events VALUES ('show-drawn', 1, '3d610d97-cc48-4668-aa7b-ce7441b7fc59', 'PlanPartStored.v1', '{"plan_id":"fNnSTzEr9fWHKfqyfI65lw","part":1,"seats":[{"id":"C-1-1","section":"C","row":"1","number":"1","category":"Gold","x":0,"y":0}]}', '{"actor":"staff:admin"}', '2023-08-23 15:58:21+00', '\x00ad29ec979c0f472e429a3d44d5c99950467702457211d540bd8d50c37f4dbc');
INSERT INTO public.events VALUES ('show-drawn', 2, 'e88df379-8cac-4477-abb3-bc14e5f3e54d', 'ShowCreated.v1', '{"plan_id":"fNnSTzEr9fWHKfqyfI65lw","capacity":1,"settings":{"name":"drawn","currency":"EUR","time_zone":"UTC","starts_at":"2023-09-23T15:59:21Z","onsale_at":"2023-08-23T15:59:21Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"refund","room":{"capacity":10000,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2023-08-23 15:58:21+00', '\xdd867879fd05ab046cafceaaedeb3fbfbdb50babaa0e06d19287d2b95a090476');
INSERT INTO public.events VALUES ('show-drawn', 3, '6449d288-18d1-4095-acda-c25155060a86', 'PhasesSet.v1', '{"beacon":true}', '{"actor":"staff:admin"}', '2023-08-23 15:58:21+00', '\x07dcdcb611a39fa1eea9ae0878b2817e993cd8368dbc597395a5ff003cf469a4');
INSERT INTO public.events VALUES ('line-drawn', 1, '24da22d9-ce73-45a1-82bf-842b0b59c0da', 'LineOpened.v1', '{"commitment":"01d0fabd251fcbbe2b93b4b927b26ad2a1a99077152e45ded1e678afa45dbec5"}', '{"actor":"staff:admin"}', '2023-08-23 15:58:21+00', '\x09e5fa8d9d08a847637bea358367ba33ab3576057413baf657f9d26a084e5cf2');
INSERT INTO public.events VALUES ('line-drawn', 2, 'e6d9067b-d1b1-4340-9e7a-84d41bd1f68b', 'FansJoined.v1', '{"first_number":1,"fan_ids":["b8b03ecf-516f-45f4-89e4-e635f46b6fa8","fb5b188d-b76c-44c2-bc53-20e886e7235d"]}', '{"actor":"staff:admin"}', '2023-08-23 15:58:21+00', '\xa9b213913a4db3955e3fa1a7612696c8c5ef70ac34382284709907a9821db65e');
INSERT INTO public.events VALUES ('line-drawn', 3, '60746fb1-483e-4eab-9cd4-e95df05dcbe1', 'LineSizeFixed.v1', '{"size":2,"round":1000}', '{"actor":"staff:admin"}', '2023-08-23 15:59:21+00', '\x23728289876804a628139d5cc99104a93bc04ad3e814ede54ffb86c4d5173e14');
INSERT INTO public.events VALUES ('line-drawn', 4, 'ed46b188-506c-4fb8-92ed-97a06e958536', 'BeaconDrawn.v1', '{"round":1000,"signature":"b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39"}', '{"actor":"staff:admin"}', '2023-08-23 15:59:51+00', '\xe1c2a4c5c1c4576094cf1159a4e34eb1f2e9af0ff79a14140e988bbf88032c3f');
INSERT INTO public.events VALUES ('line-drawn', 5, 'bc203083-cc2e-4ae5-bb67-f5a7c3170643', 'LineShuffled.v1', '{"size":2,"seed":"0100000000000000000000000000000000000000000000000000000000000000"}', '{"actor":"staff:admin"}', '2023-08-23 15:59:51+00', '\xe41b0dde812c96ba767abf28fc0d1e0bd1da8e999a1f8b245a8cf924564dc989');
INSERT INTO public.goose_db_version VALUES (1, 0, true, '2027-01-02 12:46:36.510207');
INSERT INTO public.goose_db_version VALUES (2, 1, true, '2027-01-02 12:46:36.517851');
INSERT INTO public.goose_db_version VALUES (3, 2, true, '2027-01-02 12:46:36.536409');
INSERT INTO public.goose_db_version VALUES (4, 3, true, '2027-01-02 12:46:36.581697');
INSERT INTO public.goose_db_version VALUES (5, 4, true, '2027-01-02 12:46:36.585112');
INSERT INTO public.goose_db_version VALUES (6, 5, true, '2027-01-02 12:46:36.599767');
INSERT INTO public.goose_db_version VALUES (7, 6, true, '2027-01-02 12:46:36.61588');
INSERT INTO public.goose_db_version VALUES (8, 7, true, '2027-01-02 12:46:36.624343');
INSERT INTO public.goose_db_version VALUES (9, 8, true, '2027-01-02 12:46:36.636001');
INSERT INTO public.goose_db_version VALUES (10, 9, true, '2027-01-02 12:46:36.642451');
INSERT INTO public.goose_db_version VALUES (11, 10, true, '2027-01-02 12:46:36.645802');
INSERT INTO public.goose_db_version VALUES (12, 11, true, '2027-01-02 12:46:36.650865');
INSERT INTO public.goose_db_version VALUES (13, 12, true, '2027-01-02 12:46:36.654214');
INSERT INTO public.goose_db_version VALUES (14, 13, true, '2027-01-02 12:46:36.657064');
INSERT INTO public.goose_db_version VALUES (15, 14, true, '2027-01-02 12:46:36.67607');
INSERT INTO public.goose_db_version VALUES (16, 15, true, '2027-01-02 12:46:36.684574');
INSERT INTO public.goose_db_version VALUES (17, 16, true, '2027-01-02 12:46:36.690272');
INSERT INTO public.goose_db_version VALUES (18, 17, true, '2027-01-02 12:46:36.694728');
INSERT INTO public.goose_db_version VALUES (19, 18, true, '2027-01-02 12:46:36.699323');
INSERT INTO public.goose_db_version VALUES (20, 19, true, '2027-01-02 12:46:36.703162');
INSERT INTO public.goose_db_version VALUES (21, 20, true, '2027-01-02 12:46:36.739301');
INSERT INTO public.goose_db_version VALUES (22, 21, true, '2027-01-02 12:46:36.74032');
INSERT INTO public.goose_db_version VALUES (23, 23, true, '2027-01-02 12:46:36.741557');
INSERT INTO public.goose_db_version VALUES (24, 24, true, '2027-01-02 12:46:36.742829');
INSERT INTO public.goose_db_version VALUES (25, 25, true, '2027-01-02 12:46:36.75186');
INSERT INTO public.goose_db_version VALUES (26, 26, true, '2027-01-02 12:46:36.761878');
INSERT INTO public.goose_db_version VALUES (27, 27, true, '2027-01-02 12:46:36.762502');
INSERT INTO public.goose_db_version VALUES (28, 28, true, '2027-01-02 12:46:36.771298');
INSERT INTO public.goose_db_version VALUES (29, 29, true, '2027-01-02 12:46:36.787749');
INSERT INTO public.goose_db_version VALUES (30, 30, true, '2027-01-02 12:46:36.790638');
INSERT INTO public.log_identity VALUES (true, '', '');
INSERT INTO public.log_keys VALUES ('onsale+dd1d3ec9+ARxLAoXRMyVOd5O5uoUvp2kN7IObxPfWpDmrBCIup5ro', '2027-01-02 12:46:36.848801+00');
INSERT INTO public.reactions VALUES ('free-slots', '32.0', 'f8b33859-9467-4ce5-b833-97d7007e52f4', '2027-01-02 12:46:47.606324+00', NULL, NULL);
INSERT INTO public.shop VALUES (true, '{}', 0, 0);
INSERT INTO sandbox.charges VALUES ('tour.lfnI1hchCH2cIVcS4V09yqSzpacS.p1', 'ch_NRUSAZ7BWFDTKWJ6TUMQMESCQX', 'succeeded', 9500, 0, 'EUR', '2027-01-02 12:46:42.226457+00');
INSERT INTO sandbox.charges VALUES ('tour.e70f9362.p1', 'ch_GEJ5INMPQWF2B6IFB2SCTJI4H3', 'succeeded', 9500, 0, 'EUR', '2027-01-02 12:46:46.062129+00');
INSERT INTO sandbox.charges VALUES ('tour.8f17e550.p1', 'ch_DL3UYWMOAVOZYZXPCIZ5CR6PXG', 'declined', 18000, 0, 'EUR', '2027-01-02 12:46:47.085174+00');
INSERT INTO sandbox.charges VALUES ('tour.8f17e550.p2', 'ch_MQ56OGJPSJ4G7XXLHMSLSAFOXY', 'succeeded', 18000, 9000, 'EUR', '2027-01-02 12:46:47.094725+00');
INSERT INTO sandbox.charges VALUES ('tour.d66bb52f.p1', 'ch_BYY5PPZYPSNEKUNC3Q2P2Z3TZY', 'abandoned', 9500, 0, 'EUR', '2027-01-02 12:46:47.116946+00');
INSERT INTO sandbox.charges VALUES ('tour.eebb5f3c.p1', 'ch_CQ24C74CZUGNVUXLQX62KZXXVP', 'succeeded', 9500, 0, 'EUR', '2027-01-02 12:46:47.122086+00');
INSERT INTO sandbox.charges VALUES ('tour.683c018f.p1', 'ch_OIPTAESDW6QVILZV3XB2EI357M', 'succeeded', 9500, 1000, 'EUR', '2027-01-02 12:46:47.139336+00');
INSERT INTO sandbox.charges VALUES ('tour.f6d7000d.p1', 'ch_HZ67Q6AGSOW3FHF2OLFXUEDJH3', 'succeeded', 25708, 10400, 'EUR', '2027-01-02 12:46:47.171449+00');
INSERT INTO sandbox.charges VALUES ('tour.b10a101f.p1', 'ch_LHIXC326VWWEGVFSJGGMDJIV2H', 'succeeded', 23082, 11541, 'EUR', '2027-01-02 12:46:47.199872+00');
INSERT INTO sandbox.charges VALUES ('called-off.8d130875.p1', 'ch_SPQR6SS7XSAUEM6MONWTF7E34V', 'succeeded', 9500, 0, 'EUR', '2027-01-02 12:46:47.227699+00');
INSERT INTO sandbox.charges VALUES ('called-off.1a77b89f.p1', 'ch_2MBHALWFWVVA6PAXODZBOIEQS5', 'succeeded', 9500, 0, 'EUR', '2027-01-02 12:46:47.254972+00');
INSERT INTO sandbox.refunds VALUES ('tour.8f17e550.r1-2', 're_44KP7RF6VFWB2RZHRNPSX6B6B5', 'tour.8f17e550.p2', 9000, '2027-01-02 12:46:47.108906+00');
INSERT INTO sandbox.refunds VALUES ('dashboard-0', 're_PUGDHCCLYBO3YWYDOX2GI76NNW', 'tour.683c018f.p1', 1000, '2027-01-02 12:46:47.152824+00');
INSERT INTO sandbox.refunds VALUES ('tour.f6d7000d.r1-1', 're_PRYRF6NGH6PVGE3AXX26HEHMYQ', 'tour.f6d7000d.p1', 5500, '2027-01-02 12:46:47.17957+00');
INSERT INTO sandbox.refunds VALUES ('tour.f6d7000d.r2-1', 're_JI3YZCQZILMHBN6OCGQBGWCOVJ', 'tour.f6d7000d.p1', 500, '2027-01-02 12:46:47.184455+00');
INSERT INTO sandbox.refunds VALUES ('tour.f6d7000d.r3-1', 're_BFTWA436CSVHSDHMLUU2I7KE75', 'tour.f6d7000d.p1', 4400, '2027-01-02 12:46:47.187332+00');
INSERT INTO sandbox.refunds VALUES ('tour.b10a101f.r1-1', 're_NCMCLLU725R6H4OSJPTALQ3RK3', 'tour.b10a101f.p1', 11541, '2027-01-02 12:46:47.217578+00');
INSERT INTO views.checkpoint VALUES (true, '156.0', '2027-01-02 12:46:47.291226+00', NULL);
INSERT INTO views.orders VALUES ('tour.lfnI1hchCH2cIVcS4V09yqSzpacS', 'tour', '58bc9740-06cb-4cb7-b531-c07a8cf6e1fd', 'paid', '{C-1-1}', 9500, 0, 'EUR', '2027-01-02 12:46:42.216736+00', '2027-01-02 12:56:42.216736+00');
INSERT INTO views.orders VALUES ('tour.SyGgV0yUCk0_pSzood_cHt8IRSx3', 'tour', '5e520c45-473d-4fd9-99e7-c0826c34885c', 'released', '{C-1-2}', 9500, 0, 'EUR', '2027-01-02 12:46:42.725223+00', '2027-01-02 12:56:46.725223+00');
INSERT INTO views.orders VALUES ('tour.e70f9362', 'tour', '9a1bb722-3469-4907-8e96-a3f6f41d0c19', 'paid', '{C-1-19}', 9500, 0, 'EUR', '2027-01-02 12:46:46.059638+00', '2027-01-02 12:56:46.059638+00');
INSERT INTO views.orders VALUES ('tour.5f38b149', 'tour', 'beba3363-051b-4cf7-bdd7-bd783f4308f6', 'superseded', '{C-1-2}', 9500, 0, 'EUR', '2027-01-02 12:46:46.063332+00', '2027-01-02 12:56:46.063332+00');
INSERT INTO views.orders VALUES ('tour.0c6e47b9', 'tour', 'eb09ebf0-4a0e-4fcf-93ad-e339a1cd02d0', 'expired', '{C-1-4}', 9500, 0, 'EUR', '2027-01-02 12:46:46.067604+00', '2027-01-02 12:46:47.067604+00');
INSERT INTO views.orders VALUES ('tour.d66bb52f', 'tour', '4a35476c-8c21-4f4d-8b86-f22f8db84832', 'held', '{C-1-8}', 9500, 0, 'EUR', '2027-01-02 12:46:47.115671+00', '2027-01-02 12:56:47.115671+00');
INSERT INTO views.orders VALUES ('tour.0f499920', 'tour', 'beba3363-051b-4cf7-bdd7-bd783f4308f6', 'released', '{C-1-3}', 9500, 0, 'EUR', '2027-01-02 12:46:46.064381+00', '2027-01-02 13:02:46.063332+00');
INSERT INTO views.orders VALUES ('tour.eebb5f3c', 'tour', '670fae9e-fef1-42b4-8b19-f0f0931fa3d5', 'paid', '{C-1-10}', 9500, 0, 'EUR', '2027-01-02 12:46:47.120441+00', '2027-01-02 12:56:47.120441+00');
INSERT INTO views.orders VALUES ('tour.683c018f', 'tour', '285cc85f-1802-44fb-8cd2-4f48eb8eb37d', 'refunded', '{C-1-11}', 9500, 9500, 'EUR', '2027-01-02 12:46:47.136332+00', '2027-01-02 12:56:47.136332+00');
INSERT INTO views.orders VALUES ('tour.b10a101f', 'tour', 'dcce05ea-019d-4f4b-83e4-4b2c95c19ba0', 'paid', '{C-1-17,C-1-18}', 23082, 11541, 'EUR', '2027-01-02 12:46:47.192424+00', '2027-01-02 12:56:47.192424+00');
INSERT INTO views.orders VALUES ('called-off.8d130875', 'called-off', '6dc8d36d-d935-4691-8c0b-7a8f1ce72b91', 'refunded', '{C-1-18}', 9500, 9500, 'EUR', '2027-01-02 12:46:47.2236+00', '2027-01-02 12:56:47.2236+00');
INSERT INTO views.orders VALUES ('called-off.1a77b89f', 'called-off', 'c1990813-e9f9-4cdb-b5a7-8e39df3f8866', 'refunded', '{C-1-20}', 9500, 9500, 'EUR', '2027-01-02 12:46:47.25308+00', '2027-01-02 12:56:47.25308+00');
INSERT INTO views.orders VALUES ('tour.8f17e550', 'tour', 'd24282bb-f024-4812-8259-72526ac62835', 'paid', '{C-1-5,C-1-7}', 18000, 9000, 'EUR', '2027-01-02 12:46:47.081576+00', '2027-01-02 12:56:47.081576+00');
INSERT INTO views.orders VALUES ('tour.f6d7000d', 'tour', 'a30073ce-feb3-4991-a64b-73a7ed95f75f', 'paid', '{C-1-12,C-1-13,C-1-14}', 25708, 10400, 'EUR', '2027-01-02 12:46:47.161035+00', '2027-01-02 12:56:47.161035+00');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-1', 7, '2027-01-02 12:46:42.216736+00', 'SeatsHeld.v2', 'held', 'tour.lfnI1hchCH2cIVcS4V09yqSzpacS', 'fan:58bc9740-06cb-4cb7-b531-c07a8cf6e1fd', 'YSME46WNUGQXFLUB', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-1', 8, '2027-01-02 12:46:42.224464+00', 'PaymentStarted.v1', 'paying', 'tour.lfnI1hchCH2cIVcS4V09yqSzpacS', 'fan:58bc9740-06cb-4cb7-b531-c07a8cf6e1fd', 'QKE3BFX62MZSQS5X', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-1', 10, '2027-01-02 12:46:42.227226+00', 'TicketsIssued.v2', 'sold', 'tour.lfnI1hchCH2cIVcS4V09yqSzpacS', 'fan:58bc9740-06cb-4cb7-b531-c07a8cf6e1fd', 'QKE3BFX62MZSQS5X', '', '', 'tour-R000001', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-2', 13, '2027-01-02 12:46:42.725223+00', 'SeatsHeld.v2', 'held', 'tour.SyGgV0yUCk0_pSzood_cHt8IRSx3', 'fan:5e520c45-473d-4fd9-99e7-c0826c34885c', 'YCIXBFQYFPQOBXGZ', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-2', 16, '2027-01-02 12:46:46.002376+00', 'HoldReleased.v1', 'available', 'tour.SyGgV0yUCk0_pSzood_cHt8IRSx3', 'fan:5e520c45-473d-4fd9-99e7-c0826c34885c', '5JTX7UZPLK2JO67V', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-1', 21, '2027-01-02 12:46:46.051283+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-20', 21, '2027-01-02 12:46:46.051283+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-1', 24, '2027-01-02 12:46:46.053066+00', 'SeatsAllocated.v1', 'available', '', 'staff:admin', '', 'general', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-20', 24, '2027-01-02 12:46:46.053066+00', 'SeatsAllocated.v1', 'available', '', 'staff:admin', '', 'general', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-19', 31, '2027-01-02 12:46:46.058258+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'artist', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-19', 33, '2027-01-02 12:46:46.059638+00', 'SeatsHeld.v2', 'held', 'tour.e70f9362', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-19', 34, '2027-01-02 12:46:46.060384+00', 'PaymentStarted.v1', 'paying', 'tour.e70f9362', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-19', 36, '2027-01-02 12:46:46.062596+00', 'TicketsIssued.v2', 'sold', 'tour.e70f9362', 'staff:admin', '', '', '', 'tour-R000002', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-2', 37, '2027-01-02 12:46:46.063332+00', 'SeatsHeld.v2', 'held', 'tour.5f38b149', 'fan:beba3363-051b-4cf7-bdd7-bd783f4308f6', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-2', 38, '2027-01-02 12:46:46.064381+00', 'HoldSuperseded.v1', 'available', 'tour.5f38b149', 'fan:beba3363-051b-4cf7-bdd7-bd783f4308f6', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-3', 39, '2027-01-02 12:46:46.064381+00', 'SeatsHeld.v2', 'held', 'tour.0f499920', 'fan:beba3363-051b-4cf7-bdd7-bd783f4308f6', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-3', 40, '2027-01-02 12:46:46.065134+00', 'HoldExtended.v1', 'held', 'tour.0f499920', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-3', 42, '2027-01-02 12:46:46.066327+00', 'HoldReleased.v1', 'available', 'tour.0f499920', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-4', 44, '2027-01-02 12:46:46.067604+00', 'SeatsHeld.v2', 'held', 'tour.0c6e47b9', 'fan:eb09ebf0-4a0e-4fcf-93ad-e339a1cd02d0', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-4', 46, '2027-01-02 12:46:47.068561+00', 'HoldExpired.v1', 'available', 'tour.0c6e47b9', 'system', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 48, '2027-01-02 12:46:47.081576+00', 'SeatsHeld.v2', 'held', 'tour.8f17e550', 'fan:d24282bb-f024-4812-8259-72526ac62835', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 48, '2027-01-02 12:46:47.081576+00', 'SeatsHeld.v2', 'held', 'tour.8f17e550', 'fan:d24282bb-f024-4812-8259-72526ac62835', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 49, '2027-01-02 12:46:47.084262+00', 'PaymentStarted.v1', 'paying', 'tour.8f17e550', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 49, '2027-01-02 12:46:47.084262+00', 'PaymentStarted.v1', 'paying', 'tour.8f17e550', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 50, '2027-01-02 12:46:47.088439+00', 'PaymentFailed.v1', 'held', 'tour.8f17e550', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 50, '2027-01-02 12:46:47.088439+00', 'PaymentFailed.v1', 'held', 'tour.8f17e550', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 51, '2027-01-02 12:46:47.090869+00', 'PaymentStarted.v1', 'paying', 'tour.8f17e550', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 51, '2027-01-02 12:46:47.090869+00', 'PaymentStarted.v1', 'paying', 'tour.8f17e550', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 53, '2027-01-02 12:46:47.097694+00', 'TicketsIssued.v2', 'sold', 'tour.8f17e550', 'staff:admin', '', '', '', 'tour-R000003', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 53, '2027-01-02 12:46:47.097694+00', 'TicketsIssued.v2', 'sold', 'tour.8f17e550', 'staff:admin', '', '', '', 'tour-R000003', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 54, '2027-01-02 12:46:47.098542+00', 'TicketsVoided.v1', 'available', 'tour.8f17e550', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-7', 55, '2027-01-02 12:46:47.098542+00', 'TicketsMoved.v2', 'sold', 'tour.8f17e550', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 56, '2027-01-02 12:46:47.099331+00', 'TicketsReissued.v2', 'sold', 'tour.8f17e550', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-7', 56, '2027-01-02 12:46:47.099331+00', 'TicketsReissued.v2', 'sold', 'tour.8f17e550', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-7', 57, '2027-01-02 12:46:47.100411+00', 'RefundOrdered.v2', 'available', 'tour.8f17e550', 'staff:admin', '', '', '', 'tour-C000001', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-8', 62, '2027-01-02 12:46:47.115671+00', 'SeatsHeld.v2', 'held', 'tour.d66bb52f', 'fan:4a35476c-8c21-4f4d-8b86-f22f8db84832', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-8', 63, '2027-01-02 12:46:47.116347+00', 'PaymentStarted.v1', 'paying', 'tour.d66bb52f', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-8', 65, '2027-01-02 12:46:47.118848+00', 'PaymentFailed.v1', 'held', 'tour.d66bb52f', 'fan:4a35476c-8c21-4f4d-8b86-f22f8db84832', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-9', 66, '2027-01-02 12:46:47.120441+00', 'SeatsHeld.v2', 'held', 'tour.eebb5f3c', 'fan:670fae9e-fef1-42b4-8b19-f0f0931fa3d5', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-9', 67, '2027-01-02 12:46:47.121057+00', 'PaymentStarted.v1', 'paying', 'tour.eebb5f3c', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-9', 68, '2027-01-02 12:46:47.122724+00', 'OrderCancelled.v1', 'available', 'tour.eebb5f3c', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-10', 71, '2027-01-02 12:46:47.131023+00', 'TicketsIssued.v2', 'sold', 'tour.eebb5f3c', 'staff:admin', '', '', '', 'tour-R000004', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-11', 72, '2027-01-02 12:46:47.136332+00', 'SeatsHeld.v2', 'held', 'tour.683c018f', 'fan:285cc85f-1802-44fb-8cd2-4f48eb8eb37d', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-11', 73, '2027-01-02 12:46:47.137188+00', 'PaymentStarted.v1', 'paying', 'tour.683c018f', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-11', 75, '2027-01-02 12:46:47.139789+00', 'TicketsIssued.v2', 'sold', 'tour.683c018f', 'staff:admin', '', '', '', 'tour-R000005', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-11', 77, '2027-01-02 12:46:47.142347+00', 'RefundOrdered.v2', 'available', 'tour.683c018f', 'staff:admin', '', '', '', 'tour-C000002', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-12', 89, '2027-01-02 12:46:47.161035+00', 'SeatsHeld.v2', 'held', 'tour.f6d7000d', 'fan:a30073ce-feb3-4991-a64b-73a7ed95f75f', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-13', 89, '2027-01-02 12:46:47.161035+00', 'SeatsHeld.v2', 'held', 'tour.f6d7000d', 'fan:a30073ce-feb3-4991-a64b-73a7ed95f75f', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-14', 89, '2027-01-02 12:46:47.161035+00', 'SeatsHeld.v2', 'held', 'tour.f6d7000d', 'fan:a30073ce-feb3-4991-a64b-73a7ed95f75f', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-12', 92, '2027-01-02 12:46:47.16838+00', 'TicketTypesChosen.v1', 'held', 'tour.f6d7000d', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-13', 92, '2027-01-02 12:46:47.16838+00', 'TicketTypesChosen.v1', 'held', 'tour.f6d7000d', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-14', 92, '2027-01-02 12:46:47.16838+00', 'TicketTypesChosen.v1', 'held', 'tour.f6d7000d', 'staff:admin', '', '', 'Child, under 14', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-12', 93, '2027-01-02 12:46:47.169963+00', 'PaymentStarted.v1', 'paying', 'tour.f6d7000d', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-13', 93, '2027-01-02 12:46:47.169963+00', 'PaymentStarted.v1', 'paying', 'tour.f6d7000d', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-14', 93, '2027-01-02 12:46:47.169963+00', 'PaymentStarted.v1', 'paying', 'tour.f6d7000d', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-12', 95, '2027-01-02 12:46:47.171976+00', 'TicketsIssued.v2', 'sold', 'tour.f6d7000d', 'staff:admin', '', '', '', 'tour-R000006', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-13', 95, '2027-01-02 12:46:47.171976+00', 'TicketsIssued.v2', 'sold', 'tour.f6d7000d', 'staff:admin', '', '', '', 'tour-R000006', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-14', 95, '2027-01-02 12:46:47.171976+00', 'TicketsIssued.v2', 'sold', 'tour.f6d7000d', 'staff:admin', '', '', 'Child, under 14', 'tour-R000006', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-13', 96, '2027-01-02 12:46:47.174461+00', 'TicketsVoided.v1', 'available', 'tour.f6d7000d', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-13', 97, '2027-01-02 12:46:47.174461+00', 'TicketsMoved.v2', 'sold', 'tour.f6d7000d', 'staff:admin', '', '', 'Child, under 14', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-14', 100, '2027-01-02 12:46:47.178535+00', 'RefundOrdered.v2', 'available', 'tour.f6d7000d', 'staff:admin', '', '', '', 'tour-C000005', true);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 105, '2027-01-02 12:46:47.192424+00', 'SeatsHeld.v2', 'held', 'tour.b10a101f', 'fan:dcce05ea-019d-4f4b-83e4-4b2c95c19ba0', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-18', 105, '2027-01-02 12:46:47.192424+00', 'SeatsHeld.v2', 'held', 'tour.b10a101f', 'fan:dcce05ea-019d-4f4b-83e4-4b2c95c19ba0', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 106, '2027-01-02 12:46:47.199092+00', 'PaymentStarted.v1', 'paying', 'tour.b10a101f', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-18', 106, '2027-01-02 12:46:47.199092+00', 'PaymentStarted.v1', 'paying', 'tour.b10a101f', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 108, '2027-01-02 12:46:47.202025+00', 'TicketsIssued.v2', 'sold', 'tour.b10a101f', 'staff:admin', '', '', '', 'tour-R000007', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-18', 108, '2027-01-02 12:46:47.202025+00', 'TicketsIssued.v2', 'sold', 'tour.b10a101f', 'staff:admin', '', '', '', 'tour-R000007', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 109, '2027-01-02 12:46:47.202798+00', 'TransferOffered.v1', 'sold', 'tour.b10a101f', 'fan:dcce05ea-019d-4f4b-83e4-4b2c95c19ba0', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 110, '2027-01-02 12:46:47.206835+00', 'TransferEnded.v1', 'sold', 'tour.b10a101f', 'fan:5b2b6927-a174-4f13-9a26-272d31842da6', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 111, '2027-01-02 12:46:47.208837+00', 'TransferOffered.v1', 'sold', 'tour.b10a101f', 'fan:dcce05ea-019d-4f4b-83e4-4b2c95c19ba0', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 112, '2027-01-02 12:46:47.211449+00', 'TransferAccepted.v1', 'sold', 'tour.b10a101f', 'fan:5b2b6927-a174-4f13-9a26-272d31842da6', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-18', 113, '2027-01-02 12:46:47.212516+00', 'TransferOffered.v1', 'sold', 'tour.b10a101f', 'fan:dcce05ea-019d-4f4b-83e4-4b2c95c19ba0', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-18', 114, '2027-01-02 12:46:47.216621+00', 'TransferEnded.v1', 'sold', 'tour.b10a101f', 'fan:dcce05ea-019d-4f4b-83e4-4b2c95c19ba0', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-18', 115, '2027-01-02 12:46:47.216621+00', 'RefundOrdered.v2', 'available', 'tour.b10a101f', 'fan:dcce05ea-019d-4f4b-83e4-4b2c95c19ba0', '', '', '', 'tour-C000006', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-18', 4, '2027-01-02 12:46:47.2236+00', 'SeatsHeld.v2', 'held', 'called-off.8d130875', 'fan:6dc8d36d-d935-4691-8c0b-7a8f1ce72b91', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-18', 5, '2027-01-02 12:46:47.226742+00', 'PaymentStarted.v1', 'paying', 'called-off.8d130875', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-18', 7, '2027-01-02 12:46:47.228417+00', 'TicketsIssued.v2', 'sold', 'called-off.8d130875', 'staff:admin', '', '', '', 'called-off-R000001', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-18', 8, '2027-01-02 12:46:47.24487+00', 'TicketsReissued.v2', 'sold', 'called-off.8d130875', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-1', 9, '2027-01-02 12:46:47.252291+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-2', 9, '2027-01-02 12:46:47.252291+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-3', 9, '2027-01-02 12:46:47.252291+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-4', 9, '2027-01-02 12:46:47.252291+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-5', 9, '2027-01-02 12:46:47.252291+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-6', 9, '2027-01-02 12:46:47.252291+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-7', 9, '2027-01-02 12:46:47.252291+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-8', 9, '2027-01-02 12:46:47.252291+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-9', 9, '2027-01-02 12:46:47.252291+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-10', 9, '2027-01-02 12:46:47.252291+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-11', 9, '2027-01-02 12:46:47.252291+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-12', 9, '2027-01-02 12:46:47.252291+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-13', 9, '2027-01-02 12:46:47.252291+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-14', 9, '2027-01-02 12:46:47.252291+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-15', 9, '2027-01-02 12:46:47.252291+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-16', 9, '2027-01-02 12:46:47.252291+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-17', 9, '2027-01-02 12:46:47.252291+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-18', 9, '2027-01-02 12:46:47.252291+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-19', 9, '2027-01-02 12:46:47.252291+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-20', 10, '2027-01-02 12:46:47.25308+00', 'SeatsHeld.v2', 'held', 'called-off.1a77b89f', 'fan:c1990813-e9f9-4cdb-b5a7-8e39df3f8866', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-20', 11, '2027-01-02 12:46:47.253929+00', 'PaymentStarted.v1', 'paying', 'called-off.1a77b89f', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-20', 13, '2027-01-02 12:46:47.256877+00', 'TicketsIssued.v2', 'sold', 'called-off.1a77b89f', 'staff:admin', '', '', '', 'called-off-R000002', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-1', 16, '2027-01-02 12:46:47.260392+00', 'SeatsAllocated.v1', 'available', '', 'staff:admin', '', 'general', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-18', 23, '2027-01-02 12:46:47.264475+00', 'RefundOrdered.v2', 'available', 'called-off.8d130875', 'system', '', '', '', 'called-off-C000001', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-20', 24, '2027-01-02 12:46:47.264475+00', 'RefundOrdered.v2', 'available', 'called-off.1a77b89f', 'system', '', '', '', 'called-off-C000002', false);
INSERT INTO views.shows VALUES ('tour', 'The Tour', 'The other hall', '2100-06-01 17:00:00+00', 21, false, '{"name":"The Tour","venue":"The other hall","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T11:46:36.936399Z","prices":{"Box":12000,"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}', false, false, false, '{"allocations":{"artist":{}},"presales":[{"id":"fanclub","name":"fanclub","opens_at":"2027-01-02T11:46:46.058825Z","closes_at":"2027-01-02T13:46:46.058825Z","allocations":["artist"]}]}', NULL, '{"ticket_types":[{"id":"child","name":"Child, under 14","prices":{"Gold":4500},"max_per_order":3}],"fee":{"amount":150,"percent":10},"tax":{"name":"Sales tax","percent":8.875},"seller":{"name":"The Hall Ltd","address":"1 High Street","tax_id":"GB123456789"}}', 2, '{"refunds_until":"2027-01-02T13:46:47.190218Z"}', '{"description":"An evening of songs.\n\nWith an interval."}');
INSERT INTO views.shows VALUES ('missed', 'missed', '', '2023-09-23 15:59:21+00', 1, false, '{"name":"missed","currency":"EUR","time_zone":"UTC","starts_at":"2023-09-23T15:59:21Z","onsale_at":"2023-08-23T15:59:21Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"refund","room":{"capacity":10000,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}', false, false, false, '{"beacon":true}', NULL, '{}', 0, '{}', '{}');
INSERT INTO views.shows VALUES ('drawn', 'drawn', '', '2023-09-23 15:59:21+00', 1, false, '{"name":"drawn","currency":"EUR","time_zone":"UTC","starts_at":"2023-09-23T15:59:21Z","onsale_at":"2023-08-23T15:59:21Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"refund","room":{"capacity":10000,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}', false, false, false, '{"beacon":true}', NULL, '{}', 0, '{}', '{}');
INSERT INTO views.shows VALUES ('called-off', 'The Tour', '', '2100-06-01 17:00:00+00', 21, false, '{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T11:46:36.990837Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10000,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}', false, true, false, '{}', NULL, '{}', 0, '{}', '{}');
INSERT INTO views.summaries VALUES ('show-called-off', 3, '\x4d2027d237e7211ad5e4e02a4fe0af2f4fc0f3b5ba1ee70a58b9e1221282bcb4', 'FEumtp7Eh0YDLZhOmKY7yA', '{"Stock":{"Plan":null,"PlanVersion":1,"Settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T11:46:36.990837Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review"},"Phases":{},"Tariff":{},"TariffVersion":0,"AfterSale":{},"Poster":{},"FirstOnsaleAt":"2027-01-02T11:46:36.990837Z","Reschedules":0,"Suspended":false,"RoomClosed":false,"RoomSoldOut":false,"Cancelled":false,"PaymentsDown":false,"AccessReleased":false,"Total":{"Free":20,"Held":0,"Sold":0},"ByCategory":{"Gold":{"Free":20,"Held":0,"Sold":0}},"LargestFree":8,"LargestUnsold":8,"WheelchairsUnsold":1,"CompanionsUnsold":0,"ByAllocation":null},"Presales":{},"Capacity":21,"PlanStage":{"x":0,"y":-1.5833333333333333}}');
INSERT INTO views.summaries VALUES ('show-tour', 11, '\x891c400414931c4a33183ea725bd8957a71abc59c33934d95a989bffb4b3bd7d', 'FEumtp7Eh0YDLZhOmKY7yA', '{"Stock":{"Plan":null,"PlanVersion":1,"Settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T11:46:36.936399Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}},"Phases":{},"Tariff":{},"TariffVersion":0,"AfterSale":{},"Poster":{},"FirstOnsaleAt":"2027-01-02T11:46:36.936399Z","Reschedules":0,"Suspended":true,"RoomClosed":false,"RoomSoldOut":false,"Cancelled":false,"PaymentsDown":false,"AccessReleased":false,"Total":{"Free":19,"Held":0,"Sold":1},"ByCategory":{"Gold":{"Free":19,"Held":0,"Sold":1}},"LargestFree":8,"LargestUnsold":8,"WheelchairsUnsold":1,"CompanionsUnsold":0,"ByAllocation":null},"Presales":{},"Capacity":21,"PlanStage":{"x":0,"y":-1.5833333333333333}}');
INSERT INTO views.summaries VALUES ('line-tour', 19, '\x3f746218977da15992b040dc0bdb392ade2359207b036c322de2d701aaf8e3d0', 'mQOXmP5BKyFDPPWOM6_giA', '{"At":"2027-01-02T12:46:42.414536Z","Commitment":"ac520bd063a41c152ba12c5a36ca0c6df81ad9e2c9c1c225d5412bf51a374f44","Joined":3,"Size":0,"Beacon":{"Round":0,"Size":0,"FixedAt":"0001-01-01T00:00:00Z","Signature":"","Missed":false},"Seed":"1dd741a5b6214d29d4297af46da09ba4a457dfb51b855261ad6eaf98274a4f3c","Shuffle":{"Seed":[29,215,65,165,182,33,77,41,212,41,122,244,109,160,155,164,164,87,223,181,27,133,82,97,173,110,175,152,39,74,79,60],"Size":0},"CalledUpTo":3,"Inside":1,"Latecomers":0,"Stays":{"Age":0,"Ended":2.9946701834894203,"Lengths":5.097316890688654,"Occupied":5.08646427135529},"Pauses":null,"Message":"Doors open at six"}');
INSERT INTO views.tickets VALUES ('tour.lfnI1hchCH2cIVcS4V09yqSzpacS.t1', 'tour.lfnI1hchCH2cIVcS4V09yqSzpacS', 'tour', 'C-1-1', 9500, true, '2027-01-02 12:46:42.227226+00', NULL, false, NULL);
INSERT INTO views.tickets VALUES ('tour.e70f9362.t1', 'tour.e70f9362', 'tour', 'C-1-19', 9500, true, '2027-01-02 12:46:46.062596+00', NULL, false, NULL);
INSERT INTO views.tickets VALUES ('tour.8f17e550.t2', 'tour.8f17e550', 'tour', 'C-1-6', 9000, true, '2027-01-02 12:46:47.097694+00', '2027-01-02 12:46:47.098542+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.8f17e550.t1', 'tour.8f17e550', 'tour', 'C-1-5', 9000, true, '2027-01-02 12:46:47.097694+00', '2027-01-02 12:46:47.099331+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.8f17e550.t3', 'tour.8f17e550', 'tour', 'C-1-7', 9000, true, '2027-01-02 12:46:47.098542+00', '2027-01-02 12:46:47.099331+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.8f17e550.t4', 'tour.8f17e550', 'tour', 'C-1-5', 9000, true, '2027-01-02 12:46:47.099331+00', NULL, false, NULL);
INSERT INTO views.tickets VALUES ('tour.8f17e550.t5', 'tour.8f17e550', 'tour', 'C-1-7', 9000, true, '2027-01-02 12:46:47.099331+00', '2027-01-02 12:46:47.100411+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.eebb5f3c.t1', 'tour.eebb5f3c', 'tour', 'C-1-10', 9500, true, '2027-01-02 12:46:47.131023+00', NULL, false, NULL);
INSERT INTO views.tickets VALUES ('tour.683c018f.t1', 'tour.683c018f', 'tour', 'C-1-11', 9500, true, '2027-01-02 12:46:47.139789+00', '2027-01-02 12:46:47.142347+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.f6d7000d.t1', 'tour.f6d7000d', 'tour', 'C-1-12', 9555, true, '2027-01-02 12:46:47.171976+00', NULL, false, NULL);
INSERT INTO views.tickets VALUES ('tour.f6d7000d.t2', 'tour.f6d7000d', 'tour', 'C-1-13', 10600, true, '2027-01-02 12:46:47.171976+00', '2027-01-02 12:46:47.174461+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.f6d7000d.t4', 'tour.f6d7000d', 'tour', 'C-1-13', 5100, true, '2027-01-02 12:46:47.174461+00', NULL, false, NULL);
INSERT INTO views.tickets VALUES ('tour.f6d7000d.t3', 'tour.f6d7000d', 'tour', 'C-1-14', 5553, true, '2027-01-02 12:46:47.171976+00', '2027-01-02 12:46:47.178535+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.b10a101f.t1', 'tour.b10a101f', 'tour', 'C-1-17', 11541, true, '2027-01-02 12:46:47.202025+00', '2027-01-02 12:46:47.211449+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.b10a101f.t3', 'tour.b10a101f', 'tour', 'C-1-17', 11541, true, '2027-01-02 12:46:47.211449+00', NULL, false, '5b2b6927-a174-4f13-9a26-272d31842da6');
INSERT INTO views.tickets VALUES ('tour.b10a101f.t2', 'tour.b10a101f', 'tour', 'C-1-18', 11541, true, '2027-01-02 12:46:47.202025+00', '2027-01-02 12:46:47.216621+00', false, NULL);
INSERT INTO views.tickets VALUES ('called-off.8d130875.t1', 'called-off.8d130875', 'called-off', 'C-1-18', 9500, true, '2027-01-02 12:46:47.228417+00', '2027-01-02 12:46:47.24487+00', false, NULL);
INSERT INTO views.tickets VALUES ('called-off.8d130875.t2', 'called-off.8d130875', 'called-off', 'C-1-18', 9500, true, '2027-01-02 12:46:47.24487+00', '2027-01-02 12:46:47.264475+00', false, NULL);
INSERT INTO views.tickets VALUES ('called-off.1a77b89f.t1', 'called-off.1a77b89f', 'called-off', 'C-1-20', 9500, true, '2027-01-02 12:46:47.256877+00', '2027-01-02 12:46:47.264475+00', false, NULL);
INSERT INTO views.transfers VALUES ('tour.b10a101f.x1', 'tour.b10a101f', 'tour', 'tour.b10a101f.t1', 'dcce05ea-019d-4f4b-83e4-4b2c95c19ba0', '5b2b6927-a174-4f13-9a26-272d31842da6', 'declined', '2027-01-02 12:46:47.202798+00', '2027-01-02 12:46:47.206835+00');
INSERT INTO views.transfers VALUES ('tour.b10a101f.x2', 'tour.b10a101f', 'tour', 'tour.b10a101f.t1', 'dcce05ea-019d-4f4b-83e4-4b2c95c19ba0', '5b2b6927-a174-4f13-9a26-272d31842da6', 'accepted', '2027-01-02 12:46:47.208837+00', '2027-01-02 12:46:47.211449+00');
INSERT INTO views.transfers VALUES ('tour.b10a101f.x3', 'tour.b10a101f', 'tour', 'tour.b10a101f.t2', 'dcce05ea-019d-4f4b-83e4-4b2c95c19ba0', '5b2b6927-a174-4f13-9a26-272d31842da6', 'overtaken', '2027-01-02 12:46:47.212516+00', '2027-01-02 12:46:47.216621+00');
INSERT INTO views.unsettled VALUES ('called-off.8d130875.r1', 'refund', '2027-01-02 12:46:47.264475+00');
INSERT INTO views.unsettled VALUES ('called-off.1a77b89f.r1', 'refund', '2027-01-02 12:46:47.264475+00');
SELECT pg_catalog.setval('public.appends_id_seq', 156, true);
SELECT pg_catalog.setval('public.goose_db_version_id_seq', 30, true);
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
ALTER TABLE ONLY views.checkpoint
    ADD CONSTRAINT checkpoint_pkey PRIMARY KEY (single);
ALTER TABLE ONLY views.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY views.seat_history
    ADD CONSTRAINT seat_history_pkey PRIMARY KEY (show_id, seat_id, version);
ALTER TABLE ONLY views.shows
    ADD CONSTRAINT shows_pkey PRIMARY KEY (id);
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
CREATE INDEX parked_jobs_id_idx ON public.parked_jobs USING btree (id) WHERE (attempts > 0);
CREATE INDEX parked_jobs_reaction_retry_at_idx ON public.parked_jobs USING btree (reaction, retry_at) WHERE (retry_at IS NOT NULL);
CREATE INDEX refunds_charge_idx ON sandbox.refunds USING btree (charge);
CREATE INDEX code_batches_presale_version_idx ON secrets.code_batches USING btree (presale, version);
CREATE INDEX coupon_codes_show_id_folded_idx ON secrets.coupon_codes USING btree (show_id, folded);
CREATE INDEX presale_codes_batch_idx ON secrets.presale_codes USING btree (batch);
CREATE UNIQUE INDEX staff_keys_lower_idx ON secrets.staff_keys USING btree (lower(name));
CREATE INDEX orders_fan_id_idx ON views.orders USING btree (fan_id);
CREATE INDEX orders_held_at_idx ON views.orders USING btree (held_at) WHERE (status = 'needs_review'::text);
CREATE INDEX orders_held_until_idx ON views.orders USING btree (held_until) WHERE (status = 'held'::text);
CREATE INDEX shows_id_idx ON views.shows USING btree (id) WHERE (payments_down OR winding_up);
CREATE INDEX shows_release_at_idx ON views.shows USING btree (release_at) WHERE (release_at IS NOT NULL);
CREATE INDEX shows_starts_at_id_idx ON views.shows USING btree (starts_at, id);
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
