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
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE personal.guests (
    id uuid NOT NULL,
    fan_id uuid NOT NULL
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
    CONSTRAINT staff_keys_role_check CHECK ((role = ANY (ARRAY['operator'::text, 'support'::text, 'auditor'::text, 'analyst'::text, 'door'::text])))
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
    after_sale json DEFAULT '{}'::json NOT NULL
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
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (2, 'show-tour', 2, 3, 1195, 2);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (3, 'show-called-off', 1, 1, 2201, 3);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (4, 'show-called-off', 2, 3, 1196, 4);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (5, 'line-tour', 1, 2, 741, 5);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (6, 'line-tour', 3, 3, 356, 6);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (7, 'line-tour', 4, 4, 399, 7);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (8, 'line-tour', 5, 5, 305, 8);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (9, 'line-tour', 6, 6, 431, 9);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (10, 'line-tour', 7, 7, 416, 10);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (11, 'line-tour', 8, 8, 464, 11);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (12, 'line-tour', 9, 9, 306, 12);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (13, 'show-tour', 4, 4, 749, 13);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (14, 'line-tour', 10, 10, 355, 14);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (15, 'line-tour', 11, 11, 356, 15);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (16, 'line-tour', 12, 12, 400, 16);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (17, 'line-tour', 13, 13, 464, 17);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (18, 'show-tour', 5, 5, 598, 18);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (19, 'show-tour', 6, 6, 607, 19);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (20, 'show-tour', 7, 8, 1242, 20);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (21, 'line-tour', 14, 14, 395, 21);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (22, 'line-tour', 15, 15, 349, 22);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (23, 'line-tour', 16, 16, 350, 23);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (24, 'line-tour', 17, 17, 356, 24);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (25, 'line-tour', 18, 18, 400, 25);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (26, 'line-tour', 19, 19, 464, 26);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (27, 'show-tour', 9, 9, 330, 27);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (28, 'line-tour', 20, 20, 294, 28);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (29, 'show-tour', 10, 10, 328, 29);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (30, 'line-tour', 21, 21, 295, 30);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (31, 'line-tour', 22, 22, 428, 31);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (32, 'line-tour', 23, 23, 356, 32);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (33, 'line-tour', 24, 24, 394, 33);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (34, 'line-tour', 25, 25, 464, 34);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (35, 'show-tour', 11, 11, 597, 35);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (36, 'line-tour', 26, 26, 307, 36);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (37, 'show-tour', 12, 13, 684, 37);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (38, 'show-tour', 14, 14, 424, 38);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (39, 'show-tour', 15, 16, 1154, 39);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (40, 'show-tour', 17, 17, 350, 40);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (41, 'show-tour', 18, 19, 626, 41);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (42, 'show-tour', 20, 20, 350, 42);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (43, 'show-tour', 21, 21, 300, 43);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (44, 'show-tour', 22, 22, 307, 44);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (45, 'show-tour', 23, 23, 438, 45);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (46, 'show-tour', 24, 25, 1150, 46);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (47, 'show-tour', 26, 27, 661, 47);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (48, 'show-tour', 28, 28, 474, 48);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (49, 'show-tour', 29, 29, 539, 49);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (50, 'show-tour', 30, 30, 507, 50);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (51, 'show-tour', 31, 32, 1042, 51);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (52, 'show-tour', 33, 33, 546, 52);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (53, 'show-tour', 34, 35, 950, 53);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (54, 'show-tour', 36, 36, 386, 54);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (55, 'show-tour', 37, 37, 324, 55);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (56, 'show-tour', 38, 38, 343, 56);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (57, 'show-tour', 39, 39, 752, 57);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (58, 'show-tour', 40, 40, 546, 58);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (59, 'show-tour', 41, 41, 754, 59);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (60, 'show-tour', 42, 42, 337, 60);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (61, 'show-tour', 43, 43, 401, 61);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (62, 'show-tour', 44, 44, 697, 62);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (63, 'show-tour', 45, 45, 521, 63);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (64, 'show-tour', 46, 46, 447, 64);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (65, 'show-tour', 47, 47, 515, 65);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (66, 'show-tour', 48, 49, 1186, 66);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (67, 'show-tour', 50, 51, 997, 67);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (68, 'show-tour', 52, 52, 802, 68);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (69, 'show-tour', 53, 53, 567, 69);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (70, 'show-tour', 54, 54, 380, 70);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (71, 'show-tour', 55, 55, 391, 71);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (72, 'show-tour', 56, 56, 362, 72);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (73, 'show-tour', 57, 57, 407, 73);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (74, 'show-tour', 58, 58, 546, 74);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (75, 'show-tour', 59, 59, 512, 75);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (76, 'show-tour', 60, 60, 399, 76);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (77, 'show-tour', 61, 61, 469, 77);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (78, 'show-tour', 62, 62, 546, 78);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (79, 'show-tour', 63, 63, 511, 79);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (80, 'show-tour', 64, 64, 345, 80);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (81, 'show-tour', 65, 66, 821, 81);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (82, 'show-tour', 67, 67, 605, 82);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (83, 'show-tour', 68, 68, 548, 83);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (84, 'show-tour', 69, 69, 507, 84);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (85, 'show-tour', 70, 71, 1022, 85);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (86, 'show-tour', 72, 72, 428, 86);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (87, 'show-tour', 73, 74, 953, 87);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (88, 'show-tour', 75, 76, 784, 88);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (89, 'show-tour', 77, 78, 769, 89);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (90, 'show-tour', 79, 80, 807, 90);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (91, 'show-tour', 81, 81, 383, 91);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (92, 'show-tour', 82, 82, 567, 92);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (93, 'show-tour', 83, 84, 783, 93);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (94, 'show-tour', 85, 85, 884, 94);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (95, 'show-tour', 86, 86, 423, 95);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (96, 'show-tour', 87, 87, 560, 96);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (97, 'show-tour', 88, 88, 803, 97);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (98, 'show-tour', 89, 89, 525, 98);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (99, 'show-tour', 90, 91, 1513, 99);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (100, 'show-tour', 92, 94, 1647, 100);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (101, 'show-tour', 95, 95, 544, 101);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (102, 'show-tour', 96, 96, 583, 102);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (103, 'show-tour', 97, 97, 412, 103);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (104, 'show-tour', 98, 98, 411, 104);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (105, 'show-tour', 99, 99, 412, 105);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (106, 'show-tour', 100, 100, 340, 106);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (107, 'show-tour', 101, 101, 670, 107);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (108, 'show-tour', 102, 102, 517, 108);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (109, 'show-tour', 103, 104, 1226, 109);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (110, 'show-tour', 105, 105, 544, 110);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (111, 'show-tour', 106, 106, 427, 111);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (112, 'show-tour', 107, 107, 544, 112);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (113, 'show-tour', 108, 108, 705, 113);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (114, 'show-tour', 109, 109, 544, 114);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (115, 'show-tour', 110, 111, 1024, 115);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (116, 'show-tour', 112, 112, 413, 116);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (117, 'show-called-off', 4, 4, 554, 117);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (118, 'show-called-off', 5, 5, 519, 118);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (119, 'show-called-off', 6, 7, 1052, 119);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (120, 'door-called-off', 1, 1, 418, 120);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (121, 'door-called-off', 2, 2, 368, 121);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (122, 'door-called-off', 3, 3, 380, 122);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (123, 'door-called-off', 4, 4, 435, 123);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (124, 'door-called-off', 5, 5, 433, 124);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (125, 'door-called-off', 6, 6, 476, 125);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (126, 'door-called-off', 7, 7, 417, 126);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (127, 'show-called-off', 8, 8, 633, 127);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (128, 'door-called-off', 8, 8, 451, 128);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (129, 'show-called-off', 9, 9, 495, 129);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (130, 'show-called-off', 10, 10, 554, 130);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (131, 'show-called-off', 11, 11, 519, 131);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (132, 'show-called-off', 12, 14, 1356, 132);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (133, 'show-called-off', 15, 16, 637, 133);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (134, 'show-called-off', 17, 17, 310, 134);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (135, 'show-called-off', 18, 18, 391, 135);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (136, 'show-called-off', 19, 19, 391, 136);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (137, 'show-called-off', 20, 20, 343, 137);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (138, 'show-called-off', 21, 24, 1829, 138);
INSERT INTO public.ban_version VALUES (true, 0, 0);
INSERT INTO public.events VALUES ('show-tour', 1, '9bfd170f-dc9c-49d5-b24e-c67265faff90', 'PlanPartStored.v1', '{"plan_id":"lEG76cvSSjKqsXGIVVdo6g","part":1,"seats":[{"id":"C-1-1","section":"C","row":"1","number":"1","category":"Gold","x":-9.5,"y":0},{"id":"C-1-2","section":"C","row":"1","number":"2","category":"Gold","x":-8.5,"y":0},{"id":"C-1-3","section":"C","row":"1","number":"3","category":"Gold","x":-7.5,"y":0},{"id":"C-1-4","section":"C","row":"1","number":"4","category":"Gold","x":-6.5,"y":0},{"id":"C-1-5","section":"C","row":"1","number":"5","category":"Gold","x":-5.5,"y":0},{"id":"C-1-6","section":"C","row":"1","number":"6","category":"Gold","x":-4.5,"y":0},{"id":"C-1-7","section":"C","row":"1","number":"7","category":"Gold","x":-3.5,"y":0},{"id":"C-1-8","section":"C","row":"1","number":"8","category":"Gold","x":-2.5,"y":0},{"id":"C-1-9","section":"C","row":"1","number":"9","category":"Gold","x":-1.5,"y":0},{"id":"C-1-10","section":"C","row":"1","number":"10","category":"Gold","x":-0.5,"y":0},{"id":"C-1-11","section":"C","row":"1","number":"11","category":"Gold","x":0.5,"y":0},{"id":"C-1-12","section":"C","row":"1","number":"12","category":"Gold","x":1.5,"y":0},{"id":"C-1-13","section":"C","row":"1","number":"13","category":"Gold","x":2.5,"y":0},{"id":"C-1-14","section":"C","row":"1","number":"14","category":"Gold","x":3.5,"y":0},{"id":"C-1-15","section":"C","row":"1","number":"15","category":"Gold","x":4.5,"y":0},{"id":"C-1-16","section":"C","row":"1","number":"16","category":"Gold","x":5.5,"y":0},{"id":"C-1-17","section":"C","row":"1","number":"17","category":"Gold","x":6.5,"y":0},{"id":"C-1-18","section":"C","row":"1","number":"18","category":"Gold","x":7.5,"y":0},{"id":"C-1-19","section":"C","row":"1","number":"19","category":"Gold","x":8.5,"y":0},{"id":"C-1-20","section":"C","row":"1","number":"20","category":"Gold","x":9.5,"y":0},{"id":"C-2-1","section":"C","row":"2","number":"1","category":"Gold","x":0,"y":1.3,"access":"wheelchair"}]}', '{"actor":"staff:admin","request_id":"GHSSPPVLEQGIVMJM"}', '2027-01-02 09:47:30.78288+00', '\xd7ae87821ff1caa4b08b5c638f74e4161cd96ade66118cbe9e19cbabfe4a22dc');
INSERT INTO public.events VALUES ('show-tour', 2, '39facce7-965a-453a-b7b5-a16151db2c5f', 'ShowCreated.v1', '{"plan_id":"lEG76cvSSjKqsXGIVVdo6g","capacity":21,"settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T08:47:30.75867Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":1,"rate_per_second":33,"pass_seconds":3,"claim_seconds":2,"challenge":true}},"retry":{"key":"LgcPvS3_dV6Pd7w8sKMQTA","request":"zZNHnSPVUbbaUWNBSj6V6Q"}}', '{"actor":"staff:admin","request_id":"GHSSPPVLEQGIVMJM"}', '2027-01-02 09:47:30.784605+00', '\xf43c69cd8898fa8e0ebf887f0c73b7f49d756fa610abc01ad42290f28bb14364');
INSERT INTO public.events VALUES ('show-tour', 3, '2f9b7716-be39-4213-a859-3e7332e09c35', 'PlanSketched.v1', '{}', '{"actor":"staff:admin","request_id":"GHSSPPVLEQGIVMJM"}', '2027-01-02 09:47:30.784605+00', '\x683b06158ea6be3c70e324fbd506dcc4372f1d37be83a25c4c2c8c0bd6b12e77');
INSERT INTO public.events VALUES ('show-called-off', 1, '85674d05-dd70-4902-80e4-f48f64381e88', 'PlanPartStored.v1', '{"plan_id":"lEG76cvSSjKqsXGIVVdo6g","part":1,"seats":[{"id":"C-1-1","section":"C","row":"1","number":"1","category":"Gold","x":-9.5,"y":0},{"id":"C-1-2","section":"C","row":"1","number":"2","category":"Gold","x":-8.5,"y":0},{"id":"C-1-3","section":"C","row":"1","number":"3","category":"Gold","x":-7.5,"y":0},{"id":"C-1-4","section":"C","row":"1","number":"4","category":"Gold","x":-6.5,"y":0},{"id":"C-1-5","section":"C","row":"1","number":"5","category":"Gold","x":-5.5,"y":0},{"id":"C-1-6","section":"C","row":"1","number":"6","category":"Gold","x":-4.5,"y":0},{"id":"C-1-7","section":"C","row":"1","number":"7","category":"Gold","x":-3.5,"y":0},{"id":"C-1-8","section":"C","row":"1","number":"8","category":"Gold","x":-2.5,"y":0},{"id":"C-1-9","section":"C","row":"1","number":"9","category":"Gold","x":-1.5,"y":0},{"id":"C-1-10","section":"C","row":"1","number":"10","category":"Gold","x":-0.5,"y":0},{"id":"C-1-11","section":"C","row":"1","number":"11","category":"Gold","x":0.5,"y":0},{"id":"C-1-12","section":"C","row":"1","number":"12","category":"Gold","x":1.5,"y":0},{"id":"C-1-13","section":"C","row":"1","number":"13","category":"Gold","x":2.5,"y":0},{"id":"C-1-14","section":"C","row":"1","number":"14","category":"Gold","x":3.5,"y":0},{"id":"C-1-15","section":"C","row":"1","number":"15","category":"Gold","x":4.5,"y":0},{"id":"C-1-16","section":"C","row":"1","number":"16","category":"Gold","x":5.5,"y":0},{"id":"C-1-17","section":"C","row":"1","number":"17","category":"Gold","x":6.5,"y":0},{"id":"C-1-18","section":"C","row":"1","number":"18","category":"Gold","x":7.5,"y":0},{"id":"C-1-19","section":"C","row":"1","number":"19","category":"Gold","x":8.5,"y":0},{"id":"C-1-20","section":"C","row":"1","number":"20","category":"Gold","x":9.5,"y":0},{"id":"C-2-1","section":"C","row":"2","number":"1","category":"Gold","x":0,"y":1.3,"access":"wheelchair"}]}', '{"actor":"staff:admin","request_id":"6WUHKVPFVJFYLJJA"}', '2027-01-02 09:47:30.792674+00', '\xc8959a349cf8a23263a2bd5007d2be3d5ecb9b619f0ee792ac1a8e008f2ae5fa');
INSERT INTO public.events VALUES ('show-called-off', 2, 'a8b7ce67-1964-45d8-8a40-6d28a03e858c', 'ShowCreated.v1', '{"plan_id":"lEG76cvSSjKqsXGIVVdo6g","capacity":21,"settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T08:47:30.789189Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":1,"rate_per_second":33,"pass_seconds":3,"claim_seconds":2,"challenge":true}},"retry":{"key":"FHZjIDGHyf35R2pANix2Vg","request":"7tz38YSGBrcTGd3vHKGQxA"}}', '{"actor":"staff:admin","request_id":"6WUHKVPFVJFYLJJA"}', '2027-01-02 09:47:30.793501+00', '\xd844c6ebfdefd1e57ee5c80eb2088e0aa314350aab862c92be53e76abda944e3');
INSERT INTO public.events VALUES ('show-called-off', 3, '368f4c41-52ef-4e09-a42c-b08e6e366055', 'PlanSketched.v1', '{}', '{"actor":"staff:admin","request_id":"6WUHKVPFVJFYLJJA"}', '2027-01-02 09:47:30.793501+00', '\x024bf3daebcc8bea6d8ea5161503da473b4b2b3c17cd4928b0187a7fee1b1eb4');
INSERT INTO public.events VALUES ('line-tour', 1, 'f474c108-585d-45b0-86b2-445a7e432711', 'LineOpened.v1', '{"commitment":"d396708b6cb525062a0831bb55378657c223e56b9f42f3ed5e2d9ecf00635964"}', '{"actor":"system"}', '2027-01-02 09:47:30.802252+00', '\xa6b2877121de9ba436905ea251c80864aefba13612fcc7c51c50fae2028979c0');
INSERT INTO public.events VALUES ('line-tour', 2, 'c12c95ee-82f2-49ec-a8e0-effaa490e80d', 'LineShuffled.v1', '{"size":0,"seed":"7f3ff082a0656c230ae9793064773694077d957a0d5a0f2d78f0f231e920d9cb"}', '{"actor":"system"}', '2027-01-02 09:47:30.802252+00', '\xafff5fe58c8b95827678912592fe834092b350e35196d1878a21a1a5b80f8492');
INSERT INTO public.events VALUES ('line-tour', 3, 'e326018a-ea51-42f3-981f-a19122bb1e3c', 'FansJoined.v1', '{"first_number":1,"fan_ids":["e561fd0d-8ca2-4af2-9dd0-e92de4234806"]}', '{"actor":"system"}', '2027-01-02 09:47:30.803668+00', '\x9af98991b2fe4a9065d142d8d7e20eac82484411df9e6b923b89a3d96b37f2e3');
INSERT INTO public.events VALUES ('line-tour', 4, '06efe594-2870-45fd-9871-9f3cdbba0268', 'FansCalled.v1', '{"up_to":1,"claim_until":"2027-01-02T09:47:32.905283Z","paced_until":"2027-01-02T09:47:30.655283Z","capacity":1}', '{"actor":"system"}', '2027-01-02 09:47:30.905283+00', '\x7e39d30f5f2214f16616381a7b59e36b45709285214d1b56b670b8a958ff3a97');
INSERT INTO public.events VALUES ('line-tour', 5, '0214aac6-0eb5-49f8-b1a1-7554e24eee70', 'CallsLapsed.v1', '{"positions":[1]}', '{"actor":"system"}', '2027-01-02 09:47:32.906825+00', '\xc469f00019263bf198fc0c103bd62515b90bbea26405fb2d1c2c6fa41b950a2f');
INSERT INTO public.events VALUES ('line-tour', 6, 'f351a473-70fb-47a7-80db-ee4849aa1dab', 'LatecomerQueued.v1', '{"fan_id":"e561fd0d-8ca2-4af2-9dd0-e92de4234806","number":1,"position":1}', '{"actor":"fan:e561fd0d-8ca2-4af2-9dd0-e92de4234806","request_id":"TSDR4Z2SEXSR5XJC"}', '2027-01-02 09:47:32.912954+00', '\x5adbb28c9e910e92498f7d200316da29aa787ac2947f118671941840ca46fb7b');
INSERT INTO public.events VALUES ('line-tour', 7, '50b317e2-c3c8-419c-b74b-f961afb93213', 'FansCalled.v1', '{"latecomers":[1],"up_to":1,"claim_until":"2027-01-02T09:47:34.915712Z","paced_until":"2027-01-02T09:47:32.665712Z","capacity":1}', '{"actor":"system"}', '2027-01-02 09:47:32.915712+00', '\xe1d34b241f93c2970474f146f36b6973373ff36fbf7b3c3b75935800044f9b3b');
INSERT INTO public.events VALUES ('line-tour', 8, 'ca0c4878-6cbd-4a4b-915d-d532232d3336', 'PassIssued.v1', '{"fan_id":"e561fd0d-8ca2-4af2-9dd0-e92de4234806","number":1,"position":1,"until":"2027-01-02T09:47:35.917133Z"}', '{"actor":"fan:e561fd0d-8ca2-4af2-9dd0-e92de4234806","request_id":"TSDR4Z2SEXSR5XJC"}', '2027-01-02 09:47:32.917133+00', '\x6383b2b20914a76902eefba1c4e3061b1a58eecbd35e11d1c6de09d59657b049');
INSERT INTO public.events VALUES ('line-tour', 9, '81cccbc1-59fa-4622-b73a-440382905261', 'PassesLapsed.v1', '{"positions":[1]}', '{"actor":"system"}', '2027-01-02 09:47:35.918554+00', '\xf83f498f006bb9ca0492fd0405f894cc17bd6024c1f16a84dc84b3c7503fef25');
INSERT INTO public.events VALUES ('show-tour', 4, '7f804560-f319-4933-89b7-165f71115b31', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T08:47:30.75867Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin","request_id":"XB56Z53UPASG2SDF"}', '2027-01-02 09:47:35.930849+00', '\xefb6aa6b74478427c5b6827dc3cec1cdc121b2c019ade4d35fc1446328e11bac');
INSERT INTO public.events VALUES ('line-tour', 10, '0bf8d469-43a2-41cc-a281-b5672161ec99', 'MessageSet.v1', '{"message":"Doors open at six"}', '{"actor":"staff:admin","request_id":"XB56Z53UPASG2SDF"}', '2027-01-02 09:47:35.931887+00', '\x2c9cc4c3676c683c8b9ad6e486029d30539cf12006dfb025e1cfafe4b69628ce');
INSERT INTO public.events VALUES ('line-tour', 11, '536ca1f4-5162-4ecd-9097-28180e9e4e4a', 'FansJoined.v1', '{"first_number":2,"fan_ids":["a8902162-f37d-47c5-9c25-95bf7b92088a"]}', '{"actor":"system"}', '2027-01-02 09:47:35.934437+00', '\x071c350f84f63640f38d0c0984735566ed8f8239581d383b4989faedbe90553f');
INSERT INTO public.events VALUES ('line-tour', 12, 'a6e37549-5e65-4249-bd67-4b419b756986', 'FansCalled.v1', '{"up_to":2,"claim_until":"2027-01-02T09:49:36.034978Z","paced_until":"2027-01-02T09:47:35.784978Z","capacity":10}', '{"actor":"system"}', '2027-01-02 09:47:36.034978+00', '\x8e13e98782fa0e23cd88aa3e1e6454e4f0895f0a82f1f51de30d09deb6e1ed96');
INSERT INTO public.events VALUES ('line-tour', 13, 'ed72ea9a-9753-48cf-b59c-7a74518ba2c2', 'PassIssued.v1', '{"fan_id":"a8902162-f37d-47c5-9c25-95bf7b92088a","number":2,"position":2,"until":"2027-01-02T10:02:36.051988Z"}', '{"actor":"fan:a8902162-f37d-47c5-9c25-95bf7b92088a","request_id":"NI7YK3B5EWE35YRO"}', '2027-01-02 09:47:36.051988+00', '\x33cc78b88a0b4dd79af53978ef388cc038a336f6140288033fed1a478051e591');
INSERT INTO public.events VALUES ('show-tour', 5, '33801c37-fbd7-45f5-9ccf-bd7fe51b9d2f', 'SeatsHeld.v2', '{"order_id":"tour.ux9jwiI8del2vIMTARXqvuPaynCz","seat_ids":["C-1-1"],"fan_id":"a8902162-f37d-47c5-9c25-95bf7b92088a","items":[{"seat_id":"C-1-1","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T09:57:36.053195Z"}', '{"actor":"fan:a8902162-f37d-47c5-9c25-95bf7b92088a","request_id":"B7ZVJP7SMUKO7TUP"}', '2027-01-02 09:47:36.053195+00', '\xd2067f2d1b5be016b3198e4e1a56b65ccb75c2635512b4e666e3f8c9371db503');
INSERT INTO public.events VALUES ('show-tour', 6, 'e5ff52fa-2b0e-4c80-8ddc-fb2fc2c82896', 'PaymentStarted.v1', '{"order_id":"tour.ux9jwiI8del2vIMTARXqvuPaynCz","seat_ids":["C-1-1"],"attempt_id":"tour.ux9jwiI8del2vIMTARXqvuPaynCz.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T10:02:36.053195Z"}', '{"actor":"fan:a8902162-f37d-47c5-9c25-95bf7b92088a","request_id":"2XLX7WHF57YRUP5C"}', '2027-01-02 09:47:36.055354+00', '\x7a474415cfb65d69b9df0260d74a1b1d36998b269c60e14e2bba3884c436e757');
INSERT INTO public.events VALUES ('show-tour', 7, 'e354c168-cf02-4ecd-b7b1-4bbaa3c6ec0a', 'PaymentSucceeded.v1', '{"order_id":"tour.ux9jwiI8del2vIMTARXqvuPaynCz","attempt_id":"tour.ux9jwiI8del2vIMTARXqvuPaynCz.p1","amount":9500,"currency":"EUR","reference":"ch_FBW37XW5LELI7QJFYBGPDF2OXW"}', '{"actor":"fan:a8902162-f37d-47c5-9c25-95bf7b92088a","request_id":"2XLX7WHF57YRUP5C"}', '2027-01-02 09:47:36.057458+00', '\x2ab70a624611f38cc00c171bab9042b308b9bbabe4b3813a4b2edbb2dd81480a');
INSERT INTO public.events VALUES ('show-tour', 8, '4551fae8-388c-40de-bc5c-74f6e9b107a1', 'TicketsIssued.v2', '{"order_id":"tour.ux9jwiI8del2vIMTARXqvuPaynCz","seat_ids":["C-1-1"],"attempt_id":"tour.ux9jwiI8del2vIMTARXqvuPaynCz.p1","fan_id":"a8902162-f37d-47c5-9c25-95bf7b92088a","tickets":[{"ticket_id":"tour.ux9jwiI8del2vIMTARXqvuPaynCz.t1","holder_id":"a8902162-f37d-47c5-9c25-95bf7b92088a","seat_id":"C-1-1","face":9500,"total":9500}],"test":true,"receipt":1}', '{"actor":"fan:a8902162-f37d-47c5-9c25-95bf7b92088a","request_id":"2XLX7WHF57YRUP5C"}', '2027-01-02 09:47:36.057458+00', '\x2e7a3cd7546e0bac94a5b002d2bcf340e33950fc8bfdc9c1acc95b4283cf2efd');
INSERT INTO public.events VALUES ('line-tour', 14, 'cdf358c9-d87b-4b11-ba9d-5fe521675d57', 'SlotFreed.v1', '{"fan_id":"a8902162-f37d-47c5-9c25-95bf7b92088a","position":2,"order_id":"tour.ux9jwiI8del2vIMTARXqvuPaynCz"}', '{"actor":"system"}', '2027-01-02 09:47:36.129347+00', '\x3825b78436c95c367a8b148b070a5a402dc6ab9e50aefc3265d911f22c1dd216');
INSERT INTO public.events VALUES ('line-tour', 15, 'e6f076be-2ed0-4eaf-b10c-372dee6bd321', 'AdmissionPaused.v1', '{"cause":"operator"}', '{"actor":"staff:admin","request_id":"VSGA7RDWZK66JURI"}', '2027-01-02 09:47:36.135079+00', '\x5ae6d018d549df02574e583493d043061f1111c866d28a19a8110c19f0818f3e');
INSERT INTO public.events VALUES ('line-tour', 16, '7dcd2ccd-02cb-4557-9a8b-1b8d6d51117e', 'AdmissionResumed.v1', '{"cause":"operator"}', '{"actor":"staff:admin","request_id":"H56WA6TXGBTTD2IV"}', '2027-01-02 09:47:36.137416+00', '\xeae676dd9dd71835c1f72c50126071b1fe5b3018cc0263481cffaff65c1f6054');
INSERT INTO public.events VALUES ('line-tour', 17, '66ed19f9-f92b-47c0-bb01-37e7ea22ea92', 'FansJoined.v1', '{"first_number":3,"fan_ids":["e15ff7dd-4b3f-42ae-86cf-5b89af309621"]}', '{"actor":"system"}', '2027-01-02 09:47:36.139376+00', '\x11874bc3b992e37ed98a73ac745bc0817883f13b2d95f129e9102be5f61662c1');
INSERT INTO public.events VALUES ('line-tour', 18, '733fa89f-9d48-41a6-aca5-7baf9ab597e5', 'FansCalled.v1', '{"up_to":3,"claim_until":"2027-01-02T09:49:36.240578Z","paced_until":"2027-01-02T09:47:35.990578Z","capacity":10}', '{"actor":"system"}', '2027-01-02 09:47:36.240578+00', '\xb03065b975a6644fbcd55b8a691dca588cfd01901e3653dc733a9df547d4bcba');
INSERT INTO public.events VALUES ('show-tour', 9, 'd85fc0f4-370e-4646-8bed-74e965a40133', 'SalesSuspended.v1', '{}', '{"actor":"staff:admin","request_id":"ZNQQQ3NUA7IJAP62"}', '2027-01-02 09:47:36.267352+00', '\x0d70c46e6a2a3acf737aad2d16882452918b49208b7af445e82a8337f41f09a5');
INSERT INTO public.events VALUES ('line-tour', 20, '5bca0f61-3171-491e-a33a-865c7430c0d7', 'DeadlinesPaused.v1', '{}', '{"actor":"system"}', '2027-01-02 09:47:36.343855+00', '\x0c2b5504a12869622e93fa2f8e276eb7e08ae94e7ea109a8c7efaa4161a235f6');
INSERT INTO public.events VALUES ('show-tour', 10, 'db983c0d-e7bf-4fa5-8b81-6abef66991e9', 'SalesResumed.v1', '{}', '{"actor":"staff:admin","request_id":"A5L6UZ4UTJQ6773G"}', '2027-01-02 09:47:36.348891+00', '\x68247cc67ffe1006ab4e5b6538227703a81bdbc7c94065ee60366d18c7712de6');
INSERT INTO public.events VALUES ('line-tour', 21, '82f687f0-5e32-406d-ac0b-db0b2e743c3b', 'DeadlinesResumed.v1', '{}', '{"actor":"system"}', '2027-01-02 09:47:36.448339+00', '\x88ce381fa4fb9db9aebc5109c22c3fdfe5e35003fac4c001fa1f2984a01e3772');
INSERT INTO public.events VALUES ('line-tour', 24, 'c2e10f1f-4424-45c4-8f64-edd8cb91e2e4', 'FansCalled.v1', '{"up_to":4,"claim_until":"2027-01-02T09:49:36.551Z","paced_until":"2027-01-02T09:47:36.301Z","capacity":10}', '{"actor":"system"}', '2027-01-02 09:47:36.551+00', '\xf0859c5e8f60a0f3dd897c7666964ad39ec40e5f154ea264f398a18bc8f2536f');
INSERT INTO public.events VALUES ('line-tour', 25, '51654281-7b60-48d6-ae56-dc85b18bf1fe', 'PassIssued.v1', '{"fan_id":"9777d3e7-19bd-4489-923d-8dc4ade758bb","number":4,"position":4,"until":"2027-01-02T10:02:36.561187Z"}', '{"actor":"fan:9777d3e7-19bd-4489-923d-8dc4ade758bb","request_id":"6R4OQA27JDAG3FSK"}', '2027-01-02 09:47:36.561187+00', '\x6f5ae9d3dbf1b70a4e280bd1f3b6fa789e625411e30feeae25b6447b4bbfa1c6');
INSERT INTO public.events VALUES ('line-tour', 19, '39446314-a408-4c0a-8809-de234714566f', 'PassIssued.v1', '{"fan_id":"e15ff7dd-4b3f-42ae-86cf-5b89af309621","number":3,"position":3,"until":"2027-01-02T10:02:36.259598Z"}', '{"actor":"fan:e15ff7dd-4b3f-42ae-86cf-5b89af309621","request_id":"2EIFTF7ZSUAMG3Z3"}', '2027-01-02 09:47:36.259598+00', '\xc85c35b7d6ef1ab135106eafc6cf5765b505ff74f78c681d403dad87bef9ab16');
INSERT INTO public.events VALUES ('line-tour', 22, 'eadbd21d-015b-4fdd-845b-38d9136e4e9c', 'PlaceGivenUp.v1', '{"fan_id":"e15ff7dd-4b3f-42ae-86cf-5b89af309621","number":3,"position":3}', '{"actor":"fan:e15ff7dd-4b3f-42ae-86cf-5b89af309621","request_id":"U27PBF2XKGDMUJXR"}', '2027-01-02 09:47:36.469096+00', '\x603ec8e6316ec522b28fb46627b7108a819fd346b4573f3226704bb083701d4e');
INSERT INTO public.events VALUES ('line-tour', 23, '0af4b77e-07ad-4ddd-93bb-ce4123a5dc9f', 'FansJoined.v1', '{"first_number":4,"fan_ids":["9777d3e7-19bd-4489-923d-8dc4ade758bb"]}', '{"actor":"system"}', '2027-01-02 09:47:36.480541+00', '\xbc225931b193ee7034c6ab76083c667c7092692571f82f1f36d9c8289dfb68b3');
INSERT INTO public.events VALUES ('show-tour', 11, 'a718e169-8b36-4a64-8b0c-69b8bef18c5f', 'SeatsHeld.v2', '{"order_id":"tour.PV7s4BD1yBXfr3YSpIKanBr6iEGB","seat_ids":["C-1-2"],"fan_id":"9777d3e7-19bd-4489-923d-8dc4ade758bb","items":[{"seat_id":"C-1-2","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T09:57:36.56285Z"}', '{"actor":"fan:9777d3e7-19bd-4489-923d-8dc4ade758bb","request_id":"DO4DLONYQMRHRZMB"}', '2027-01-02 09:47:36.56285+00', '\x720132c9c20ccd8a2e5114680e223fd0a26f2a5c92a29a15e467f93e06fb0417');
INSERT INTO public.events VALUES ('line-tour', 26, '72a5af21-2081-4d8e-9bc4-77b645e51cb4', 'DeadlinesExtended.v1', '{"seconds":4}', '{"actor":"system"}', '2027-01-02 09:47:39.789143+00', '\x167c5e9d0cd8c631730eacf14217e129f0ad127a76d9527686a69d19e8d1748c');
INSERT INTO public.events VALUES ('show-tour', 12, '219726dc-32c7-4303-8dbc-65da26fc45e4', 'StoreInterrupted.v1', '{"from":"2027-01-02T09:47:36.56285Z","until":"2027-01-02T09:47:39.77965Z"}', '{"actor":"system"}', '2027-01-02 09:47:39.794781+00', '\xc9f79c07bdc224a952ce907d4e8de8d809f174b0e58013ffbef4ab850a54fc3b');
INSERT INTO public.events VALUES ('show-tour', 13, '648933e4-6cc6-4e4e-9a6a-92734b7a2284', 'HoldsExtended.v1', '{"seconds":4,"outage":true}', '{"actor":"system"}', '2027-01-02 09:47:39.794781+00', '\x7afd39803cb8462a88030f9c1f089b18fe4a7326984c9da4ed8176da1b7469cd');
INSERT INTO public.events VALUES ('show-tour', 14, 'ca7129e6-cea8-4467-b5c8-a81048e1b224', 'HoldReleased.v1', '{"order_id":"tour.PV7s4BD1yBXfr3YSpIKanBr6iEGB","seat_ids":["C-1-2"]}', '{"actor":"fan:9777d3e7-19bd-4489-923d-8dc4ade758bb","request_id":"6K2R2MCICATUKZUF"}', '2027-01-02 09:47:39.806748+00', '\x8db3f674c718bd194272d2981bd03ad848efd37fd21509f9f7baa2b84246972d');
INSERT INTO public.events VALUES ('show-tour', 15, '3ea40dc2-c383-4de1-92cd-beb9fa85d5b6', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","venue":"The other hall","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T08:47:30.75867Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.828569+00', '\xd9c261d3421c097b1b7d9f9d51ebf8aeea3ecd2ea97b06519a6484120ed2e424');
INSERT INTO public.events VALUES ('show-tour', 16, 'a344710c-b8a8-4f2f-be7a-79d9ac56144c', 'ShowRescheduled.v1', '{"starts_at":"2100-06-01T17:00:00Z","venue":"The other hall","was_starts_at":"2100-06-01T17:00:00Z","was_venue":""}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.828569+00', '\x928a4b1aebc2964e317bf908de0775fdcaeb60ec8438c099192a6cbf0812e585');
INSERT INTO public.events VALUES ('show-tour', 17, '8cf30f63-7e91-4f90-932b-3d5d1e4b6555', 'SeatsAllocated.v1', '{"seat_ids":["C-1-1","C-1-20"],"allocation":"blocked"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.829708+00', '\x311c5e24e149ea2fb3a60be4bbea1d339f190ec060aeea0886f2404347cb31fd');
INSERT INTO public.events VALUES ('show-tour', 18, '838adba6-f599-4458-ad7c-f8594023e3a1', 'PaymentsInterrupted.v1', '{}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.830609+00', '\xcb6d8d48f8e84abd5c54b1e0e32b69670e385ab2f8f93870ec6c0f3b608287a2');
INSERT INTO public.events VALUES ('show-tour', 19, '1f624015-0f4a-4cea-845d-edd58372ffd0', 'HoldsExtended.v1', '{"seconds":60,"outage":true}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.830609+00', '\x1b857e1c0904d4931daa417dfa5ffd6fe120d8baa1c1eb11f4d456c85183baad');
INSERT INTO public.events VALUES ('show-tour', 20, 'c838ccc1-552f-4ccb-8c23-26a3d18e1eb3', 'SeatsAllocated.v1', '{"seat_ids":["C-1-1","C-1-20"],"allocation":"general"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.831287+00', '\x03f07af321af4b35dbe3a2567877ff614d7d4e9052cbae3be63a2872dfa3aa96');
INSERT INTO public.events VALUES ('show-tour', 21, 'b9c16087-a2d9-4792-a6bf-4f856e45dea1', 'PaymentsRestored.v1', '{}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.831825+00', '\x05e0712874715d789605dc85e442ca0192a7779c15a49827eac0bcc14c60922d');
INSERT INTO public.events VALUES ('show-tour', 22, '90e99b27-fe7d-4ead-bdec-cea39e6768d2', 'AccessibleSeatsReleased.v1', '{}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.832867+00', '\x3fc004894067464cdbb509923c25e0c76cde37e6164285a50cd139cffa1272ce');
INSERT INTO public.events VALUES ('show-tour', 23, 'fb0766fa-a372-4ecb-ae5f-c29887b82f50', 'PlanEditsStored.v1', '{"change_id":"iQv_2B7AIIixu97EFjYl8g","part":1,"seats":[{"id":"C-1-1","section":"C","row":"1","number":"1","category":"Box","x":-9.5,"y":0}]}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.834611+00', '\x59025bee8b6dd12c30776aefd8c44c9567b8c8ac859bb1ece2d9b115889aebf4');
INSERT INTO public.events VALUES ('show-tour', 24, 'bb101b59-1683-4ced-9a53-0227078181ad', 'PlanChanged.v1', '{"change_id":"iQv_2B7AIIixu97EFjYl8g","plan_version":2,"capacity":21,"added":0,"edits":1,"sketch":true}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.835251+00', '\x1b7cf48a94cdaf8ae95efad41c09af439455a1dc8c7136379e80454489b99902');
INSERT INTO public.events VALUES ('show-tour', 25, 'dfc93639-3046-402e-8d66-894fa2deb03c', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","venue":"The other hall","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T08:47:30.75867Z","prices":{"Box":12000,"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.835251+00', '\x29cced64ae0cf6913cc1ce0f6cbbb9c02bd594b2efc38def137b7563c86da927');
INSERT INTO public.events VALUES ('show-tour', 26, 'a265bc5f-71e5-4a1c-baed-00a6f6cb1158', 'PhasesSet.v1', '{"allocations":{"artist":{}}}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.835988+00', '\x7491d96f00aa662f07aa3ce010a6d273f3888008c141d950ac6099ffd91baa54');
INSERT INTO public.events VALUES ('show-tour', 27, '3341c226-d5e1-45c5-aa6e-5814ba67a0e6', 'SeatsAllocated.v1', '{"seat_ids":["C-1-19"],"allocation":"artist"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.835988+00', '\x769b06c0f63c0bd0592de79925afe8377b48ef07f3a12ad3a8f1e9ffcf9203bd');
INSERT INTO public.events VALUES ('show-tour', 28, 'a53dff92-ac71-4b74-b8d8-7d06189c7771', 'PhasesSet.v1', '{"allocations":{"artist":{}},"presales":[{"id":"fanclub","name":"fanclub","opens_at":"2027-01-02T08:47:39.83654Z","closes_at":"2027-01-02T10:47:39.836541Z","allocations":["artist"]}]}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.836686+00', '\x1005a6302e9fc49d963badd3ff6f00a6aa3a21f216132345d705c0641cd5b30c');
INSERT INTO public.events VALUES ('show-tour', 29, 'dd490df6-6bcb-4462-aff9-9b96aafe783f', 'SeatsHeld.v2', '{"order_id":"tour.c309b3bc","seat_ids":["C-1-19"],"fan_id":"711aded2-40b1-4761-8528-da1ed289acaf","items":[{"seat_id":"C-1-19","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T09:57:39.837335Z","presale":"fanclub"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.837335+00', '\xa1cbcaa704d7eee8a669be942c5633dda3d186dda95b98ec0b7d5d7686519deb');
INSERT INTO public.events VALUES ('show-tour', 30, 'a67ce94c-696f-45ae-b037-df5f8618505b', 'PaymentStarted.v1', '{"order_id":"tour.c309b3bc","seat_ids":["C-1-19"],"attempt_id":"tour.c309b3bc.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T10:02:39.837335Z"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.838034+00', '\x4a6a969ce25104bb84e18b13632aa4c9e6cfa3e6f9628a7ff3f356b81b8e0d7a');
INSERT INTO public.events VALUES ('show-tour', 31, '98b00456-31f2-4d5d-ad4b-5ccb099310b3', 'PaymentSucceeded.v1', '{"order_id":"tour.c309b3bc","attempt_id":"tour.c309b3bc.p1","amount":9500,"currency":"EUR","reference":"ch_34A7Q47CAGYSJFYTRNINYPOYEE"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.839105+00', '\x4753635217af7d45397d76e7443c769fd33adbdc4c20948902f21e621eacd975');
INSERT INTO public.events VALUES ('show-tour', 32, '6f0fe859-e323-4f31-b61a-ae129fdb221d', 'TicketsIssued.v2', '{"order_id":"tour.c309b3bc","seat_ids":["C-1-19"],"attempt_id":"tour.c309b3bc.p1","fan_id":"711aded2-40b1-4761-8528-da1ed289acaf","tickets":[{"ticket_id":"tour.c309b3bc.t1","holder_id":"711aded2-40b1-4761-8528-da1ed289acaf","seat_id":"C-1-19","face":9500,"total":9500}],"test":true,"presale":"fanclub","receipt":2}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.839105+00', '\xfe40e66b4892fefa63ede0e3cd34ec64f1c6eee6b2f7ef0d0c046d49cbf01815');
INSERT INTO public.events VALUES ('show-tour', 33, '981354c2-2f67-4d06-a64e-f8f41acdf2b8', 'SeatsHeld.v2', '{"order_id":"tour.b8e32db6","seat_ids":["C-1-2"],"fan_id":"09ba15c6-6231-4e27-9d69-5a456304c330","items":[{"seat_id":"C-1-2","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T09:57:39.839667Z"}', '{"actor":"fan:09ba15c6-6231-4e27-9d69-5a456304c330"}', '2027-01-02 09:47:39.839667+00', '\x986b12a35103527c0ef5b4eee01f5c02db5288ff77de9b7a3af9ef64d6c8d799');
INSERT INTO public.events VALUES ('show-tour', 34, 'decbee83-d136-4522-adf9-8d230ddc23cd', 'HoldSuperseded.v1', '{"order_id":"tour.b8e32db6","seat_ids":["C-1-2"],"by_order_id":"tour.62581529"}', '{"actor":"fan:09ba15c6-6231-4e27-9d69-5a456304c330"}', '2027-01-02 09:47:39.84028+00', '\x4df9c8acb1e4b4166d4e7a75b8fecbea4326d607b25ad672255828510df4bf6a');
INSERT INTO public.events VALUES ('show-tour', 35, '1bdb7312-5727-484a-8240-ceb5d943968c', 'SeatsHeld.v2', '{"order_id":"tour.62581529","seat_ids":["C-1-3"],"fan_id":"09ba15c6-6231-4e27-9d69-5a456304c330","items":[{"seat_id":"C-1-3","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T09:57:39.839667Z"}', '{"actor":"fan:09ba15c6-6231-4e27-9d69-5a456304c330"}', '2027-01-02 09:47:39.84028+00', '\xa056af2612a815a29f82ba3e326929c8b792178eaf34c88c8e0697e61cc51923');
INSERT INTO public.events VALUES ('show-tour', 36, '6ec56c20-26c7-4985-9d4d-b70cc3bc087c', 'HoldExtended.v1', '{"order_id":"tour.62581529","seat_ids":["C-1-3"],"held_until":"2027-01-02T10:02:39.839667Z"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.841213+00', '\xc02b972c8c7a72291023ccaa60aee0a145d7e6ebbe78cbd08342900692660915');
INSERT INTO public.events VALUES ('show-tour', 37, '8f1713a0-960f-48d7-8f45-3d7db02d4ed8', 'HoldsExtended.v1', '{"seconds":60,"outage":false}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.84182+00', '\x73c17d51a907fb5248dfaa94d21d683bfcc722f57249f8712080bf5d058a7589');
INSERT INTO public.events VALUES ('show-tour', 38, '2db4771f-c8ed-430d-8dc4-310bfb44e67f', 'HoldReleased.v1', '{"order_id":"tour.62581529","seat_ids":["C-1-3"]}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.842447+00', '\x922620270dd3fb7fda0323d4573b5c8c702501c95232207d0d5e7f922d406516');
INSERT INTO public.events VALUES ('show-tour', 39, '7253dcce-5ab6-43ab-9a27-381f0fdb4ddc', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","venue":"The other hall","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T08:47:30.75867Z","prices":{"Box":12000,"Gold":9500},"hold_seconds":1,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.843035+00', '\x85ec4bcb4b42541c08ab7d6294561619cd673057ee4cb7eece0aa5bd4c72ca24');
INSERT INTO public.events VALUES ('show-tour', 40, '1c7c0776-e5c6-4c1a-81a5-8eb681723773', 'SeatsHeld.v2', '{"order_id":"tour.203075b7","seat_ids":["C-1-4"],"fan_id":"3631a028-9e07-4555-94ea-54bf367c5f12","items":[{"seat_id":"C-1-4","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T09:47:40.843625Z"}', '{"actor":"fan:3631a028-9e07-4555-94ea-54bf367c5f12"}', '2027-01-02 09:47:39.843625+00', '\xd4f8414fd060b33b017c675caf3d81b07fb6af1550a258277a0fb321c7e92ab4');
INSERT INTO public.events VALUES ('show-tour', 41, '14101e01-a8a0-464e-b7b7-3043990d057c', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","venue":"The other hall","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T08:47:30.75867Z","prices":{"Box":12000,"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2027-01-02 09:47:39.844303+00', '\x7344b8644fc9420ae21a8c2cd3ac5873c5d18e589a327ecd52f7d7b3424a8b70');
INSERT INTO public.events VALUES ('show-tour', 42, '3811c629-88b1-4ae7-bb5f-d24b4badee5d', 'HoldExpired.v1', '{"order_id":"tour.203075b7","seat_ids":["C-1-4"]}', '{"actor":"system"}', '2027-01-02 09:47:40.843976+00', '\xb2adbcf619776f1e69cd6d7536abc86d83d07a73322955e3f083b523f3ec19e9');
INSERT INTO public.events VALUES ('show-tour', 43, 'e00e351c-d9be-4812-aba3-da75f4a4dd71', 'CouponCreated.v1', '{"coupon_id":"8c157938-ab12-45aa-b48f-e36d56538a33","amount_off":1000,"max_redemptions":5,"max_per_fan":1}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.850078+00', '\x9f3a62e5d4ef138b46f9bb11b538a91dff22739ea6d5fa771b066eed0e3f48b5');
INSERT INTO public.events VALUES ('show-tour', 44, 'cbe3b311-5a6a-427a-b005-e3c8b1525907', 'SeatsHeld.v2', '{"order_id":"tour.c5cc29f3","seat_ids":["C-1-5","C-1-6"],"fan_id":"cf65330f-8dfe-4ec7-9dc5-92f70da19833","items":[{"seat_id":"C-1-5","face":9500,"discount":500,"total":9000},{"seat_id":"C-1-6","face":9500,"discount":500,"total":9000}],"amount":18000,"currency":"EUR","held_until":"2027-01-02T09:57:40.851526Z","coupon_id":"8c157938-ab12-45aa-b48f-e36d56538a33","discount":1000}', '{"actor":"fan:cf65330f-8dfe-4ec7-9dc5-92f70da19833"}', '2027-01-02 09:47:40.851526+00', '\xc24e0de25ae4005e296a2f8d1dece00ba2c18048e5389a6a89ba9c61f1906808');
INSERT INTO public.events VALUES ('show-tour', 45, '78998cb5-d3b0-461c-a380-c5e3c308489f', 'PaymentStarted.v1', '{"order_id":"tour.c5cc29f3","seat_ids":["C-1-5","C-1-6"],"attempt_id":"tour.c5cc29f3.p1","amount":18000,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_declined","pay_until":"2027-01-02T10:02:40.851526Z"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.855206+00', '\x41c3257e5b6f5a371d2ca27f28571cd16130f3ea185cc58fe270a91a08d34900');
INSERT INTO public.events VALUES ('show-tour', 46, '1ac79f3c-797b-42e4-9b4e-82260f59e995', 'PaymentFailed.v1', '{"order_id":"tour.c5cc29f3","seat_ids":["C-1-5","C-1-6"],"attempt_id":"tour.c5cc29f3.p1","reason":"declined","held_until":"2027-01-02T09:57:40.851526Z"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.856644+00', '\x7ea069bcfee87c11e5f308c7e4bcb87008ec858631bbad07c007a9b3ea81e783');
INSERT INTO public.events VALUES ('show-tour', 47, 'ac86edd3-d33c-4f22-8e0a-a40c3f694e94', 'PaymentStarted.v1', '{"order_id":"tour.c5cc29f3","seat_ids":["C-1-5","C-1-6"],"attempt_id":"tour.c5cc29f3.p2","amount":18000,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T10:02:40.851526Z"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.857392+00', '\x015360737d2751ad5dc2738ac79d241efe4fbdf1786a0cc6d266cf88718b4b28');
INSERT INTO public.events VALUES ('show-tour', 48, 'c30b38cc-ade0-4423-9420-cfac3ee1fcd7', 'PaymentSucceeded.v1', '{"order_id":"tour.c5cc29f3","attempt_id":"tour.c5cc29f3.p2","amount":18000,"currency":"EUR","reference":"ch_R42EBDWXJV5QZXVWFGKZIXCNEX"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.859081+00', '\x79ab4eb21f9393cb6397b48f496cf8002a58ecb21cdb90718fe580e1dc1c1c4c');
INSERT INTO public.events VALUES ('show-tour', 49, '99d6d32c-31c0-4a01-a652-ac14a1c4225c', 'TicketsIssued.v2', '{"order_id":"tour.c5cc29f3","seat_ids":["C-1-5","C-1-6"],"attempt_id":"tour.c5cc29f3.p2","fan_id":"cf65330f-8dfe-4ec7-9dc5-92f70da19833","tickets":[{"ticket_id":"tour.c5cc29f3.t1","holder_id":"cf65330f-8dfe-4ec7-9dc5-92f70da19833","seat_id":"C-1-5","face":9500,"discount":500,"total":9000},{"ticket_id":"tour.c5cc29f3.t2","holder_id":"cf65330f-8dfe-4ec7-9dc5-92f70da19833","seat_id":"C-1-6","face":9500,"discount":500,"total":9000}],"test":true,"receipt":3}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.859081+00', '\x667653528c4974ec47b1c5c2518deab67ef5ecb2d136596b0959790fa63748da');
INSERT INTO public.events VALUES ('show-tour', 50, 'c522fc22-1b78-4e07-bd53-70cc6b8eb3c6', 'TicketsVoided.v1', '{"order_id":"tour.c5cc29f3","seat_ids":["C-1-6"],"ticket_ids":["tour.c5cc29f3.t2"]}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.860756+00', '\x808a65904b3d36ea6fea7c08230dc3c26d70a92965561b7ccad9e8a5f82fc0e7');
INSERT INTO public.events VALUES ('show-tour', 51, 'de1cf8be-7504-4a3e-a51a-8f3b12bc9990', 'TicketsMoved.v2', '{"order_id":"tour.c5cc29f3","seat_ids":["C-1-7"],"attempt_id":"tour.c5cc29f3.p2","fan_id":"cf65330f-8dfe-4ec7-9dc5-92f70da19833","tickets":[{"ticket_id":"tour.c5cc29f3.t3","holder_id":"cf65330f-8dfe-4ec7-9dc5-92f70da19833","seat_id":"C-1-7","face":9500,"discount":500,"total":9000,"replaces":"tour.c5cc29f3.t2"}],"test":true}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.860756+00', '\x3f3cdab72845b5f36636733e2384233e570f1a7e5dcb56e841a3848842122152');
INSERT INTO public.events VALUES ('show-tour', 52, '9508fed5-11dd-4d24-8ba5-adad21c47ac4', 'TicketsReissued.v2', '{"order_id":"tour.c5cc29f3","seat_ids":["C-1-5","C-1-7"],"attempt_id":"tour.c5cc29f3.p2","fan_id":"cf65330f-8dfe-4ec7-9dc5-92f70da19833","tickets":[{"ticket_id":"tour.c5cc29f3.t4","holder_id":"cf65330f-8dfe-4ec7-9dc5-92f70da19833","seat_id":"C-1-5","face":9500,"discount":500,"total":9000,"replaces":"tour.c5cc29f3.t1"},{"ticket_id":"tour.c5cc29f3.t5","holder_id":"cf65330f-8dfe-4ec7-9dc5-92f70da19833","seat_id":"C-1-7","face":9500,"discount":500,"total":9000,"replaces":"tour.c5cc29f3.t3"}],"test":true}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.864098+00', '\xe1110f3da130fb859a7039fea21bab753055ce47fce28700d745c4741fb1cad8');
INSERT INTO public.events VALUES ('show-tour', 53, '1739bf13-180c-4451-8999-3a0bea0d5c8f', 'RefundOrdered.v2', '{"order_id":"tour.c5cc29f3","seat_ids":["C-1-7"],"refund_id":"tour.c5cc29f3.r1","attempt_id":"tour.c5cc29f3.p2","fan_id":"cf65330f-8dfe-4ec7-9dc5-92f70da19833","ticket_ids":["tour.c5cc29f3.t5"],"amount":9000,"currency":"EUR","closes":false,"cause":"staff","credit_note":1}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.86494+00', '\x74d8d7de6281931f9900c929576743ea203224b1bc9e7b109b5d719ec1cbb468');
INSERT INTO public.events VALUES ('show-tour', 54, '4d946ea1-fbd3-4ad9-b6a7-e250a5a6fb7c', 'RefundSubmitted.v1', '{"order_id":"tour.c5cc29f3","refund_id":"tour.c5cc29f3.r1","reference":"re_failed"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.865708+00', '\x80e9d9484a43658721985cfa738439c50a0e2a95f42f091a8414adfd3015b695');
INSERT INTO public.events VALUES ('show-tour', 55, 'a72c3006-b762-4643-8c29-02503280c029', 'RefundFailed.v1', '{"order_id":"tour.c5cc29f3","refund_id":"tour.c5cc29f3.r1","amount":9000,"reference":"re_failed"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.866538+00', '\x0201e9b9e9e79acc3eaf9850defa2b0b3df0a52a24f0b49b60fb9f85327f332b');
INSERT INTO public.events VALUES ('show-tour', 56, '5a3b6a20-fded-48f0-83b6-ec47d12c7124', 'RefundRetried.v1', '{"order_id":"tour.c5cc29f3","refund_id":"tour.c5cc29f3.r1","try":2}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.867685+00', '\x53e3163c11bfa84cbd70ae45529e0363d547dcf54eb0cc5017e4b286cf51c635');
INSERT INTO public.events VALUES ('show-tour', 57, '7b2f5df3-6fd0-403f-a2ab-b9f65fe0c963', 'RefundSettled.v1', '{"order_id":"tour.c5cc29f3","refund_id":"tour.c5cc29f3.r1","amount":9000,"reference":"re_DXFH7USFPZZEAJBHOGXB35WAG4"}', '{"actor":"system"}', '2027-01-02 09:47:40.869948+00', '\xe8b669075db6459afa970ff720a847ecf2d037727ef2097c99c29287e2583b16');
INSERT INTO public.events VALUES ('show-tour', 58, '62b19d31-9dc6-46de-bf0e-28df25d449be', 'SeatsHeld.v2', '{"order_id":"tour.57502f81","seat_ids":["C-1-8"],"fan_id":"5c675f1e-7bc4-4982-81db-4cb45a749458","items":[{"seat_id":"C-1-8","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T09:57:40.870747Z"}', '{"actor":"fan:5c675f1e-7bc4-4982-81db-4cb45a749458"}', '2027-01-02 09:47:40.870747+00', '\xed63f5920250dc43089e042445ecbcfdd7b64f43d2908677711b2423dc3b17ee');
INSERT INTO public.events VALUES ('show-tour', 59, '1f703cbe-cc23-49e5-9f66-2f93f8b19756', 'PaymentStarted.v1', '{"order_id":"tour.57502f81","seat_ids":["C-1-8"],"attempt_id":"tour.57502f81.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_redirect","pay_until":"2027-01-02T10:02:40.870747Z"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.871451+00', '\x1f37e6e5d4ca7cfd687cdd75d65eaa2052496b4c184c4bd1c8340daae8731f98');
INSERT INTO public.events VALUES ('show-tour', 60, '940436aa-88f3-4213-a823-3fe872b69128', 'PaymentOpened.v1', '{"order_id":"tour.57502f81","attempt_id":"tour.57502f81.p1","reference":"ch_63LXYQUTV7TEJQMEYB4EDPKLDG"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.872553+00', '\xb9028f0d27728b2c14232a05091f1dad94cc24d69841424383a1bb9ce81f9eac');
INSERT INTO public.events VALUES ('show-tour', 61, '18c567f4-d79d-4b1c-a205-60b134290c8c', 'PaymentFailed.v1', '{"order_id":"tour.57502f81","seat_ids":["C-1-8"],"attempt_id":"tour.57502f81.p1","reason":"abandoned","held_until":"2027-01-02T09:57:40.870747Z"}', '{"actor":"fan:5c675f1e-7bc4-4982-81db-4cb45a749458"}', '2027-01-02 09:47:40.873972+00', '\x2fa990d5b8b1006697fe5cfa42308e2a7153e4b0b7b6378ed6fe7076b39bcb1a');
INSERT INTO public.events VALUES ('show-tour', 62, '35acbdd3-6918-4414-b3dc-eb50e426076d', 'SeatsHeld.v2', '{"order_id":"tour.74f59f6b","seat_ids":["C-1-9"],"fan_id":"387905a4-5c46-48fd-a597-1726d828451d","items":[{"seat_id":"C-1-9","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T09:57:40.874626Z"}', '{"actor":"fan:387905a4-5c46-48fd-a597-1726d828451d"}', '2027-01-02 09:47:40.874626+00', '\xf3af241abaf18124c89c89275d70dd36df9894d992e6cf32137935bf4f79cb2c');
INSERT INTO public.events VALUES ('show-tour', 63, '7cad93ca-d6a7-44d9-9678-6625fba252dd', 'PaymentStarted.v1', '{"order_id":"tour.74f59f6b","seat_ids":["C-1-9"],"attempt_id":"tour.74f59f6b.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_timeout","pay_until":"2027-01-02T10:02:40.874626Z"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.875265+00', '\x97e74bcf0ffbc0e30a329a466fa28a2055b690d04370c0719ce3ab704dec0465');
INSERT INTO public.events VALUES ('show-tour', 64, '8cdeb7c8-b306-4db3-9fa5-7c60ca630796', 'OrderCancelled.v1', '{"order_id":"tour.74f59f6b","seat_ids":["C-1-9"]}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.876449+00', '\x9de0e940713382d7ed814215689c588775b92f66647feb88a9b280b163f8a1ee');
INSERT INTO public.events VALUES ('show-tour', 65, '8c9af4b6-ca11-4e0a-b43b-82022a2da3e0', 'PaymentSucceeded.v1', '{"order_id":"tour.74f59f6b","attempt_id":"tour.74f59f6b.p1","amount":9500,"currency":"EUR","reference":"ch_K2LDVB67ZRM4WNQPUYCWOINEVU"}', '{"actor":"system"}', '2027-01-02 09:47:40.877819+00', '\x9a667fc114cf8a3467a0b27ff23f1db15ebbbecd54ae3753ba10b2cd18f06b36');
INSERT INTO public.events VALUES ('show-tour', 66, 'ef670389-4902-45bd-a1db-299ecfe68edc', 'PaymentHeldForReview.v1', '{"order_id":"tour.74f59f6b","seat_ids":[],"attempt_id":"tour.74f59f6b.p1","reason":"lost_seats"}', '{"actor":"system"}', '2027-01-02 09:47:40.877819+00', '\x29f5dc7250d88b82dbdebdb8078d8f2f6ae4b6f0a5f14073a314ac8f6f9f0ce7');
INSERT INTO public.events VALUES ('show-tour', 67, 'e649ba19-7bd0-4d27-8f01-7c2661a953ed', 'TicketsIssued.v2', '{"order_id":"tour.74f59f6b","seat_ids":["C-1-10"],"attempt_id":"tour.74f59f6b.p1","fan_id":"387905a4-5c46-48fd-a597-1726d828451d","tickets":[{"ticket_id":"tour.74f59f6b.t1","holder_id":"387905a4-5c46-48fd-a597-1726d828451d","seat_id":"C-1-10","face":9500,"total":9500}],"test":true,"attached":true,"receipt":4}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.878471+00', '\xc338959ad08e9776c5cab983a9809d481e18a3c9355ccca6de1484acbf283cae');
INSERT INTO public.events VALUES ('show-tour', 68, 'bbd819e5-5787-4669-b018-769a7241fc74', 'SeatsHeld.v2', '{"order_id":"tour.ce360f22","seat_ids":["C-1-11"],"fan_id":"7b83a753-2865-4157-ba1c-2806e0263911","items":[{"seat_id":"C-1-11","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T09:57:40.879548Z"}', '{"actor":"fan:7b83a753-2865-4157-ba1c-2806e0263911"}', '2027-01-02 09:47:40.879548+00', '\x094f4b3cd3a82f18cb5018c0d0bae9a0b55e6f0d219f747ba5d5839bb057b0fb');
INSERT INTO public.events VALUES ('show-tour', 69, '432bf305-5507-45a5-b34e-c4b902d75502', 'PaymentStarted.v1', '{"order_id":"tour.ce360f22","seat_ids":["C-1-11"],"attempt_id":"tour.ce360f22.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T10:02:40.879548Z"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.880161+00', '\xf2437d723dadf265f9eff098b95fc2f2470d800a5d62bc2603adafbe87bd1f90');
INSERT INTO public.events VALUES ('show-tour', 70, 'b008e081-8f17-459d-b72a-9a4993b8821f', 'PaymentSucceeded.v1', '{"order_id":"tour.ce360f22","attempt_id":"tour.ce360f22.p1","amount":9500,"currency":"EUR","reference":"ch_U6WWQ3KKHEYNZEC7YK5YCMG3IJ"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.881713+00', '\x4debe9c1083071754357fcba6f66a17bc8a1a1b2d9d55acc5e9872a8768c8433');
INSERT INTO public.events VALUES ('show-tour', 71, '2bd5f7c9-9e23-487e-8de2-1289c44671ce', 'TicketsIssued.v2', '{"order_id":"tour.ce360f22","seat_ids":["C-1-11"],"attempt_id":"tour.ce360f22.p1","fan_id":"7b83a753-2865-4157-ba1c-2806e0263911","tickets":[{"ticket_id":"tour.ce360f22.t1","holder_id":"7b83a753-2865-4157-ba1c-2806e0263911","seat_id":"C-1-11","face":9500,"total":9500}],"test":true,"receipt":5}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.881713+00', '\x3f316113f611f35de3b985c576e23ccda9dd3e2d584097120614f5a8b45392f5');
INSERT INTO public.events VALUES ('show-tour', 72, '25acf349-a554-48bc-9f2a-fab67e439d49', 'DisputeOpened.v1', '{"order_id":"tour.ce360f22","attempt_id":"tour.ce360f22.p1","dispute_id":"dp_1","amount":9500,"currency":"EUR","reason":"fraudulent"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.882428+00', '\xbeb815236eff981c029340308e6ee58a2f9ed74258689064a8d5197e3f7173cb');
INSERT INTO public.events VALUES ('show-tour', 73, '57e0e359-2733-4ac1-a801-f01da8fb80bd', 'RefundOrdered.v2', '{"order_id":"tour.ce360f22","seat_ids":["C-1-11"],"refund_id":"tour.ce360f22.r1","attempt_id":"tour.ce360f22.p1","fan_id":"7b83a753-2865-4157-ba1c-2806e0263911","ticket_ids":["tour.ce360f22.t1"],"amount":9500,"currency":"EUR","closes":true,"cause":"staff","credit_note":2}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.883483+00', '\xa754c2554492af9f79a5d4d31af822b48c1784067ad0c015e85453add198f36e');
INSERT INTO public.events VALUES ('show-tour', 74, '595f282f-d571-4195-a1ba-83f2b762c747', 'RefundWithheld.v1', '{"order_id":"tour.ce360f22","refund_id":"tour.ce360f22.r1","amount":9500,"currency":"EUR"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.883483+00', '\x011fe9e110c444eff914c7220729bf659a92ddba7d54abff94671c89c868889d');
INSERT INTO public.events VALUES ('show-tour', 75, '51fa261c-a2dc-4c20-b6a2-c0e00d2114f8', 'DisputeClosed.v1', '{"order_id":"tour.ce360f22","attempt_id":"tour.ce360f22.p1","dispute_id":"dp_1","result":"won"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.884214+00', '\x7045b39b29970c1253cbd5e9f7f640a4e39537e1da690a90a64a5a44b7dfd46e');
INSERT INTO public.events VALUES ('show-tour', 76, '76ed4cd3-df7a-4981-bc94-da1fb72715d1', 'RefundReleased.v1', '{"order_id":"tour.ce360f22","refund_id":"tour.ce360f22.r1","amount":9500,"currency":"EUR","try":2}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.884214+00', '\x07dbb4f491f6c918d2fbc1bab0fa491f520ca6c041bfb77b4ee106736be4045a');
INSERT INTO public.events VALUES ('show-tour', 77, '04376387-0337-43e2-a4dc-619e35b19d8f', 'RefundFailed.v1', '{"order_id":"tour.ce360f22","refund_id":"tour.ce360f22.r1","amount":9500,"reference":"re_declined"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.885253+00', '\x945be2fbd8f6978b4c0b3dc7144df2f7675b50a30f297fd6699dc8c53a46cbb7');
INSERT INTO public.events VALUES ('show-tour', 78, '2525fcad-d466-4f02-bf5d-2165dc3574c9', 'RefundExplained.v1', '{"order_id":"tour.ce360f22","refund_id":"tour.ce360f22.r1","reason":"declined"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.885253+00', '\xe597988dada9ab90e7a955955165f32afa01066032e40e0c4af6b741b53a9b02');
INSERT INTO public.events VALUES ('show-tour', 79, 'b5fb692e-32dd-4283-ba43-3930e3f7ba54', 'RefundSplit.v1', '{"order_id":"tour.ce360f22","refund_id":"tour.ce360f22.r1","part_id":"tour.ce360f22.r2","amount":1000}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.886678+00', '\xffbb7f31267ab62e2c4b09f08e7e09c2a4df40b7640fc8b65e8e4bad2ad6760e');
INSERT INTO public.events VALUES ('show-tour', 80, 'a3bb547f-190b-4688-9bdb-6af4799a4a10', 'RefundSettled.v1', '{"order_id":"tour.ce360f22","refund_id":"tour.ce360f22.r2","amount":1000,"reference":"re_XYCH4Y2OBU4QZC3OA4VRI4WCHP"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.886678+00', '\x30bbeb6bf635971d4083bb19954212449feddd823cc2447b4106e1da0341e3f0');
INSERT INTO public.events VALUES ('show-tour', 81, '1634b041-4bf4-4685-b770-1bb9449e6f07', 'RefundSettled.v1', '{"order_id":"tour.ce360f22","refund_id":"tour.ce360f22.r1","amount":8500,"outside":true}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.887419+00', '\x8e7c455c5f408603348ca8e92aae5a9e844e15cdf242c82729c9e5d9727817c4');
INSERT INTO public.events VALUES ('show-tour', 82, '1dac0d82-d375-4ea4-b05e-00ac5ed83cb2', 'TariffSet.v1', '{"tariff":1,"ticket_types":[{"id":"child","name":"Child, under 14","prices":{"Gold":4500},"max_per_order":3}],"fee":{"amount":150,"percent":10},"tax":{"name":"VAT","percent":20,"included":true},"seller":{"name":"The Hall Ltd","address":"1 High Street","tax_id":"GB123456789"}}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.8881+00', '\xb39ce56c7892bbe35942a66a40cfd8fb0e3607af33750bffcecc69fabe4845d1');
INSERT INTO public.events VALUES ('show-tour', 83, '043054f2-f2bf-4d49-879f-cd4a1d1f9631', 'CouponCreated.v1', '{"coupon_id":"ae126fd0-2342-48f4-a639-1cc57f23818c","percent_off":10,"max_redemptions":5,"max_per_fan":1}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.888755+00', '\x52279e444657f7a89a83f3e67bf85a475eac2c052008099b0a42cbf03e686a58');
INSERT INTO public.events VALUES ('show-tour', 84, 'aab8dbb4-a482-4ff7-9336-3bf74a528110', 'CouponLimited.v1', '{"coupon_id":"ae126fd0-2342-48f4-a639-1cc57f23818c","categories":["Gold"],"max_seats":1}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.888755+00', '\x57dce02af23e0d11d34edfa56d1ea9c8b9fcf51faec4fc8a6139f97172bb8381');
INSERT INTO public.events VALUES ('show-tour', 85, 'c239604a-ab03-40ac-b1bc-84f8bc3fdb9b', 'SeatsHeld.v2', '{"order_id":"tour.b7c66926","seat_ids":["C-1-12","C-1-13","C-1-14"],"fan_id":"6b4f9cc2-63fa-482b-ba06-c3a22db4414e","items":[{"seat_id":"C-1-12","face":9500,"discount":950,"fee":1005,"tax":1593,"total":9555,"tariff":1},{"seat_id":"C-1-13","face":9500,"fee":1100,"tax":1767,"total":10600,"tariff":1,"outside_coupon":true},{"seat_id":"C-1-14","face":9500,"fee":1100,"tax":1767,"total":10600,"tariff":1,"outside_coupon":true}],"amount":30755,"currency":"EUR","held_until":"2027-01-02T09:57:40.88935Z","coupon_id":"ae126fd0-2342-48f4-a639-1cc57f23818c","discount":950}', '{"actor":"fan:6b4f9cc2-63fa-482b-ba06-c3a22db4414e"}', '2027-01-02 09:47:40.88935+00', '\x1c923bd05e25b474f9420cbb838badcfae261c1770de4ab4efb1e8daba835aee');
INSERT INTO public.events VALUES ('show-tour', 86, '1b5dc3a6-0add-4d4c-aa4b-7fe9ec3aaef2', 'CouponLimited.v1', '{"coupon_id":"ae126fd0-2342-48f4-a639-1cc57f23818c","ends_at":"2027-01-02T09:47:40.889918Z","categories":["Gold"],"max_seats":1}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.890015+00', '\x3fcccc315e7134037c09212f0509383ec2e7e9238515c094ede05d9f82f7a77f');
INSERT INTO public.events VALUES ('show-tour', 87, 'b777ac5e-5e15-48b0-a1b4-32d38de26ee3', 'TariffSet.v1', '{"tariff":2,"ticket_types":[{"id":"child","name":"Child, under 14","prices":{"Gold":4500},"max_per_order":3}],"fee":{"amount":150,"percent":10},"tax":{"name":"Sales tax","percent":8.875},"seller":{"name":"The Hall Ltd","address":"1 High Street","tax_id":"GB123456789"}}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.890919+00', '\xed30e4fec5d5a9cbdd07b7562a24643517eddb5a133d2226c7b4b00011d644a3');
INSERT INTO public.events VALUES ('show-tour', 88, '82e59134-77e4-44b5-8a4a-8d4306303473', 'TicketTypesChosen.v1', '{"order_id":"tour.b7c66926","seat_ids":["C-1-12","C-1-13","C-1-14"],"items":[{"seat_id":"C-1-12","face":9500,"discount":950,"fee":1005,"tax":1593,"total":9555,"tariff":1},{"seat_id":"C-1-13","face":9500,"fee":1100,"tax":1767,"total":10600,"tariff":1,"outside_coupon":true},{"seat_id":"C-1-14","ticket_type":"child","ticket_type_name":"Child, under 14","face":4500,"fee":600,"tax":453,"total":5553,"tariff":2,"outside_coupon":true}],"amount":25708,"discount":950,"held_until":"2027-01-02T09:57:40.88935Z"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.891614+00', '\xe84c1731fff6181da5d1975f74e5cf54ca76738cb42f4f28c370a76d34211039');
INSERT INTO public.events VALUES ('show-tour', 89, 'db746248-4e1f-4866-ae8e-dc9efd6ebb98', 'PaymentStarted.v1', '{"order_id":"tour.b7c66926","seat_ids":["C-1-12","C-1-13","C-1-14"],"attempt_id":"tour.b7c66926.p1","amount":25708,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T10:02:40.88935Z"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.892321+00', '\xdef6bc7d0520e6b5fa6d311d2e557bc41b95b4e967473310281a4d972ea890aa');
INSERT INTO public.events VALUES ('show-tour', 90, '6d8f83dd-d74c-4ae8-8418-b9d2dc859d43', 'PaymentSucceeded.v1', '{"order_id":"tour.b7c66926","attempt_id":"tour.b7c66926.p1","amount":25708,"currency":"EUR","reference":"ch_PH5QWETEWG44IOGYYUU27QCPYA"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.893349+00', '\x752fb014114a4145e7c344cda659f87dee9551e47f2ad976d61550220562b5cd');
INSERT INTO public.events VALUES ('show-tour', 91, 'b98886a9-b2b8-4a9f-b77e-664bfebafb94', 'TicketsIssued.v2', '{"order_id":"tour.b7c66926","seat_ids":["C-1-12","C-1-13","C-1-14"],"attempt_id":"tour.b7c66926.p1","fan_id":"6b4f9cc2-63fa-482b-ba06-c3a22db4414e","tickets":[{"ticket_id":"tour.b7c66926.t1","holder_id":"6b4f9cc2-63fa-482b-ba06-c3a22db4414e","seat_id":"C-1-12","face":9500,"discount":950,"fee":1005,"tax":1593,"total":9555,"tariff":1},{"ticket_id":"tour.b7c66926.t2","holder_id":"6b4f9cc2-63fa-482b-ba06-c3a22db4414e","seat_id":"C-1-13","face":9500,"fee":1100,"tax":1767,"total":10600,"tariff":1,"outside_coupon":true},{"ticket_id":"tour.b7c66926.t3","holder_id":"6b4f9cc2-63fa-482b-ba06-c3a22db4414e","seat_id":"C-1-14","ticket_type":"child","ticket_type_name":"Child, under 14","face":4500,"fee":600,"tax":453,"total":5553,"tariff":2,"outside_coupon":true}],"test":true,"receipt":6}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.893349+00', '\xfb453f27319187adc856496a003900847eb5f1ff5f3088ae22ad989806103e90');
INSERT INTO public.events VALUES ('show-tour', 92, '214d8698-bf63-4a5f-ae65-b425778c6549', 'TicketsVoided.v1', '{"order_id":"tour.b7c66926","seat_ids":["C-1-13"],"ticket_ids":["tour.b7c66926.t2"]}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.894084+00', '\x5071379fc8face7407d44cec83a3c16003f23dd70e151842ce84dc14ebadbdf4');
INSERT INTO public.events VALUES ('show-tour', 93, 'dbd088ed-8d66-421d-bee3-df0f2075c586', 'TicketsMoved.v2', '{"order_id":"tour.b7c66926","seat_ids":["C-1-13"],"attempt_id":"tour.b7c66926.p1","fan_id":"6b4f9cc2-63fa-482b-ba06-c3a22db4414e","tickets":[{"ticket_id":"tour.b7c66926.t4","holder_id":"6b4f9cc2-63fa-482b-ba06-c3a22db4414e","seat_id":"C-1-13","ticket_type":"child","ticket_type_name":"Child, under 14","face":4500,"fee":600,"tax":850,"total":5100,"tariff":1,"outside_coupon":true,"replaces":"tour.b7c66926.t2"}],"test":true}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.894084+00', '\x708776ffbd7685d1910bf1c048286687d6c58ea78ad469c25a00a86869465abd');
INSERT INTO public.events VALUES ('show-tour', 94, '1445ce34-4f05-44f5-917e-f84946b2cd69', 'RefundOrdered.v2', '{"order_id":"tour.b7c66926","seat_ids":[],"refund_id":"tour.b7c66926.r1","attempt_id":"tour.b7c66926.p1","fan_id":"6b4f9cc2-63fa-482b-ba06-c3a22db4414e","ticket_ids":[],"amount":5500,"currency":"EUR","closes":false,"cause":"cheaper_seats","credit_note":3}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.894084+00', '\x51434e04f5680509027f54a97347d06426f8ddbb2e581e9999dec51e8bd81c4c');
INSERT INTO public.events VALUES ('show-tour', 95, 'e83bd8a7-24cf-48ab-b600-baea6e16bf13', 'RefundOrdered.v2', '{"order_id":"tour.b7c66926","seat_ids":[],"refund_id":"tour.b7c66926.r2","attempt_id":"tour.b7c66926.p1","fan_id":"6b4f9cc2-63fa-482b-ba06-c3a22db4414e","ticket_ids":[],"amount":500,"currency":"EUR","closes":false,"cause":"goodwill","credit_note":4}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.894741+00', '\xa26ab4dbbac3793ef56dafdf0f4038e2c3a3137c7fe5295a5e66d896d6140f73');
INSERT INTO public.events VALUES ('show-tour', 96, '72076bb8-affb-468b-9da0-cea1def52690', 'RefundOrdered.v2', '{"order_id":"tour.b7c66926","seat_ids":["C-1-14"],"refund_id":"tour.b7c66926.r3","attempt_id":"tour.b7c66926.p1","fan_id":"6b4f9cc2-63fa-482b-ba06-c3a22db4414e","ticket_ids":["tour.b7c66926.t3"],"amount":4400,"currency":"EUR","closes":false,"cause":"staff","fee_kept":653,"credit_note":5}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.895461+00', '\xe5f9da2351fbe8ddcb7edf91ae3a6829bf8c6e02f41260daf4ccdf826c2edcc0');
INSERT INTO public.events VALUES ('show-tour', 97, 'e2589906-11bb-4513-8241-49e747e7c3f6', 'RefundSettled.v1', '{"order_id":"tour.b7c66926","refund_id":"tour.b7c66926.r1","amount":5500,"reference":"re_Z7BKSGB7ED5XAJB4FBLVWTCP7A"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.896753+00', '\x684d1fbae24de4e8652c6bb90ed9294b18591ff6f0654945224cb6a0f02b2e16');
INSERT INTO public.events VALUES ('show-tour', 98, '3058b915-4405-48c2-a6de-36f01a441722', 'RefundSettled.v1', '{"order_id":"tour.b7c66926","refund_id":"tour.b7c66926.r2","amount":500,"reference":"re_RYC4OROZDXEL5XBG35DPG2DOWF"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.898061+00', '\x8fc0e84c3b69f9d901bdb15b98dae57967e34ef460856e01742a6dbbcc390ecb');
INSERT INTO public.events VALUES ('show-tour', 99, 'c9ff56fb-5bec-4f93-b4f2-bd2138198d40', 'RefundSettled.v1', '{"order_id":"tour.b7c66926","refund_id":"tour.b7c66926.r3","amount":4400,"reference":"re_3TGNVWQPKAI4BUJAC54H2YESMH"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.899352+00', '\x3768068ad4239253e8566ca7601c94cfc04ab07c45746b8467c24bcc364fcc0e');
INSERT INTO public.events VALUES ('show-tour', 100, 'dfa7e72f-e48d-48dc-841c-718067a23e2f', 'AfterSaleSet.v1', '{"refunds_until":"2027-01-02T10:47:40.89996Z"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.900126+00', '\x2df3eae4b2c093d0873f861dbac9bc8ed4f5a76513715396072b3804a9f89204');
INSERT INTO public.events VALUES ('show-tour', 101, '72d936ec-d5ae-4ca9-8d56-b0a1f3e9ba16', 'SeatsHeld.v2', '{"order_id":"tour.71af7149","seat_ids":["C-1-17","C-1-18"],"fan_id":"68af5032-fdc6-4764-990c-76b3674e6a7c","items":[{"seat_id":"C-1-17","face":9500,"fee":1100,"tax":941,"total":11541,"tariff":2},{"seat_id":"C-1-18","face":9500,"fee":1100,"tax":941,"total":11541,"tariff":2}],"amount":23082,"currency":"EUR","held_until":"2027-01-02T09:57:40.900907Z"}', '{"actor":"fan:68af5032-fdc6-4764-990c-76b3674e6a7c"}', '2027-01-02 09:47:40.900907+00', '\x165b12ae6b60217159149a5cf993c4765490ddfed26ac85b0cddeab4d028abef');
INSERT INTO public.events VALUES ('show-tour', 102, '6a7988c9-5e8d-4f4e-b604-85122e0ba6ff', 'PaymentStarted.v1', '{"order_id":"tour.71af7149","seat_ids":["C-1-17","C-1-18"],"attempt_id":"tour.71af7149.p1","amount":23082,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T10:02:40.900907Z"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.901513+00', '\x96012379cc0d82acc9c43a62d32cb9492ecfe3c404d2da5983108bef1e8de483');
INSERT INTO public.events VALUES ('show-tour', 103, '3be747f5-40f2-4bb7-ab62-57a03391a20e', 'PaymentSucceeded.v1', '{"order_id":"tour.71af7149","attempt_id":"tour.71af7149.p1","amount":23082,"currency":"EUR","reference":"ch_VYELZH3VDPLX4C7DBSRRYMIEVD"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.902446+00', '\x899095c2596fe19d6c9c0645b80c616b15dca91fbbf1ef7591a34d75e8e64f4e');
INSERT INTO public.events VALUES ('show-tour', 104, '9fed6804-f932-431c-a2e9-78fba39439d9', 'TicketsIssued.v2', '{"order_id":"tour.71af7149","seat_ids":["C-1-17","C-1-18"],"attempt_id":"tour.71af7149.p1","fan_id":"68af5032-fdc6-4764-990c-76b3674e6a7c","tickets":[{"ticket_id":"tour.71af7149.t1","holder_id":"68af5032-fdc6-4764-990c-76b3674e6a7c","seat_id":"C-1-17","face":9500,"fee":1100,"tax":941,"total":11541,"tariff":2},{"ticket_id":"tour.71af7149.t2","holder_id":"68af5032-fdc6-4764-990c-76b3674e6a7c","seat_id":"C-1-18","face":9500,"fee":1100,"tax":941,"total":11541,"tariff":2}],"test":true,"receipt":7}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.902446+00', '\xe516e4a705c46a932ade5034b45fc0afc9fdc368906618d96b7e492c5daa590a');
INSERT INTO public.events VALUES ('show-tour', 105, '60922a14-0420-462a-9707-403921c6897d', 'TransferOffered.v1', '{"order_id":"tour.71af7149","seat_ids":["C-1-17"],"transfer_id":"tour.71af7149.x1","ticket_id":"tour.71af7149.t1","from_fan_id":"68af5032-fdc6-4764-990c-76b3674e6a7c","to_fan_id":"f7a64664-1f23-47a2-850c-87efb737c6a9"}', '{"actor":"fan:68af5032-fdc6-4764-990c-76b3674e6a7c"}', '2027-01-02 09:47:40.903022+00', '\xecad76d5b17a5d0431fec28d9d856175a47ecd886b776e9729b255cc501c4ae4');
INSERT INTO public.events VALUES ('show-tour', 106, '3ab43da9-544f-42ec-b754-116898a89da0', 'TransferEnded.v1', '{"order_id":"tour.71af7149","seat_ids":["C-1-17"],"transfer_id":"tour.71af7149.x1","reason":"declined"}', '{"actor":"fan:f7a64664-1f23-47a2-850c-87efb737c6a9"}', '2027-01-02 09:47:40.903676+00', '\x323f8e759fbcf9dd65ce6f760544195c51b69ab4dcb46f2d13ef70ebd34165c0');
INSERT INTO public.events VALUES ('show-tour', 107, '3d08803c-1e44-47b3-abf8-e1deffa276bc', 'TransferOffered.v1', '{"order_id":"tour.71af7149","seat_ids":["C-1-17"],"transfer_id":"tour.71af7149.x2","ticket_id":"tour.71af7149.t1","from_fan_id":"68af5032-fdc6-4764-990c-76b3674e6a7c","to_fan_id":"f7a64664-1f23-47a2-850c-87efb737c6a9"}', '{"actor":"fan:68af5032-fdc6-4764-990c-76b3674e6a7c"}', '2027-01-02 09:47:40.90426+00', '\x8c39c6efddb699675c087006a65170868a95220840ae1a2ddaf303a7609a72fb');
INSERT INTO public.events VALUES ('show-tour', 108, 'ca7c4720-9098-4730-895d-981f8357b9d3', 'TransferAccepted.v1', '{"order_id":"tour.71af7149","seat_ids":["C-1-17"],"attempt_id":"tour.71af7149.p1","fan_id":"68af5032-fdc6-4764-990c-76b3674e6a7c","tickets":[{"ticket_id":"tour.71af7149.t3","holder_id":"f7a64664-1f23-47a2-850c-87efb737c6a9","seat_id":"C-1-17","face":9500,"fee":1100,"tax":941,"total":11541,"tariff":2,"replaces":"tour.71af7149.t1"}],"test":true,"transfer_id":"tour.71af7149.x2"}', '{"actor":"fan:f7a64664-1f23-47a2-850c-87efb737c6a9"}', '2027-01-02 09:47:40.904951+00', '\xe12349f69b3c98b835e30a5ec967a7e0081ec790b26e981b84ca2be9cd23db24');
INSERT INTO public.events VALUES ('show-tour', 109, 'b6013bd3-59d0-4d33-94df-61b2d9d8e00f', 'TransferOffered.v1', '{"order_id":"tour.71af7149","seat_ids":["C-1-18"],"transfer_id":"tour.71af7149.x3","ticket_id":"tour.71af7149.t2","from_fan_id":"68af5032-fdc6-4764-990c-76b3674e6a7c","to_fan_id":"f7a64664-1f23-47a2-850c-87efb737c6a9"}', '{"actor":"fan:68af5032-fdc6-4764-990c-76b3674e6a7c"}', '2027-01-02 09:47:40.905719+00', '\xbdd7283cf673dd662f90f96fbd00c40b079036c254dc3d9f5e0fb7444630d66b');
INSERT INTO public.events VALUES ('show-tour', 110, '7622a750-ce73-4839-a14e-a1b1805328f2', 'TransferEnded.v1', '{"order_id":"tour.71af7149","seat_ids":["C-1-18"],"transfer_id":"tour.71af7149.x3","reason":"overtaken"}', '{"actor":"fan:68af5032-fdc6-4764-990c-76b3674e6a7c"}', '2027-01-02 09:47:40.90625+00', '\x928a23e1b03466adbb7b3e531fb08c067dd5ffa7990396f417b801cbd939a651');
INSERT INTO public.events VALUES ('show-tour', 111, '25155a98-ce9b-4be2-8610-e328d0511927', 'RefundOrdered.v2', '{"order_id":"tour.71af7149","seat_ids":["C-1-18"],"refund_id":"tour.71af7149.r1","attempt_id":"tour.71af7149.p1","fan_id":"68af5032-fdc6-4764-990c-76b3674e6a7c","ticket_ids":["tour.71af7149.t2"],"amount":11541,"currency":"EUR","closes":false,"cause":"fan","credit_note":6}', '{"actor":"fan:68af5032-fdc6-4764-990c-76b3674e6a7c"}', '2027-01-02 09:47:40.90625+00', '\x94f7189482eed6d9862f08d12f6b3fa0a7d4eb20c65e7e368163484104b36bd6');
INSERT INTO public.events VALUES ('show-tour', 112, '761d3827-0a9a-4e36-be96-dd47813f51fa', 'RefundSettled.v1', '{"order_id":"tour.71af7149","refund_id":"tour.71af7149.r1","amount":11541,"reference":"re_6XLVPHH2QHV6CH3KFL2Z75HMSH"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.907495+00', '\x37679d1710407e94b5bad1f9164807a5b833628407897fe99608abcdb735c985');
INSERT INTO public.events VALUES ('show-called-off', 4, '1112ef77-df56-4ba0-88c1-500f4098eb63', 'SeatsHeld.v2', '{"order_id":"called-off.ed0449c5","seat_ids":["C-1-18"],"fan_id":"aeff1082-86e5-4eb7-81bf-7c2a12993bb9","items":[{"seat_id":"C-1-18","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T09:57:40.908724Z"}', '{"actor":"fan:aeff1082-86e5-4eb7-81bf-7c2a12993bb9"}', '2027-01-02 09:47:40.908724+00', '\x15c5f75b2dad2cad64c307a8acff11bd7d4d53bf3667b6569378d4a1892ffdbb');
INSERT INTO public.events VALUES ('show-called-off', 5, '1aba40c8-8c57-43a1-a2a1-745c44183c13', 'PaymentStarted.v1', '{"order_id":"called-off.ed0449c5","seat_ids":["C-1-18"],"attempt_id":"called-off.ed0449c5.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T10:02:40.908724Z"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.90946+00', '\x49f5cde2981449e4d3c82f561d7590b1fd707d9dcf8b51a43a030c7e44cef6e2');
INSERT INTO public.events VALUES ('show-called-off', 6, 'a40a6ec4-5e11-4927-9470-42496f7df505', 'PaymentSucceeded.v1', '{"order_id":"called-off.ed0449c5","attempt_id":"called-off.ed0449c5.p1","amount":9500,"currency":"EUR","reference":"ch_PM3IUF2JSVNMQR2PZ67VYFRPPZ"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.91081+00', '\xa1587a262332b350387ead6e65be84c0f2d2f5d0e6fe3427c53e99e8e435b45e');
INSERT INTO public.events VALUES ('show-called-off', 7, 'a53a2ef3-568a-436e-9585-7f6a941f3c62', 'TicketsIssued.v2', '{"order_id":"called-off.ed0449c5","seat_ids":["C-1-18"],"attempt_id":"called-off.ed0449c5.p1","fan_id":"aeff1082-86e5-4eb7-81bf-7c2a12993bb9","tickets":[{"ticket_id":"called-off.ed0449c5.t1","holder_id":"aeff1082-86e5-4eb7-81bf-7c2a12993bb9","seat_id":"C-1-18","face":9500,"total":9500}],"test":true,"receipt":1}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.91081+00', '\x30d1f232323a65a81dfe08c2c2653e4039c8ef62d6a34117b33622407bde73cc');
INSERT INTO public.events VALUES ('door-called-off', 1, '04ee0cdd-ef11-4180-a6da-5d01bf9e40a2', 'FanEntered.v1', '{"scan_digest":"Ef1CCkAR7SzUoQOFX5Dl","ticket_id":"called-off.ed0449c5.t1","seat_id":"C-1-18","gate":"North","show_version":7}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.912287+00', '\x7bfe9565e8f5159b80ca148d82da8e28e1c44543fcf21e4041e0a4a0b9219fb3');
INSERT INTO public.events VALUES ('door-called-off', 2, '429855f8-1f83-47eb-ba85-2a135e645234', 'EntryUndone.v1', '{"scan_digest":"Ef1CCkAR7SzUoQOFX5Dl","ticket_id":"called-off.ed0449c5.t1"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.91306+00', '\xbb4264ec193a567f66aa8d01fc5690e409da0411e37af31a041d41992c87cd2a');
INSERT INTO public.events VALUES ('door-called-off', 3, 'b8b7171c-ce52-4576-b117-99aa91c1d138', 'TicketsBarred.v1', '{"first_ticket_ids":["called-off.ed0449c5.t1"],"until":"2027-01-02T09:48:40.913752Z"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.913752+00', '\x4d03ce4455d2a446b479bb93bbea9d62c2e2880813375f0f3a551278e5142f32');
INSERT INTO public.events VALUES ('door-called-off', 4, '1a713e1f-b27a-460d-a57e-afe3971c7b4f', 'ScanRefused.v1', '{"scan_digest":"NFqEpE4hVmqwO4gwUmc7","ticket_id":"called-off.ed0449c5.t1","seat_id":"C-1-18","gate":"North","show_version":7,"result":"void"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.914898+00', '\x5867601eb5db406b79dc9b6a2efc784a5baebae2351063282ef761f5a7b04bc4');
INSERT INTO public.events VALUES ('door-called-off', 5, '5fc29296-1cf4-417f-aa6c-81977cb7e449', 'FanEntered.v1', '{"scan_digest":"uPgNrVBIniJcfpIyTJLT","ticket_id":"called-off.ed0449c5.t1","seat_id":"C-1-18","gate":"North","show_version":7,"offline":true}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.915925+00', '\xca4939d8061d672b9d2ec4d002d0266a4e04ac84be766ed7ea3e3bca68ff113d');
INSERT INTO public.events VALUES ('door-called-off', 6, '31fbfe78-4670-4535-8d07-59bda43e25d7', 'DoubleEntryFound.v1', '{"scan_digest":"x5kyAQm2N6br-KuOzdGv","ticket_id":"called-off.ed0449c5.t1","seat_id":"C-1-18","gate":"North","show_version":7,"offline":true,"first_entry":"uPgNrVBIniJcfpIyTJLT"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.917039+00', '\xd91eab59daaf5517728e073938afc8738388194a754d5b5ee7a5fa558fe276de');
INSERT INTO public.events VALUES ('door-called-off', 7, 'cc7a6b8d-ca46-4f34-a86c-a2f7d6ea64d4', 'FanExited.v1', '{"scan_digest":"jkYaOXTTltOy__XnK58M","ticket_id":"called-off.ed0449c5.t1","seat_id":"C-1-18","gate":"North","show_version":7}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.918429+00', '\x11900bc4e1b1e23b56dccd5bc14cc2326b3440fff3e581df400c2139a1dfb92a');
INSERT INTO public.events VALUES ('show-called-off', 8, 'a5ab71a0-e6a2-42c5-8f7b-ca2bffc2bc4c', 'TicketsReissued.v2', '{"order_id":"called-off.ed0449c5","seat_ids":["C-1-18"],"attempt_id":"called-off.ed0449c5.p1","fan_id":"aeff1082-86e5-4eb7-81bf-7c2a12993bb9","tickets":[{"ticket_id":"called-off.ed0449c5.t2","holder_id":"aeff1082-86e5-4eb7-81bf-7c2a12993bb9","seat_id":"C-1-18","face":9500,"total":9500,"replaces":"called-off.ed0449c5.t1"}],"test":true}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.919107+00', '\x10cd80615a96ec18491d2948d7bf4e8354dea7676c5542a33605413c8c0cb0f5');
INSERT INTO public.events VALUES ('door-called-off', 8, '4bb78b6d-d02f-4508-933a-b1ecc34cfa7c', 'VoidEntryFound.v1', '{"scan_digest":"hsG3ZrCt4ejpF4tCKr0H","ticket_id":"called-off.ed0449c5.t1","seat_id":"C-1-18","gate":"North","show_version":8,"last_void":8,"offline":true}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.920074+00', '\x42e3069e6b682f38d8b37095fd4f5444ec159025d94e109b939b82ac1aa031a4');
INSERT INTO public.events VALUES ('show-called-off', 9, '5c26f6f1-1da7-450c-974d-55b3b4b53bc7', 'SeatsAllocated.v1', '{"seat_ids":["C-1-1","C-1-2","C-1-3","C-1-4","C-1-5","C-1-6","C-1-7","C-1-8","C-1-9","C-1-10","C-1-11","C-1-12","C-1-13","C-1-14","C-1-15","C-1-16","C-1-17","C-1-18","C-1-19"],"allocation":"blocked"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.920917+00', '\xaa9cb1743880544e2d0937a5f3196b0cf180fffb8ce1f6dda4b907a727cc6b58');
INSERT INTO public.events VALUES ('show-called-off', 10, 'f1a3685a-7652-41c0-9cb5-f7acd61a1b66', 'SeatsHeld.v2', '{"order_id":"called-off.95c188f7","seat_ids":["C-1-20"],"fan_id":"41812d16-4cbb-49c8-b48c-fea84c2128fd","items":[{"seat_id":"C-1-20","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T09:57:40.921572Z"}', '{"actor":"fan:41812d16-4cbb-49c8-b48c-fea84c2128fd"}', '2027-01-02 09:47:40.921572+00', '\x4d79426842c7a521339c7be16374036f91bb0d527d832653442400066dd2f4f4');
INSERT INTO public.events VALUES ('show-called-off', 11, '9e0da503-6c68-433b-9bbf-48f73569b36a', 'PaymentStarted.v1', '{"order_id":"called-off.95c188f7","seat_ids":["C-1-20"],"attempt_id":"called-off.95c188f7.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T10:02:40.921572Z"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.922802+00', '\xb24e4b0daa5005c75fbe7cda17c8a24271b999629241d6eff6b70ba2024fbd7b');
INSERT INTO public.events VALUES ('show-called-off', 12, '006101e4-2f8a-4ae8-a66b-e48fdf9f9b77', 'PaymentSucceeded.v1', '{"order_id":"called-off.95c188f7","attempt_id":"called-off.95c188f7.p1","amount":9500,"currency":"EUR","reference":"ch_DMQPAXIPHJER3T6QF4VIAQGNDS"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.924229+00', '\x1464dcedbfbd6edad828a6ca46494809485c541da31c43144332abbc7d261022');
INSERT INTO public.events VALUES ('show-called-off', 13, 'f95a9670-c52a-4418-9e79-59ba5695aa05', 'TicketsIssued.v2', '{"order_id":"called-off.95c188f7","seat_ids":["C-1-20"],"attempt_id":"called-off.95c188f7.p1","fan_id":"41812d16-4cbb-49c8-b48c-fea84c2128fd","tickets":[{"ticket_id":"called-off.95c188f7.t1","holder_id":"41812d16-4cbb-49c8-b48c-fea84c2128fd","seat_id":"C-1-20","face":9500,"total":9500}],"test":true,"receipt":2}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.924229+00', '\x56fa9531d9e6ba3e3fafa18e2314486e8f8d365d22522b7781bdaea73be342f8');
INSERT INTO public.events VALUES ('show-called-off', 14, '424975cf-797d-4a36-9496-3e1ce2ec27a9', 'RoomClosed.v1', '{"sold_out":true}', '{"actor":"system"}', '2027-01-02 09:47:40.924229+00', '\x4eb97ebf50ad5a6b227fe90beb4b8b27b9b2aa5a3a3a52c0d75a446dee8f5186');
INSERT INTO public.events VALUES ('show-called-off', 15, '2be5350f-032c-4afc-9c87-91e205574ef0', 'SeatsAllocated.v1', '{"seat_ids":["C-1-1"],"allocation":"general"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.925032+00', '\x7a2bc76a5637178b24b0013c05a59b7b62f2f1e1bff6b2ed2379f03d5f1e9310');
INSERT INTO public.events VALUES ('show-called-off', 16, '82233620-3824-49b5-97eb-1d0b185641a7', 'RoomReopened.v1', '{}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.925032+00', '\x45a0acc7fbe57e9e0bfb791ceff335e54e2e82fcfb5c8afdd0c92a07b0bb3056');
INSERT INTO public.events VALUES ('show-called-off', 17, '66dfa027-4fb5-4d95-a749-645f57fef83a', 'RoomClosed.v1', '{"sold_out":false}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.925613+00', '\xed1f473a101788ad32d8fb0af9085aa0eb6bdda325c7aadf4732b6ba4c3a777d');
INSERT INTO public.events VALUES ('show-called-off', 18, 'cd48bd38-792d-455a-890e-a3693f1fe04d', 'WaitlistJoined.v2', '{"fan_id":"2e61fdbc-53c7-4e22-af91-d8210d2707d5","order_id":"called-off.e348c6f5","quantity":2}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.926189+00', '\x43ca6b3b76dc7c4d5c46e10a029791211b202fb9d9752d04c02f274f04bce50a');
INSERT INTO public.events VALUES ('show-called-off', 19, 'f1bd978e-4872-45bf-a384-9d32c476adc7', 'WaitlistJoined.v2', '{"fan_id":"d21fd0da-3eb4-436d-9122-39c6b6ff259e","order_id":"called-off.f159756e","quantity":2}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.926893+00', '\x66a0746f60bd6481b797b35e321b6d42592cc4e58e876c9801f408dbfc8b6c37');
INSERT INTO public.events VALUES ('show-called-off', 20, '90be82a5-c97a-453f-b9a0-68bdd6a7bce4', 'WaitlistLeft.v1', '{"fan_id":"2e61fdbc-53c7-4e22-af91-d8210d2707d5"}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.927432+00', '\x2fc7764a8b8bd70e7658d97eea78e701a37059d18b7e249853010af65fa9389b');
INSERT INTO public.events VALUES ('show-called-off', 21, 'a86d67a2-b5c3-4937-b4dc-54c727ac8922', 'ShowCancelled.v1', '{}', '{"actor":"staff:admin"}', '2027-01-02 09:47:40.928854+00', '\x0a48a0e02046c2b9e2dda7bbf8c4a075297ad5076964c4988f79c6ac04e4e588');
INSERT INTO public.events VALUES ('show-called-off', 22, 'eb7d7567-5588-4f69-9ee0-28b9cf7d3974', 'RefundOrdered.v2', '{"order_id":"called-off.ed0449c5","seat_ids":["C-1-18"],"refund_id":"called-off.ed0449c5.r1","attempt_id":"called-off.ed0449c5.p1","fan_id":"aeff1082-86e5-4eb7-81bf-7c2a12993bb9","ticket_ids":["called-off.ed0449c5.t2"],"amount":9500,"currency":"EUR","closes":true,"cause":"show_cancelled","credit_note":1}', '{"actor":"system"}', '2027-01-02 09:47:40.928854+00', '\x6fb4cfd16459115bdfb54a0ec2afb046c006d8e48275e945e3beaf4183fa141d');
INSERT INTO public.events VALUES ('show-called-off', 23, '0fe4d77f-045e-4403-9b42-8b45ae4c476b', 'RefundOrdered.v2', '{"order_id":"called-off.95c188f7","seat_ids":["C-1-20"],"refund_id":"called-off.95c188f7.r1","attempt_id":"called-off.95c188f7.p1","fan_id":"41812d16-4cbb-49c8-b48c-fea84c2128fd","ticket_ids":["called-off.95c188f7.t1"],"amount":9500,"currency":"EUR","closes":true,"cause":"show_cancelled","credit_note":2}', '{"actor":"system"}', '2027-01-02 09:47:40.928854+00', '\xcc4d8ce82e15042f5f3a6d4a7822b4160ecaf33e07e91476e6ce25ce46adcc8c');
INSERT INTO public.events VALUES ('show-called-off', 24, '6d56f36c-4eb0-49b6-bb36-2f758a383af3', 'WaitlistEnded.v1', '{"fan_ids":["d21fd0da-3eb4-436d-9122-39c6b6ff259e"]}', '{"actor":"system"}', '2027-01-02 09:47:40.928854+00', '\xa3c11a2661bca4faf5bb6a9a1151fa506b7770f92362e23fdc087f279dd96832');
INSERT INTO public.goose_db_version VALUES (1, 0, true, '2027-01-02 09:47:30.54832');
INSERT INTO public.goose_db_version VALUES (2, 1, true, '2027-01-02 09:47:30.552095');
INSERT INTO public.goose_db_version VALUES (3, 2, true, '2027-01-02 09:47:30.561477');
INSERT INTO public.goose_db_version VALUES (4, 3, true, '2027-01-02 09:47:30.582224');
INSERT INTO public.goose_db_version VALUES (5, 4, true, '2027-01-02 09:47:30.585681');
INSERT INTO public.goose_db_version VALUES (6, 5, true, '2027-01-02 09:47:30.594234');
INSERT INTO public.goose_db_version VALUES (7, 6, true, '2027-01-02 09:47:30.60127');
INSERT INTO public.goose_db_version VALUES (8, 7, true, '2027-01-02 09:47:30.603726');
INSERT INTO public.goose_db_version VALUES (9, 8, true, '2027-01-02 09:47:30.610467');
INSERT INTO public.goose_db_version VALUES (10, 9, true, '2027-01-02 09:47:30.614074');
INSERT INTO public.goose_db_version VALUES (11, 10, true, '2027-01-02 09:47:30.616529');
INSERT INTO public.goose_db_version VALUES (12, 11, true, '2027-01-02 09:47:30.620934');
INSERT INTO public.goose_db_version VALUES (13, 12, true, '2027-01-02 09:47:30.623389');
INSERT INTO public.goose_db_version VALUES (14, 13, true, '2027-01-02 09:47:30.626121');
INSERT INTO public.goose_db_version VALUES (15, 14, true, '2027-01-02 09:47:30.637099');
INSERT INTO public.goose_db_version VALUES (16, 15, true, '2027-01-02 09:47:30.641992');
INSERT INTO public.goose_db_version VALUES (17, 16, true, '2027-01-02 09:47:30.646324');
INSERT INTO public.goose_db_version VALUES (18, 17, true, '2027-01-02 09:47:30.649269');
INSERT INTO public.goose_db_version VALUES (19, 18, true, '2027-01-02 09:47:30.652337');
INSERT INTO public.goose_db_version VALUES (20, 19, true, '2027-01-02 09:47:30.654675');
INSERT INTO public.goose_db_version VALUES (21, 20, true, '2027-01-02 09:47:30.682403');
INSERT INTO public.goose_db_version VALUES (22, 21, true, '2027-01-02 09:47:30.683147');
INSERT INTO public.goose_db_version VALUES (23, 23, true, '2027-01-02 09:47:30.68388');
INSERT INTO public.goose_db_version VALUES (24, 24, true, '2027-01-02 09:47:30.684874');
INSERT INTO public.goose_db_version VALUES (25, 25, true, '2027-01-02 09:47:30.693224');
INSERT INTO public.log_identity VALUES (true, '', '');
INSERT INTO public.reactions VALUES ('free-slots', '29.0', 'a9e44164-b230-4c79-a628-e097b7219e74', '2027-01-02 09:47:41.419202+00', NULL, NULL);
INSERT INTO sandbox.charges VALUES ('tour.ux9jwiI8del2vIMTARXqvuPaynCz.p1', 'ch_FBW37XW5LELI7QJFYBGPDF2OXW', 'succeeded', 9500, 0, 'EUR', '2027-01-02 09:47:36.056649+00');
INSERT INTO sandbox.charges VALUES ('tour.c309b3bc.p1', 'ch_34A7Q47CAGYSJFYTRNINYPOYEE', 'succeeded', 9500, 0, 'EUR', '2027-01-02 09:47:39.838666+00');
INSERT INTO sandbox.charges VALUES ('tour.c5cc29f3.p1', 'ch_UQZ43SRTEPRMNKOC4GIBUFTXA3', 'declined', 18000, 0, 'EUR', '2027-01-02 09:47:40.856113+00');
INSERT INTO sandbox.charges VALUES ('tour.c5cc29f3.p2', 'ch_R42EBDWXJV5QZXVWFGKZIXCNEX', 'succeeded', 18000, 9000, 'EUR', '2027-01-02 09:47:40.858499+00');
INSERT INTO sandbox.charges VALUES ('tour.57502f81.p1', 'ch_63LXYQUTV7TEJQMEYB4EDPKLDG', 'abandoned', 9500, 0, 'EUR', '2027-01-02 09:47:40.872117+00');
INSERT INTO sandbox.charges VALUES ('tour.74f59f6b.p1', 'ch_K2LDVB67ZRM4WNQPUYCWOINEVU', 'succeeded', 9500, 0, 'EUR', '2027-01-02 09:47:40.875877+00');
INSERT INTO sandbox.charges VALUES ('tour.ce360f22.p1', 'ch_U6WWQ3KKHEYNZEC7YK5YCMG3IJ', 'succeeded', 9500, 1000, 'EUR', '2027-01-02 09:47:40.881274+00');
INSERT INTO sandbox.charges VALUES ('tour.b7c66926.p1', 'ch_PH5QWETEWG44IOGYYUU27QCPYA', 'succeeded', 25708, 10400, 'EUR', '2027-01-02 09:47:40.892932+00');
INSERT INTO sandbox.charges VALUES ('tour.71af7149.p1', 'ch_VYELZH3VDPLX4C7DBSRRYMIEVD', 'succeeded', 23082, 11541, 'EUR', '2027-01-02 09:47:40.90207+00');
INSERT INTO sandbox.charges VALUES ('called-off.ed0449c5.p1', 'ch_PM3IUF2JSVNMQR2PZ67VYFRPPZ', 'succeeded', 9500, 0, 'EUR', '2027-01-02 09:47:40.910182+00');
INSERT INTO sandbox.charges VALUES ('called-off.95c188f7.p1', 'ch_DMQPAXIPHJER3T6QF4VIAQGNDS', 'succeeded', 9500, 0, 'EUR', '2027-01-02 09:47:40.923753+00');
INSERT INTO sandbox.refunds VALUES ('tour.c5cc29f3.r1-2', 're_DXFH7USFPZZEAJBHOGXB35WAG4', 'tour.c5cc29f3.p2', 9000, '2027-01-02 09:47:40.868371+00');
INSERT INTO sandbox.refunds VALUES ('dashboard-0', 're_XYCH4Y2OBU4QZC3OA4VRI4WCHP', 'tour.ce360f22.p1', 1000, '2027-01-02 09:47:40.885904+00');
INSERT INTO sandbox.refunds VALUES ('tour.b7c66926.r1-1', 're_Z7BKSGB7ED5XAJB4FBLVWTCP7A', 'tour.b7c66926.p1', 5500, '2027-01-02 09:47:40.896007+00');
INSERT INTO sandbox.refunds VALUES ('tour.b7c66926.r2-1', 're_RYC4OROZDXEL5XBG35DPG2DOWF', 'tour.b7c66926.p1', 500, '2027-01-02 09:47:40.897316+00');
INSERT INTO sandbox.refunds VALUES ('tour.b7c66926.r3-1', 're_3TGNVWQPKAI4BUJAC54H2YESMH', 'tour.b7c66926.p1', 4400, '2027-01-02 09:47:40.898624+00');
INSERT INTO sandbox.refunds VALUES ('tour.71af7149.r1-1', 're_6XLVPHH2QHV6CH3KFL2Z75HMSH', 'tour.71af7149.p1', 11541, '2027-01-02 09:47:40.906764+00');
INSERT INTO views.checkpoint VALUES (true, '138.0', '2027-01-02 09:47:40.948539+00', NULL);
INSERT INTO views.orders VALUES ('tour.ux9jwiI8del2vIMTARXqvuPaynCz', 'tour', 'a8902162-f37d-47c5-9c25-95bf7b92088a', 'paid', '{C-1-1}', 9500, 0, 'EUR', '2027-01-02 09:47:36.053195+00', '2027-01-02 09:57:36.053195+00');
INSERT INTO views.orders VALUES ('tour.PV7s4BD1yBXfr3YSpIKanBr6iEGB', 'tour', '9777d3e7-19bd-4489-923d-8dc4ade758bb', 'released', '{C-1-2}', 9500, 0, 'EUR', '2027-01-02 09:47:36.56285+00', '2027-01-02 09:57:40.56285+00');
INSERT INTO views.orders VALUES ('tour.c309b3bc', 'tour', '711aded2-40b1-4761-8528-da1ed289acaf', 'paid', '{C-1-19}', 9500, 0, 'EUR', '2027-01-02 09:47:39.837335+00', '2027-01-02 09:57:39.837335+00');
INSERT INTO views.orders VALUES ('tour.b8e32db6', 'tour', '09ba15c6-6231-4e27-9d69-5a456304c330', 'superseded', '{C-1-2}', 9500, 0, 'EUR', '2027-01-02 09:47:39.839667+00', '2027-01-02 09:57:39.839667+00');
INSERT INTO views.orders VALUES ('tour.203075b7', 'tour', '3631a028-9e07-4555-94ea-54bf367c5f12', 'expired', '{C-1-4}', 9500, 0, 'EUR', '2027-01-02 09:47:39.843625+00', '2027-01-02 09:47:40.843625+00');
INSERT INTO views.orders VALUES ('tour.57502f81', 'tour', '5c675f1e-7bc4-4982-81db-4cb45a749458', 'held', '{C-1-8}', 9500, 0, 'EUR', '2027-01-02 09:47:40.870747+00', '2027-01-02 09:57:40.870747+00');
INSERT INTO views.orders VALUES ('tour.62581529', 'tour', '09ba15c6-6231-4e27-9d69-5a456304c330', 'released', '{C-1-3}', 9500, 0, 'EUR', '2027-01-02 09:47:39.84028+00', '2027-01-02 10:03:39.839667+00');
INSERT INTO views.orders VALUES ('tour.74f59f6b', 'tour', '387905a4-5c46-48fd-a597-1726d828451d', 'paid', '{C-1-10}', 9500, 0, 'EUR', '2027-01-02 09:47:40.874626+00', '2027-01-02 09:57:40.874626+00');
INSERT INTO views.orders VALUES ('tour.ce360f22', 'tour', '7b83a753-2865-4157-ba1c-2806e0263911', 'refunded', '{C-1-11}', 9500, 9500, 'EUR', '2027-01-02 09:47:40.879548+00', '2027-01-02 09:57:40.879548+00');
INSERT INTO views.orders VALUES ('tour.71af7149', 'tour', '68af5032-fdc6-4764-990c-76b3674e6a7c', 'paid', '{C-1-17,C-1-18}', 23082, 11541, 'EUR', '2027-01-02 09:47:40.900907+00', '2027-01-02 09:57:40.900907+00');
INSERT INTO views.orders VALUES ('called-off.ed0449c5', 'called-off', 'aeff1082-86e5-4eb7-81bf-7c2a12993bb9', 'refunded', '{C-1-18}', 9500, 9500, 'EUR', '2027-01-02 09:47:40.908724+00', '2027-01-02 09:57:40.908724+00');
INSERT INTO views.orders VALUES ('called-off.95c188f7', 'called-off', '41812d16-4cbb-49c8-b48c-fea84c2128fd', 'refunded', '{C-1-20}', 9500, 9500, 'EUR', '2027-01-02 09:47:40.921572+00', '2027-01-02 09:57:40.921572+00');
INSERT INTO views.orders VALUES ('tour.c5cc29f3', 'tour', 'cf65330f-8dfe-4ec7-9dc5-92f70da19833', 'paid', '{C-1-5,C-1-7}', 18000, 9000, 'EUR', '2027-01-02 09:47:40.851526+00', '2027-01-02 09:57:40.851526+00');
INSERT INTO views.orders VALUES ('tour.b7c66926', 'tour', '6b4f9cc2-63fa-482b-ba06-c3a22db4414e', 'paid', '{C-1-12,C-1-13,C-1-14}', 25708, 10400, 'EUR', '2027-01-02 09:47:40.88935+00', '2027-01-02 09:57:40.88935+00');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-1', 5, '2027-01-02 09:47:36.053195+00', 'SeatsHeld.v2', 'held', 'tour.ux9jwiI8del2vIMTARXqvuPaynCz', 'fan:a8902162-f37d-47c5-9c25-95bf7b92088a', 'B7ZVJP7SMUKO7TUP', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-1', 6, '2027-01-02 09:47:36.055354+00', 'PaymentStarted.v1', 'paying', 'tour.ux9jwiI8del2vIMTARXqvuPaynCz', 'fan:a8902162-f37d-47c5-9c25-95bf7b92088a', '2XLX7WHF57YRUP5C', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-1', 8, '2027-01-02 09:47:36.057458+00', 'TicketsIssued.v2', 'sold', 'tour.ux9jwiI8del2vIMTARXqvuPaynCz', 'fan:a8902162-f37d-47c5-9c25-95bf7b92088a', '2XLX7WHF57YRUP5C', '', '', 'tour-R000001', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-2', 11, '2027-01-02 09:47:36.56285+00', 'SeatsHeld.v2', 'held', 'tour.PV7s4BD1yBXfr3YSpIKanBr6iEGB', 'fan:9777d3e7-19bd-4489-923d-8dc4ade758bb', 'DO4DLONYQMRHRZMB', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-2', 14, '2027-01-02 09:47:39.806748+00', 'HoldReleased.v1', 'available', 'tour.PV7s4BD1yBXfr3YSpIKanBr6iEGB', 'fan:9777d3e7-19bd-4489-923d-8dc4ade758bb', '6K2R2MCICATUKZUF', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-1', 17, '2027-01-02 09:47:39.829708+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-20', 17, '2027-01-02 09:47:39.829708+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-1', 20, '2027-01-02 09:47:39.831287+00', 'SeatsAllocated.v1', 'available', '', 'staff:admin', '', 'general', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-20', 20, '2027-01-02 09:47:39.831287+00', 'SeatsAllocated.v1', 'available', '', 'staff:admin', '', 'general', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-19', 27, '2027-01-02 09:47:39.835988+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'artist', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-19', 29, '2027-01-02 09:47:39.837335+00', 'SeatsHeld.v2', 'held', 'tour.c309b3bc', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-19', 30, '2027-01-02 09:47:39.838034+00', 'PaymentStarted.v1', 'paying', 'tour.c309b3bc', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-19', 32, '2027-01-02 09:47:39.839105+00', 'TicketsIssued.v2', 'sold', 'tour.c309b3bc', 'staff:admin', '', '', '', 'tour-R000002', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-2', 33, '2027-01-02 09:47:39.839667+00', 'SeatsHeld.v2', 'held', 'tour.b8e32db6', 'fan:09ba15c6-6231-4e27-9d69-5a456304c330', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-2', 34, '2027-01-02 09:47:39.84028+00', 'HoldSuperseded.v1', 'available', 'tour.b8e32db6', 'fan:09ba15c6-6231-4e27-9d69-5a456304c330', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-3', 35, '2027-01-02 09:47:39.84028+00', 'SeatsHeld.v2', 'held', 'tour.62581529', 'fan:09ba15c6-6231-4e27-9d69-5a456304c330', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-3', 36, '2027-01-02 09:47:39.841213+00', 'HoldExtended.v1', 'held', 'tour.62581529', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-3', 38, '2027-01-02 09:47:39.842447+00', 'HoldReleased.v1', 'available', 'tour.62581529', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-4', 40, '2027-01-02 09:47:39.843625+00', 'SeatsHeld.v2', 'held', 'tour.203075b7', 'fan:3631a028-9e07-4555-94ea-54bf367c5f12', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-4', 42, '2027-01-02 09:47:40.843976+00', 'HoldExpired.v1', 'available', 'tour.203075b7', 'system', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 44, '2027-01-02 09:47:40.851526+00', 'SeatsHeld.v2', 'held', 'tour.c5cc29f3', 'fan:cf65330f-8dfe-4ec7-9dc5-92f70da19833', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 44, '2027-01-02 09:47:40.851526+00', 'SeatsHeld.v2', 'held', 'tour.c5cc29f3', 'fan:cf65330f-8dfe-4ec7-9dc5-92f70da19833', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 45, '2027-01-02 09:47:40.855206+00', 'PaymentStarted.v1', 'paying', 'tour.c5cc29f3', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 45, '2027-01-02 09:47:40.855206+00', 'PaymentStarted.v1', 'paying', 'tour.c5cc29f3', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 46, '2027-01-02 09:47:40.856644+00', 'PaymentFailed.v1', 'held', 'tour.c5cc29f3', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 46, '2027-01-02 09:47:40.856644+00', 'PaymentFailed.v1', 'held', 'tour.c5cc29f3', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 47, '2027-01-02 09:47:40.857392+00', 'PaymentStarted.v1', 'paying', 'tour.c5cc29f3', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 47, '2027-01-02 09:47:40.857392+00', 'PaymentStarted.v1', 'paying', 'tour.c5cc29f3', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 49, '2027-01-02 09:47:40.859081+00', 'TicketsIssued.v2', 'sold', 'tour.c5cc29f3', 'staff:admin', '', '', '', 'tour-R000003', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 49, '2027-01-02 09:47:40.859081+00', 'TicketsIssued.v2', 'sold', 'tour.c5cc29f3', 'staff:admin', '', '', '', 'tour-R000003', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 50, '2027-01-02 09:47:40.860756+00', 'TicketsVoided.v1', 'available', 'tour.c5cc29f3', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-7', 51, '2027-01-02 09:47:40.860756+00', 'TicketsMoved.v2', 'sold', 'tour.c5cc29f3', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 52, '2027-01-02 09:47:40.864098+00', 'TicketsReissued.v2', 'sold', 'tour.c5cc29f3', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-7', 52, '2027-01-02 09:47:40.864098+00', 'TicketsReissued.v2', 'sold', 'tour.c5cc29f3', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-7', 53, '2027-01-02 09:47:40.86494+00', 'RefundOrdered.v2', 'available', 'tour.c5cc29f3', 'staff:admin', '', '', '', 'tour-C000001', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-8', 58, '2027-01-02 09:47:40.870747+00', 'SeatsHeld.v2', 'held', 'tour.57502f81', 'fan:5c675f1e-7bc4-4982-81db-4cb45a749458', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-8', 59, '2027-01-02 09:47:40.871451+00', 'PaymentStarted.v1', 'paying', 'tour.57502f81', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-8', 61, '2027-01-02 09:47:40.873972+00', 'PaymentFailed.v1', 'held', 'tour.57502f81', 'fan:5c675f1e-7bc4-4982-81db-4cb45a749458', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-9', 62, '2027-01-02 09:47:40.874626+00', 'SeatsHeld.v2', 'held', 'tour.74f59f6b', 'fan:387905a4-5c46-48fd-a597-1726d828451d', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-9', 63, '2027-01-02 09:47:40.875265+00', 'PaymentStarted.v1', 'paying', 'tour.74f59f6b', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-9', 64, '2027-01-02 09:47:40.876449+00', 'OrderCancelled.v1', 'available', 'tour.74f59f6b', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-10', 67, '2027-01-02 09:47:40.878471+00', 'TicketsIssued.v2', 'sold', 'tour.74f59f6b', 'staff:admin', '', '', '', 'tour-R000004', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-11', 68, '2027-01-02 09:47:40.879548+00', 'SeatsHeld.v2', 'held', 'tour.ce360f22', 'fan:7b83a753-2865-4157-ba1c-2806e0263911', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-11', 69, '2027-01-02 09:47:40.880161+00', 'PaymentStarted.v1', 'paying', 'tour.ce360f22', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-11', 71, '2027-01-02 09:47:40.881713+00', 'TicketsIssued.v2', 'sold', 'tour.ce360f22', 'staff:admin', '', '', '', 'tour-R000005', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-11', 73, '2027-01-02 09:47:40.883483+00', 'RefundOrdered.v2', 'available', 'tour.ce360f22', 'staff:admin', '', '', '', 'tour-C000002', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-12', 85, '2027-01-02 09:47:40.88935+00', 'SeatsHeld.v2', 'held', 'tour.b7c66926', 'fan:6b4f9cc2-63fa-482b-ba06-c3a22db4414e', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-13', 85, '2027-01-02 09:47:40.88935+00', 'SeatsHeld.v2', 'held', 'tour.b7c66926', 'fan:6b4f9cc2-63fa-482b-ba06-c3a22db4414e', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-14', 85, '2027-01-02 09:47:40.88935+00', 'SeatsHeld.v2', 'held', 'tour.b7c66926', 'fan:6b4f9cc2-63fa-482b-ba06-c3a22db4414e', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-12', 88, '2027-01-02 09:47:40.891614+00', 'TicketTypesChosen.v1', 'held', 'tour.b7c66926', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-13', 88, '2027-01-02 09:47:40.891614+00', 'TicketTypesChosen.v1', 'held', 'tour.b7c66926', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-14', 88, '2027-01-02 09:47:40.891614+00', 'TicketTypesChosen.v1', 'held', 'tour.b7c66926', 'staff:admin', '', '', 'Child, under 14', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-12', 89, '2027-01-02 09:47:40.892321+00', 'PaymentStarted.v1', 'paying', 'tour.b7c66926', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-13', 89, '2027-01-02 09:47:40.892321+00', 'PaymentStarted.v1', 'paying', 'tour.b7c66926', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-14', 89, '2027-01-02 09:47:40.892321+00', 'PaymentStarted.v1', 'paying', 'tour.b7c66926', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-12', 91, '2027-01-02 09:47:40.893349+00', 'TicketsIssued.v2', 'sold', 'tour.b7c66926', 'staff:admin', '', '', '', 'tour-R000006', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-13', 91, '2027-01-02 09:47:40.893349+00', 'TicketsIssued.v2', 'sold', 'tour.b7c66926', 'staff:admin', '', '', '', 'tour-R000006', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-14', 91, '2027-01-02 09:47:40.893349+00', 'TicketsIssued.v2', 'sold', 'tour.b7c66926', 'staff:admin', '', '', 'Child, under 14', 'tour-R000006', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-13', 92, '2027-01-02 09:47:40.894084+00', 'TicketsVoided.v1', 'available', 'tour.b7c66926', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-13', 93, '2027-01-02 09:47:40.894084+00', 'TicketsMoved.v2', 'sold', 'tour.b7c66926', 'staff:admin', '', '', 'Child, under 14', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-14', 96, '2027-01-02 09:47:40.895461+00', 'RefundOrdered.v2', 'available', 'tour.b7c66926', 'staff:admin', '', '', '', 'tour-C000005', true);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 101, '2027-01-02 09:47:40.900907+00', 'SeatsHeld.v2', 'held', 'tour.71af7149', 'fan:68af5032-fdc6-4764-990c-76b3674e6a7c', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-18', 101, '2027-01-02 09:47:40.900907+00', 'SeatsHeld.v2', 'held', 'tour.71af7149', 'fan:68af5032-fdc6-4764-990c-76b3674e6a7c', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 102, '2027-01-02 09:47:40.901513+00', 'PaymentStarted.v1', 'paying', 'tour.71af7149', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-18', 102, '2027-01-02 09:47:40.901513+00', 'PaymentStarted.v1', 'paying', 'tour.71af7149', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 104, '2027-01-02 09:47:40.902446+00', 'TicketsIssued.v2', 'sold', 'tour.71af7149', 'staff:admin', '', '', '', 'tour-R000007', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-18', 104, '2027-01-02 09:47:40.902446+00', 'TicketsIssued.v2', 'sold', 'tour.71af7149', 'staff:admin', '', '', '', 'tour-R000007', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 105, '2027-01-02 09:47:40.903022+00', 'TransferOffered.v1', 'sold', 'tour.71af7149', 'fan:68af5032-fdc6-4764-990c-76b3674e6a7c', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 106, '2027-01-02 09:47:40.903676+00', 'TransferEnded.v1', 'sold', 'tour.71af7149', 'fan:f7a64664-1f23-47a2-850c-87efb737c6a9', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 107, '2027-01-02 09:47:40.90426+00', 'TransferOffered.v1', 'sold', 'tour.71af7149', 'fan:68af5032-fdc6-4764-990c-76b3674e6a7c', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-17', 108, '2027-01-02 09:47:40.904951+00', 'TransferAccepted.v1', 'sold', 'tour.71af7149', 'fan:f7a64664-1f23-47a2-850c-87efb737c6a9', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-18', 109, '2027-01-02 09:47:40.905719+00', 'TransferOffered.v1', 'sold', 'tour.71af7149', 'fan:68af5032-fdc6-4764-990c-76b3674e6a7c', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-18', 110, '2027-01-02 09:47:40.90625+00', 'TransferEnded.v1', 'sold', 'tour.71af7149', 'fan:68af5032-fdc6-4764-990c-76b3674e6a7c', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('tour', 'C-1-18', 111, '2027-01-02 09:47:40.90625+00', 'RefundOrdered.v2', 'available', 'tour.71af7149', 'fan:68af5032-fdc6-4764-990c-76b3674e6a7c', '', '', '', 'tour-C000006', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-18', 4, '2027-01-02 09:47:40.908724+00', 'SeatsHeld.v2', 'held', 'called-off.ed0449c5', 'fan:aeff1082-86e5-4eb7-81bf-7c2a12993bb9', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-18', 5, '2027-01-02 09:47:40.90946+00', 'PaymentStarted.v1', 'paying', 'called-off.ed0449c5', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-18', 7, '2027-01-02 09:47:40.91081+00', 'TicketsIssued.v2', 'sold', 'called-off.ed0449c5', 'staff:admin', '', '', '', 'called-off-R000001', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-18', 8, '2027-01-02 09:47:40.919107+00', 'TicketsReissued.v2', 'sold', 'called-off.ed0449c5', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-1', 9, '2027-01-02 09:47:40.920917+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-2', 9, '2027-01-02 09:47:40.920917+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-3', 9, '2027-01-02 09:47:40.920917+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-4', 9, '2027-01-02 09:47:40.920917+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-5', 9, '2027-01-02 09:47:40.920917+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-6', 9, '2027-01-02 09:47:40.920917+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-7', 9, '2027-01-02 09:47:40.920917+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-8', 9, '2027-01-02 09:47:40.920917+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-9', 9, '2027-01-02 09:47:40.920917+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-10', 9, '2027-01-02 09:47:40.920917+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-11', 9, '2027-01-02 09:47:40.920917+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-12', 9, '2027-01-02 09:47:40.920917+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-13', 9, '2027-01-02 09:47:40.920917+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-14', 9, '2027-01-02 09:47:40.920917+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-15', 9, '2027-01-02 09:47:40.920917+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-16', 9, '2027-01-02 09:47:40.920917+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-17', 9, '2027-01-02 09:47:40.920917+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-18', 9, '2027-01-02 09:47:40.920917+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-19', 9, '2027-01-02 09:47:40.920917+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-20', 10, '2027-01-02 09:47:40.921572+00', 'SeatsHeld.v2', 'held', 'called-off.95c188f7', 'fan:41812d16-4cbb-49c8-b48c-fea84c2128fd', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-20', 11, '2027-01-02 09:47:40.922802+00', 'PaymentStarted.v1', 'paying', 'called-off.95c188f7', 'staff:admin', '', '', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-20', 13, '2027-01-02 09:47:40.924229+00', 'TicketsIssued.v2', 'sold', 'called-off.95c188f7', 'staff:admin', '', '', '', 'called-off-R000002', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-1', 15, '2027-01-02 09:47:40.925032+00', 'SeatsAllocated.v1', 'available', '', 'staff:admin', '', 'general', '', '', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-18', 22, '2027-01-02 09:47:40.928854+00', 'RefundOrdered.v2', 'available', 'called-off.ed0449c5', 'system', '', '', '', 'called-off-C000001', false);
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-20', 23, '2027-01-02 09:47:40.928854+00', 'RefundOrdered.v2', 'available', 'called-off.95c188f7', 'system', '', '', '', 'called-off-C000002', false);
INSERT INTO views.shows VALUES ('tour', 'The Tour', 'The other hall', '2100-06-01 17:00:00+00', 21, false, '{"name":"The Tour","venue":"The other hall","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T08:47:30.75867Z","prices":{"Box":12000,"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}', false, false, false, '{"allocations":{"artist":{}},"presales":[{"id":"fanclub","name":"fanclub","opens_at":"2027-01-02T08:47:39.83654Z","closes_at":"2027-01-02T10:47:39.836541Z","allocations":["artist"]}]}', NULL, '{"ticket_types":[{"id":"child","name":"Child, under 14","prices":{"Gold":4500},"max_per_order":3}],"fee":{"amount":150,"percent":10},"tax":{"name":"Sales tax","percent":8.875},"seller":{"name":"The Hall Ltd","address":"1 High Street","tax_id":"GB123456789"}}', 2, '{"refunds_until":"2027-01-02T10:47:40.89996Z"}');
INSERT INTO views.shows VALUES ('called-off', 'The Tour', '', '2100-06-01 17:00:00+00', 21, false, '{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T08:47:30.789189Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":1,"rate_per_second":33,"pass_seconds":3,"claim_seconds":2,"challenge":true}}', false, true, false, '{}', NULL, '{}', 0, '{}');
INSERT INTO views.summaries VALUES ('show-called-off', 3, '\x024bf3daebcc8bea6d8ea5161503da473b4b2b3c17cd4928b0187a7fee1b1eb4', '499NUPpiDCJn-uMG3OTa0A', '{"Stock":{"Plan":null,"PlanVersion":1,"Settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T08:47:30.789189Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":1,"rate_per_second":33,"pass_seconds":3,"claim_seconds":2,"challenge":true}},"Phases":{},"Tariff":{},"TariffVersion":0,"AfterSale":{},"FirstOnsaleAt":"2027-01-02T08:47:30.789189Z","Reschedules":0,"Suspended":false,"RoomClosed":false,"RoomSoldOut":false,"Cancelled":false,"PaymentsDown":false,"AccessReleased":false,"Total":{"Free":20,"Held":0,"Sold":0},"ByCategory":{"Gold":{"Free":20,"Held":0,"Sold":0}},"LargestFree":8,"LargestUnsold":8,"WheelchairsUnsold":1,"CompanionsUnsold":0,"ByAllocation":null},"Presales":{},"Capacity":21,"PlanStage":{"x":0,"y":-1.5833333333333333}}');
INSERT INTO views.summaries VALUES ('show-tour', 8, '\x2e7a3cd7546e0bac94a5b002d2bcf340e33950fc8bfdc9c1acc95b4283cf2efd', '499NUPpiDCJn-uMG3OTa0A', '{"Stock":{"Plan":null,"PlanVersion":1,"Settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T08:47:30.75867Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}},"Phases":{},"Tariff":{},"TariffVersion":0,"AfterSale":{},"FirstOnsaleAt":"2027-01-02T08:47:30.75867Z","Reschedules":0,"Suspended":false,"RoomClosed":false,"RoomSoldOut":false,"Cancelled":false,"PaymentsDown":false,"AccessReleased":false,"Total":{"Free":19,"Held":0,"Sold":1},"ByCategory":{"Gold":{"Free":19,"Held":0,"Sold":1}},"LargestFree":8,"LargestUnsold":8,"WheelchairsUnsold":1,"CompanionsUnsold":0,"ByAllocation":null},"Presales":{},"Capacity":21,"PlanStage":{"x":0,"y":-1.5833333333333333}}');
INSERT INTO views.summaries VALUES ('line-tour', 19, '\xc85c35b7d6ef1ab135106eafc6cf5765b505ff74f78c681d403dad87bef9ab16', 'fsZUIzJW_Eun5tfJgdfSaw', '{"Commitment":"d396708b6cb525062a0831bb55378657c223e56b9f42f3ed5e2d9ecf00635964","Shuffle":{"Seed":[127,63,240,130,160,101,108,35,10,233,121,48,100,119,54,148,7,125,149,122,13,90,15,45,120,240,242,49,233,32,217,203],"Size":0},"Joined":3,"CalledUpTo":3,"Inside":1,"Latecomers":0,"Stays":{"Age":0,"Ended":2.9946940126894077,"Lengths":5.087975369797741,"Occupied":5.077149835514561},"Pauses":null,"Message":"Doors open at six"}');
INSERT INTO views.tickets VALUES ('tour.ux9jwiI8del2vIMTARXqvuPaynCz.t1', 'tour.ux9jwiI8del2vIMTARXqvuPaynCz', 'tour', 'C-1-1', 9500, true, '2027-01-02 09:47:36.057458+00', NULL, false, NULL);
INSERT INTO views.tickets VALUES ('tour.c309b3bc.t1', 'tour.c309b3bc', 'tour', 'C-1-19', 9500, true, '2027-01-02 09:47:39.839105+00', NULL, false, NULL);
INSERT INTO views.tickets VALUES ('tour.c5cc29f3.t2', 'tour.c5cc29f3', 'tour', 'C-1-6', 9000, true, '2027-01-02 09:47:40.859081+00', '2027-01-02 09:47:40.860756+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.c5cc29f3.t1', 'tour.c5cc29f3', 'tour', 'C-1-5', 9000, true, '2027-01-02 09:47:40.859081+00', '2027-01-02 09:47:40.864098+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.c5cc29f3.t3', 'tour.c5cc29f3', 'tour', 'C-1-7', 9000, true, '2027-01-02 09:47:40.860756+00', '2027-01-02 09:47:40.864098+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.c5cc29f3.t4', 'tour.c5cc29f3', 'tour', 'C-1-5', 9000, true, '2027-01-02 09:47:40.864098+00', NULL, false, NULL);
INSERT INTO views.tickets VALUES ('tour.c5cc29f3.t5', 'tour.c5cc29f3', 'tour', 'C-1-7', 9000, true, '2027-01-02 09:47:40.864098+00', '2027-01-02 09:47:40.86494+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.74f59f6b.t1', 'tour.74f59f6b', 'tour', 'C-1-10', 9500, true, '2027-01-02 09:47:40.878471+00', NULL, false, NULL);
INSERT INTO views.tickets VALUES ('tour.ce360f22.t1', 'tour.ce360f22', 'tour', 'C-1-11', 9500, true, '2027-01-02 09:47:40.881713+00', '2027-01-02 09:47:40.883483+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.b7c66926.t1', 'tour.b7c66926', 'tour', 'C-1-12', 9555, true, '2027-01-02 09:47:40.893349+00', NULL, false, NULL);
INSERT INTO views.tickets VALUES ('tour.b7c66926.t2', 'tour.b7c66926', 'tour', 'C-1-13', 10600, true, '2027-01-02 09:47:40.893349+00', '2027-01-02 09:47:40.894084+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.b7c66926.t4', 'tour.b7c66926', 'tour', 'C-1-13', 5100, true, '2027-01-02 09:47:40.894084+00', NULL, false, NULL);
INSERT INTO views.tickets VALUES ('tour.b7c66926.t3', 'tour.b7c66926', 'tour', 'C-1-14', 5553, true, '2027-01-02 09:47:40.893349+00', '2027-01-02 09:47:40.895461+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.71af7149.t1', 'tour.71af7149', 'tour', 'C-1-17', 11541, true, '2027-01-02 09:47:40.902446+00', '2027-01-02 09:47:40.904951+00', false, NULL);
INSERT INTO views.tickets VALUES ('tour.71af7149.t3', 'tour.71af7149', 'tour', 'C-1-17', 11541, true, '2027-01-02 09:47:40.904951+00', NULL, false, 'f7a64664-1f23-47a2-850c-87efb737c6a9');
INSERT INTO views.tickets VALUES ('tour.71af7149.t2', 'tour.71af7149', 'tour', 'C-1-18', 11541, true, '2027-01-02 09:47:40.902446+00', '2027-01-02 09:47:40.90625+00', false, NULL);
INSERT INTO views.tickets VALUES ('called-off.ed0449c5.t1', 'called-off.ed0449c5', 'called-off', 'C-1-18', 9500, true, '2027-01-02 09:47:40.91081+00', '2027-01-02 09:47:40.919107+00', false, NULL);
INSERT INTO views.tickets VALUES ('called-off.ed0449c5.t2', 'called-off.ed0449c5', 'called-off', 'C-1-18', 9500, true, '2027-01-02 09:47:40.919107+00', '2027-01-02 09:47:40.928854+00', false, NULL);
INSERT INTO views.tickets VALUES ('called-off.95c188f7.t1', 'called-off.95c188f7', 'called-off', 'C-1-20', 9500, true, '2027-01-02 09:47:40.924229+00', '2027-01-02 09:47:40.928854+00', false, NULL);
INSERT INTO views.transfers VALUES ('tour.71af7149.x1', 'tour.71af7149', 'tour', 'tour.71af7149.t1', '68af5032-fdc6-4764-990c-76b3674e6a7c', 'f7a64664-1f23-47a2-850c-87efb737c6a9', 'declined', '2027-01-02 09:47:40.903022+00', '2027-01-02 09:47:40.903676+00');
INSERT INTO views.transfers VALUES ('tour.71af7149.x2', 'tour.71af7149', 'tour', 'tour.71af7149.t1', '68af5032-fdc6-4764-990c-76b3674e6a7c', 'f7a64664-1f23-47a2-850c-87efb737c6a9', 'accepted', '2027-01-02 09:47:40.90426+00', '2027-01-02 09:47:40.904951+00');
INSERT INTO views.transfers VALUES ('tour.71af7149.x3', 'tour.71af7149', 'tour', 'tour.71af7149.t2', '68af5032-fdc6-4764-990c-76b3674e6a7c', 'f7a64664-1f23-47a2-850c-87efb737c6a9', 'overtaken', '2027-01-02 09:47:40.905719+00', '2027-01-02 09:47:40.90625+00');
INSERT INTO views.unsettled VALUES ('called-off.ed0449c5.r1', 'refund', '2027-01-02 09:47:40.928854+00');
INSERT INTO views.unsettled VALUES ('called-off.95c188f7.r1', 'refund', '2027-01-02 09:47:40.928854+00');
SELECT pg_catalog.setval('public.appends_id_seq', 138, true);
SELECT pg_catalog.setval('public.goose_db_version_id_seq', 25, true);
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
ALTER TABLE ONLY personal.guests
    ADD CONSTRAINT guests_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY personal.signin_codes
    ADD CONSTRAINT signin_codes_pkey PRIMARY KEY (mailbox, digest);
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
ALTER TABLE ONLY public.parked_jobs
    ADD CONSTRAINT parked_jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.parked_jobs
    ADD CONSTRAINT parked_jobs_reaction_event_id_key UNIQUE (reaction, event_id);
ALTER TABLE ONLY public.processor_checks
    ADD CONSTRAINT processor_checks_pkey PRIMARY KEY (processor);
ALTER TABLE ONLY public.pulse
    ADD CONSTRAINT pulse_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.reactions
    ADD CONSTRAINT reactions_pkey PRIMARY KEY (name);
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
CREATE INDEX guests_fan_id_idx ON personal.guests USING btree (fan_id);
CREATE INDEX message_pages_message_id_fan_group_last_fan_idx ON personal.message_pages USING btree (message_id, fan_group, last_fan);
CREATE INDEX notes_subject_idx ON personal.notes USING btree (subject);
CREATE INDEX recipients_account_id_idx ON personal.recipients USING btree (account_id);
CREATE INDEX signin_codes_created_at_idx ON personal.signin_codes USING btree (created_at);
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
CREATE TRIGGER ban_new_fans AFTER INSERT ON personal.fans REFERENCING NEW TABLE AS made FOR EACH STATEMENT EXECUTE FUNCTION personal.ban_new_fans();
CREATE TRIGGER note_erasure AFTER DELETE ON personal.fans FOR EACH ROW EXECUTE FUNCTION personal.note_erasure();
CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON public.appends FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
ALTER TABLE ONLY personal.ban_keys
    ADD CONSTRAINT ban_keys_ban_fkey FOREIGN KEY (ban) REFERENCES personal.bans(id) ON DELETE CASCADE;
ALTER TABLE ONLY personal.banned_fans
    ADD CONSTRAINT banned_fans_ban_fkey FOREIGN KEY (ban) REFERENCES personal.bans(id) ON DELETE CASCADE;
ALTER TABLE ONLY personal.guests
    ADD CONSTRAINT guests_fan_id_fkey FOREIGN KEY (fan_id) REFERENCES personal.fans(id) ON DELETE CASCADE;
ALTER TABLE ONLY personal.message_pages
    ADD CONSTRAINT message_pages_message_id_fkey FOREIGN KEY (message_id) REFERENCES personal.messages(id) ON DELETE CASCADE;
ALTER TABLE ONLY personal.recipients
    ADD CONSTRAINT recipients_account_id_fkey FOREIGN KEY (account_id) REFERENCES personal.fans(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.parked_jobs
    ADD CONSTRAINT parked_jobs_reaction_fkey FOREIGN KEY (reaction) REFERENCES public.reactions(name);
ALTER TABLE ONLY sandbox.refunds
    ADD CONSTRAINT refunds_charge_fkey FOREIGN KEY (charge) REFERENCES sandbox.charges(key);
ALTER TABLE ONLY secrets.code_batches
    ADD CONSTRAINT code_batches_presale_fkey FOREIGN KEY (presale) REFERENCES secrets.presales(id);
