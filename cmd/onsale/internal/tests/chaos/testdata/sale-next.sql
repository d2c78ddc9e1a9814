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
    CONSTRAINT staff_keys_digest_check CHECK ((length(digest) = 32)),
    CONSTRAINT staff_keys_role_check CHECK ((role = ANY (ARRAY['operator'::text, 'support'::text, 'auditor'::text, 'analyst'::text])))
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
    allocation text DEFAULT ''::text NOT NULL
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
    release_at timestamp with time zone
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
    double_sale boolean DEFAULT false NOT NULL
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
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (2, 'show-tour', 2, 3, 1196, 2);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (3, 'show-called-off', 1, 1, 2201, 3);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (4, 'show-called-off', 2, 3, 1196, 4);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (5, 'line-tour', 1, 2, 741, 5);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (6, 'line-tour', 3, 4, 755, 6);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (7, 'line-tour', 5, 5, 305, 7);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (8, 'line-tour', 6, 6, 431, 8);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (9, 'line-tour', 7, 7, 416, 9);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (10, 'line-tour', 8, 8, 464, 10);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (11, 'line-tour', 9, 9, 306, 11);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (12, 'show-tour', 4, 4, 750, 12);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (13, 'line-tour', 10, 10, 355, 13);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (14, 'line-tour', 11, 11, 356, 14);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (15, 'line-tour', 12, 12, 400, 15);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (16, 'line-tour', 13, 13, 463, 16);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (17, 'show-tour', 5, 5, 598, 17);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (18, 'show-tour', 6, 6, 607, 18);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (19, 'show-tour', 7, 8, 1230, 19);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (20, 'line-tour', 14, 14, 395, 20);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (21, 'line-tour', 15, 15, 349, 21);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (22, 'line-tour', 16, 16, 350, 22);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (23, 'line-tour', 17, 17, 356, 23);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (24, 'line-tour', 18, 18, 400, 24);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (25, 'line-tour', 19, 19, 464, 25);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (26, 'show-tour', 9, 9, 330, 26);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (27, 'line-tour', 20, 20, 294, 27);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (28, 'show-tour', 10, 10, 328, 28);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (29, 'line-tour', 21, 21, 295, 29);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (30, 'line-tour', 22, 22, 428, 30);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (31, 'line-tour', 23, 23, 356, 31);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (32, 'line-tour', 24, 24, 400, 32);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (33, 'line-tour', 25, 25, 464, 33);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (34, 'show-tour', 11, 11, 598, 34);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (35, 'show-tour', 12, 13, 686, 35);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (36, 'line-tour', 26, 26, 307, 36);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (37, 'show-tour', 14, 14, 424, 37);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (38, 'show-tour', 15, 16, 1155, 38);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (39, 'show-tour', 17, 17, 350, 39);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (40, 'show-tour', 18, 19, 626, 40);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (41, 'show-tour', 20, 20, 350, 41);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (42, 'show-tour', 21, 21, 300, 42);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (43, 'show-tour', 22, 22, 307, 43);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (44, 'show-tour', 23, 23, 438, 44);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (45, 'show-tour', 24, 25, 1151, 45);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (46, 'show-tour', 26, 27, 661, 46);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (47, 'show-tour', 28, 28, 475, 47);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (48, 'show-tour', 29, 29, 539, 48);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (49, 'show-tour', 30, 30, 507, 49);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (50, 'show-tour', 31, 32, 1030, 50);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (51, 'show-tour', 33, 33, 546, 51);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (52, 'show-tour', 34, 35, 950, 52);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (53, 'show-tour', 36, 36, 386, 53);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (54, 'show-tour', 37, 37, 324, 54);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (55, 'show-tour', 38, 38, 343, 55);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (56, 'show-tour', 39, 39, 753, 56);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (57, 'show-tour', 40, 40, 546, 57);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (58, 'show-tour', 41, 41, 755, 58);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (59, 'show-tour', 42, 42, 337, 59);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (60, 'show-tour', 43, 43, 401, 60);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (61, 'show-tour', 44, 44, 697, 61);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (62, 'show-tour', 45, 45, 521, 62);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (63, 'show-tour', 46, 46, 447, 63);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (64, 'show-tour', 47, 47, 515, 64);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (65, 'show-tour', 48, 49, 1174, 65);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (66, 'show-tour', 50, 51, 997, 66);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (67, 'show-tour', 52, 52, 802, 67);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (68, 'show-tour', 53, 53, 551, 68);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (69, 'show-tour', 54, 54, 380, 69);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (70, 'show-tour', 55, 55, 391, 70);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (71, 'show-tour', 56, 56, 362, 71);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (72, 'show-tour', 57, 57, 407, 72);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (73, 'show-tour', 58, 58, 545, 73);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (74, 'show-tour', 59, 59, 511, 74);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (75, 'show-tour', 60, 60, 399, 75);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (76, 'show-tour', 61, 61, 468, 76);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (77, 'show-tour', 62, 62, 546, 77);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (78, 'show-tour', 63, 63, 511, 78);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (79, 'show-tour', 64, 64, 345, 79);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (80, 'show-tour', 65, 66, 821, 80);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (81, 'show-tour', 67, 67, 593, 81);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (82, 'show-tour', 68, 68, 548, 82);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (83, 'show-tour', 69, 69, 507, 83);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (84, 'show-tour', 70, 71, 1010, 84);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (85, 'show-tour', 72, 72, 428, 85);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (86, 'show-tour', 73, 74, 937, 86);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (87, 'show-tour', 75, 76, 784, 87);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (88, 'show-tour', 77, 78, 769, 88);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (89, 'show-tour', 79, 80, 807, 89);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (90, 'show-tour', 81, 81, 383, 90);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (91, 'show-called-off', 4, 4, 495, 91);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (92, 'show-called-off', 5, 5, 554, 92);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (93, 'show-called-off', 6, 6, 519, 93);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (94, 'show-called-off', 7, 9, 1344, 94);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (95, 'show-called-off', 10, 11, 637, 95);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (96, 'show-called-off', 12, 12, 310, 96);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (97, 'show-called-off', 13, 13, 391, 97);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (98, 'show-called-off', 14, 14, 391, 98);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (99, 'show-called-off', 15, 15, 343, 99);
INSERT INTO public.appends OVERRIDING SYSTEM VALUE VALUES (100, 'show-called-off', 16, 18, 1218, 100);
INSERT INTO public.ban_version VALUES (true, 0, 0);
INSERT INTO public.events VALUES ('show-tour', 1, 'cb841f86-ed90-4097-892e-402646e1eae6', 'PlanPartStored.v1', '{"plan_id":"lEG76cvSSjKqsXGIVVdo6g","part":1,"seats":[{"id":"C-1-1","section":"C","row":"1","number":"1","category":"Gold","x":-9.5,"y":0},{"id":"C-1-2","section":"C","row":"1","number":"2","category":"Gold","x":-8.5,"y":0},{"id":"C-1-3","section":"C","row":"1","number":"3","category":"Gold","x":-7.5,"y":0},{"id":"C-1-4","section":"C","row":"1","number":"4","category":"Gold","x":-6.5,"y":0},{"id":"C-1-5","section":"C","row":"1","number":"5","category":"Gold","x":-5.5,"y":0},{"id":"C-1-6","section":"C","row":"1","number":"6","category":"Gold","x":-4.5,"y":0},{"id":"C-1-7","section":"C","row":"1","number":"7","category":"Gold","x":-3.5,"y":0},{"id":"C-1-8","section":"C","row":"1","number":"8","category":"Gold","x":-2.5,"y":0},{"id":"C-1-9","section":"C","row":"1","number":"9","category":"Gold","x":-1.5,"y":0},{"id":"C-1-10","section":"C","row":"1","number":"10","category":"Gold","x":-0.5,"y":0},{"id":"C-1-11","section":"C","row":"1","number":"11","category":"Gold","x":0.5,"y":0},{"id":"C-1-12","section":"C","row":"1","number":"12","category":"Gold","x":1.5,"y":0},{"id":"C-1-13","section":"C","row":"1","number":"13","category":"Gold","x":2.5,"y":0},{"id":"C-1-14","section":"C","row":"1","number":"14","category":"Gold","x":3.5,"y":0},{"id":"C-1-15","section":"C","row":"1","number":"15","category":"Gold","x":4.5,"y":0},{"id":"C-1-16","section":"C","row":"1","number":"16","category":"Gold","x":5.5,"y":0},{"id":"C-1-17","section":"C","row":"1","number":"17","category":"Gold","x":6.5,"y":0},{"id":"C-1-18","section":"C","row":"1","number":"18","category":"Gold","x":7.5,"y":0},{"id":"C-1-19","section":"C","row":"1","number":"19","category":"Gold","x":8.5,"y":0},{"id":"C-1-20","section":"C","row":"1","number":"20","category":"Gold","x":9.5,"y":0},{"id":"C-2-1","section":"C","row":"2","number":"1","category":"Gold","x":0,"y":1.3,"access":"wheelchair"}]}', '{"actor":"staff:admin","request_id":"GJGCMUNFTNCCBGSU"}', '2027-01-02 07:49:03.657402+00', '\x4d61df8349660c7ae187fe1a578dfd40a2798a8755d5f777a13e0ceef6194b43');
INSERT INTO public.events VALUES ('show-tour', 2, 'eb0a562f-0a33-4979-b2f9-fc5b4e8e36ea', 'ShowCreated.v1', '{"plan_id":"lEG76cvSSjKqsXGIVVdo6g","capacity":21,"settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T06:49:03.616452Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":1,"rate_per_second":33,"pass_seconds":3,"claim_seconds":2,"challenge":true}},"retry":{"key":"0z_T44ukXRqougRdi9oCmQ","request":"7TJmDCJUpNG1sZ_JKTVifg"}}', '{"actor":"staff:admin","request_id":"GJGCMUNFTNCCBGSU"}', '2027-01-02 07:49:03.669264+00', '\x67c0569252300fada7d356d808e56c2003b5ab61c62f0a3daffad23fd43ef1a3');
INSERT INTO public.events VALUES ('show-tour', 3, '7c8c8b80-35c9-4776-a187-e8300400f5a0', 'PlanSketched.v1', '{}', '{"actor":"staff:admin","request_id":"GJGCMUNFTNCCBGSU"}', '2027-01-02 07:49:03.669264+00', '\x866f05e09cc04cf3d550d0dac4fe2186429a62f2bd36b9ec4667a641e421ce5e');
INSERT INTO public.events VALUES ('show-called-off', 1, 'd3534b21-5546-4aee-acc1-98d0b425c6bb', 'PlanPartStored.v1', '{"plan_id":"lEG76cvSSjKqsXGIVVdo6g","part":1,"seats":[{"id":"C-1-1","section":"C","row":"1","number":"1","category":"Gold","x":-9.5,"y":0},{"id":"C-1-2","section":"C","row":"1","number":"2","category":"Gold","x":-8.5,"y":0},{"id":"C-1-3","section":"C","row":"1","number":"3","category":"Gold","x":-7.5,"y":0},{"id":"C-1-4","section":"C","row":"1","number":"4","category":"Gold","x":-6.5,"y":0},{"id":"C-1-5","section":"C","row":"1","number":"5","category":"Gold","x":-5.5,"y":0},{"id":"C-1-6","section":"C","row":"1","number":"6","category":"Gold","x":-4.5,"y":0},{"id":"C-1-7","section":"C","row":"1","number":"7","category":"Gold","x":-3.5,"y":0},{"id":"C-1-8","section":"C","row":"1","number":"8","category":"Gold","x":-2.5,"y":0},{"id":"C-1-9","section":"C","row":"1","number":"9","category":"Gold","x":-1.5,"y":0},{"id":"C-1-10","section":"C","row":"1","number":"10","category":"Gold","x":-0.5,"y":0},{"id":"C-1-11","section":"C","row":"1","number":"11","category":"Gold","x":0.5,"y":0},{"id":"C-1-12","section":"C","row":"1","number":"12","category":"Gold","x":1.5,"y":0},{"id":"C-1-13","section":"C","row":"1","number":"13","category":"Gold","x":2.5,"y":0},{"id":"C-1-14","section":"C","row":"1","number":"14","category":"Gold","x":3.5,"y":0},{"id":"C-1-15","section":"C","row":"1","number":"15","category":"Gold","x":4.5,"y":0},{"id":"C-1-16","section":"C","row":"1","number":"16","category":"Gold","x":5.5,"y":0},{"id":"C-1-17","section":"C","row":"1","number":"17","category":"Gold","x":6.5,"y":0},{"id":"C-1-18","section":"C","row":"1","number":"18","category":"Gold","x":7.5,"y":0},{"id":"C-1-19","section":"C","row":"1","number":"19","category":"Gold","x":8.5,"y":0},{"id":"C-1-20","section":"C","row":"1","number":"20","category":"Gold","x":9.5,"y":0},{"id":"C-2-1","section":"C","row":"2","number":"1","category":"Gold","x":0,"y":1.3,"access":"wheelchair"}]}', '{"actor":"staff:admin","request_id":"DGOQ4WB5GO5X53HU"}', '2027-01-02 07:49:03.761272+00', '\x0ea32c527ae14091f1c7708ec3b1a5abc4cf5f029faad1f52347fe0b894097b1');
INSERT INTO public.events VALUES ('show-called-off', 2, 'd0073330-6078-490d-a637-2c46447902a1', 'ShowCreated.v1', '{"plan_id":"lEG76cvSSjKqsXGIVVdo6g","capacity":21,"settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T06:49:03.725435Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":1,"rate_per_second":33,"pass_seconds":3,"claim_seconds":2,"challenge":true}},"retry":{"key":"Mb9VufJDBfOKoAQrb4nTXg","request":"wwrwQYc7v6wWnsFn3GtlGg"}}', '{"actor":"staff:admin","request_id":"DGOQ4WB5GO5X53HU"}', '2027-01-02 07:49:03.764395+00', '\x6d8daaad92ec0e62a85f86cb670181871316d0de2483355954455dabc4ca06df');
INSERT INTO public.events VALUES ('show-called-off', 3, 'a76006a5-11fd-4c71-996f-668dd25a623c', 'PlanSketched.v1', '{}', '{"actor":"staff:admin","request_id":"DGOQ4WB5GO5X53HU"}', '2027-01-02 07:49:03.764395+00', '\x983f2490100464f6dfbf290eec48ffc5ac1acdd302eeb13ae8524df0b13f6d13');
INSERT INTO public.events VALUES ('line-tour', 1, 'e5bdc224-5137-44fe-81d4-ae6d30bb48ac', 'LineOpened.v1', '{"commitment":"d78f7841b017072001a36156e860f4d349a33f8f15a56dc4ce8898c01725e3cc"}', '{"actor":"system"}', '2027-01-02 07:49:03.955952+00', '\xf096ac813fe4c7139ab10bb854c135cd57d24992ea5c319a44b6f275bc1d83a9');
INSERT INTO public.events VALUES ('line-tour', 2, 'bf7f86df-f5d3-4f5c-b1e1-00857aad747b', 'LineShuffled.v1', '{"size":0,"seed":"1a40d6b94000120337615220fe2f5bd8f3139733df9f1904ef4e4f1f9573aa00"}', '{"actor":"system"}', '2027-01-02 07:49:03.955952+00', '\x8566342b4c27748d6d36bf5f36ed6bc9d8d798e370d871510b092e8ba61b3a1e');
INSERT INTO public.events VALUES ('line-tour', 3, '6230676b-47f6-4745-9a3e-5b4eca8d46f0', 'FansJoined.v1', '{"first_number":1,"fan_ids":["d3f34ed7-7272-43f1-9cf8-c66b38d3d213"]}', '{"actor":"system"}', '2027-01-02 07:49:04.108561+00', '\x3f6de683756b03b94447c9fa08861c5a87b41e99a73558516c8481c853154f10');
INSERT INTO public.events VALUES ('line-tour', 4, '286dcfbf-7380-4cfe-91b0-7b6e46c47a7f', 'FansCalled.v1', '{"up_to":1,"claim_until":"2027-01-02T07:49:06.108561Z","paced_until":"2027-01-02T07:49:03.858561Z","capacity":1}', '{"actor":"system"}', '2027-01-02 07:49:04.108561+00', '\x5acd9120600ae6f696a54929e8cf3b0a859fecd029bb9225cdf95c4576bfe49b');
INSERT INTO public.events VALUES ('line-tour', 5, '49e7218e-fc73-445e-a830-c47b0ee0b08d', 'CallsLapsed.v1', '{"positions":[1]}', '{"actor":"system"}', '2027-01-02 07:49:06.243864+00', '\xb9157faba3ae5257d0dc92cfdbd005e97ea7fd187d644375993c42a76d8c3152');
INSERT INTO public.events VALUES ('line-tour', 6, '891673f2-d67a-4d54-b1c8-0aee651e2c40', 'LatecomerQueued.v1', '{"fan_id":"d3f34ed7-7272-43f1-9cf8-c66b38d3d213","number":1,"position":1}', '{"actor":"fan:d3f34ed7-7272-43f1-9cf8-c66b38d3d213","request_id":"TMAWFQDMKWG7L47Y"}', '2027-01-02 07:49:06.351829+00', '\x88ea49fcf2b7bafc67d99c7f1d3d13a91c1d283875c3c71b8f3cd64c906b1511');
INSERT INTO public.events VALUES ('line-tour', 7, '15858bf3-6e94-4a4e-9e5b-de93984d300d', 'FansCalled.v1', '{"latecomers":[1],"up_to":1,"claim_until":"2027-01-02T07:49:08.454118Z","paced_until":"2027-01-02T07:49:06.204118Z","capacity":1}', '{"actor":"system"}', '2027-01-02 07:49:06.454118+00', '\xfaf574b52b53a06a7f6284df788e0d3b99ca6845ec837502a85eb6d64fa5fe9d');
INSERT INTO public.events VALUES ('line-tour', 8, 'a14fb1a6-7b13-4b3d-8b47-21f5bd1bc820', 'PassIssued.v1', '{"fan_id":"d3f34ed7-7272-43f1-9cf8-c66b38d3d213","number":1,"position":1,"until":"2027-01-02T07:49:09.477745Z"}', '{"actor":"fan:d3f34ed7-7272-43f1-9cf8-c66b38d3d213","request_id":"TMAWFQDMKWG7L47Y"}', '2027-01-02 07:49:06.477745+00', '\xaa724375802b2e9db98b285647d4412230d336bc5ee84f55896c4764bafe529e');
INSERT INTO public.events VALUES ('line-tour', 9, '69f79ca8-a4e7-40cc-873f-cbe2d2f58aaa', 'PassesLapsed.v1', '{"positions":[1]}', '{"actor":"system"}', '2027-01-02 07:49:09.525133+00', '\xdbd3d46a4cefd6e3467203538b9bd5f744ccff64e3741af9e1b8f75d2eb7f168');
INSERT INTO public.events VALUES ('show-tour', 4, '4d6d1f0b-8fb8-4fb5-9737-b1f136ec3882', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T06:49:03.616452Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin","request_id":"GZQXOXGWJRADMAE3"}', '2027-01-02 07:49:09.788591+00', '\xca508a977c28fba3d44751ea43f5545761a85dc904123a92246b41d59d1b9db1');
INSERT INTO public.events VALUES ('line-tour', 10, '2e831cb8-5d43-4f3b-8309-aa8f937326f4', 'MessageSet.v1', '{"message":"Doors open at six"}', '{"actor":"staff:admin","request_id":"GZQXOXGWJRADMAE3"}', '2027-01-02 07:49:09.824348+00', '\x648621b675751bb9faea7412632a385359cc12df17808017eb7ab45ca8e159c9');
INSERT INTO public.events VALUES ('line-tour', 11, 'b4069516-1b54-4435-92f8-f9ed7606d6f2', 'FansJoined.v1', '{"first_number":2,"fan_ids":["d5633137-bd3e-4a96-83b2-bf6e28970af3"]}', '{"actor":"system"}', '2027-01-02 07:49:09.854327+00', '\x792bc867fd85cc1c11a043e687b80eef7d3df0627f810110caf2862c84494e41');
INSERT INTO public.events VALUES ('line-tour', 12, '1b19a2a5-9b02-4503-9bbc-0748e7b02e3f', 'FansCalled.v1', '{"up_to":2,"claim_until":"2027-01-02T07:51:09.951036Z","paced_until":"2027-01-02T07:49:09.701036Z","capacity":10}', '{"actor":"system"}', '2027-01-02 07:49:09.951036+00', '\x9ee3acb5007730d8f29d6b3f242649dde55c8a2024494acf1d7d85a92ac19758');
INSERT INTO public.events VALUES ('line-tour', 13, '411bfa79-2d56-4623-898a-c702e62b4c6d', 'PassIssued.v1', '{"fan_id":"d5633137-bd3e-4a96-83b2-bf6e28970af3","number":2,"position":2,"until":"2027-01-02T08:04:09.95577Z"}', '{"actor":"fan:d5633137-bd3e-4a96-83b2-bf6e28970af3","request_id":"WJETNFVKSP6RYG5J"}', '2027-01-02 07:49:09.95577+00', '\x7adb7aad721601250e1e0e98be41cce80784533ad4e654043088ff6087b1db0a');
INSERT INTO public.events VALUES ('show-tour', 5, '0fe88698-e402-48c7-acc8-597fb526b50a', 'SeatsHeld.v2', '{"order_id":"tour.TAj377KUp8DeoxryoJQYY2Wnwsqj","seat_ids":["C-1-1"],"fan_id":"d5633137-bd3e-4a96-83b2-bf6e28970af3","items":[{"seat_id":"C-1-1","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T07:59:09.984842Z"}', '{"actor":"fan:d5633137-bd3e-4a96-83b2-bf6e28970af3","request_id":"VSIIICCMVIY3MLLH"}', '2027-01-02 07:49:09.984842+00', '\x2c4e8c26bba37a91f66e137f260c9c923584cba7aba2db9bdadec2d894048d0b');
INSERT INTO public.events VALUES ('show-tour', 6, '8257f03e-32d1-447f-a078-02b852393048', 'PaymentStarted.v1', '{"order_id":"tour.TAj377KUp8DeoxryoJQYY2Wnwsqj","seat_ids":["C-1-1"],"attempt_id":"tour.TAj377KUp8DeoxryoJQYY2Wnwsqj.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T08:04:09.984842Z"}', '{"actor":"fan:d5633137-bd3e-4a96-83b2-bf6e28970af3","request_id":"VOJBATY6ECSZ6GP5"}', '2027-01-02 07:49:10.104646+00', '\x38285d85e11d95dc1f89a27e7c2fd0c2c2214e0e56f294eae906f1c3a5c50310');
INSERT INTO public.events VALUES ('show-tour', 9, '5900fc62-563b-46bf-8cb0-3178a2fb4572', 'SalesSuspended.v1', '{}', '{"actor":"staff:admin","request_id":"IJ3BQ26E5462KINN"}', '2027-01-02 07:49:11.004395+00', '\x8a5d07880ca9a40da335eccceb855985b61a9453993480fbea7e05d0589332e4');
INSERT INTO public.events VALUES ('show-tour', 7, '01f060c7-fe61-4237-98db-6effbc7ca6a6', 'PaymentSucceeded.v1', '{"order_id":"tour.TAj377KUp8DeoxryoJQYY2Wnwsqj","attempt_id":"tour.TAj377KUp8DeoxryoJQYY2Wnwsqj.p1","amount":9500,"currency":"EUR","reference":"ch_YIK2IFJ44AC45R3D6V26RLJ7OK"}', '{"actor":"fan:d5633137-bd3e-4a96-83b2-bf6e28970af3","request_id":"VOJBATY6ECSZ6GP5"}', '2027-01-02 07:49:10.216857+00', '\x64bb4d96b378a37493b99769f106389ce788cc3a55ab882cbf8cf42cf5b1cb9a');
INSERT INTO public.events VALUES ('show-tour', 8, '2723020f-96e5-4d3d-94a6-f132eb905eee', 'TicketsIssued.v2', '{"order_id":"tour.TAj377KUp8DeoxryoJQYY2Wnwsqj","seat_ids":["C-1-1"],"attempt_id":"tour.TAj377KUp8DeoxryoJQYY2Wnwsqj.p1","fan_id":"d5633137-bd3e-4a96-83b2-bf6e28970af3","tickets":[{"ticket_id":"tour.TAj377KUp8DeoxryoJQYY2Wnwsqj.t1","holder_id":"d5633137-bd3e-4a96-83b2-bf6e28970af3","seat_id":"C-1-1","face":9500,"total":9500}],"test":true}', '{"actor":"fan:d5633137-bd3e-4a96-83b2-bf6e28970af3","request_id":"VOJBATY6ECSZ6GP5"}', '2027-01-02 07:49:10.216857+00', '\x1bbe804898a765323ece9aa8c6f71338ad5b6176e1d70657f0d6e08f9d0d8354');
INSERT INTO public.events VALUES ('line-tour', 14, '102b5aec-9557-4517-a2ad-8557bbdec9a7', 'SlotFreed.v1', '{"fan_id":"d5633137-bd3e-4a96-83b2-bf6e28970af3","position":2,"order_id":"tour.TAj377KUp8DeoxryoJQYY2Wnwsqj"}', '{"actor":"system"}', '2027-01-02 07:49:10.297156+00', '\x1174a839f0e80c53535a79e369a516f4ff03f9f3db72067afb8f6e59c7612d3e');
INSERT INTO public.events VALUES ('line-tour', 19, 'ea258a57-e9d6-4e51-9ce1-93beeab90882', 'PassIssued.v1', '{"fan_id":"14b0eb7f-04fe-4a83-b160-8c58216acff2","number":3,"position":3,"until":"2027-01-02T08:04:10.891833Z"}', '{"actor":"fan:14b0eb7f-04fe-4a83-b160-8c58216acff2","request_id":"JEADU4SRIXFVYIJD"}', '2027-01-02 07:49:10.891833+00', '\xc6d7fa44595423829734eede10464b417a31ae1d523189005f3648360cda0320');
INSERT INTO public.events VALUES ('line-tour', 15, '51dc9de5-1ecc-423c-b783-86faedd90f1e', 'AdmissionPaused.v1', '{"cause":"operator"}', '{"actor":"staff:admin","request_id":"SWZLY737ATZI3NZJ"}', '2027-01-02 07:49:10.401124+00', '\x78bea94722b922106601565dd7c068f91ac427f5882f5e4e2e0f144f6743a5ae');
INSERT INTO public.events VALUES ('line-tour', 16, '0fe5fe21-d0ba-4da9-8024-882ed79b7c3b', 'AdmissionResumed.v1', '{"cause":"operator"}', '{"actor":"staff:admin","request_id":"MKD3XML5F3QCWQSB"}', '2027-01-02 07:49:10.560531+00', '\xa9cac5eb7bb23fe594b456f9aaa1cd6d02a4e87d953bb9379208f1a27d95478b');
INSERT INTO public.events VALUES ('line-tour', 22, '0adb1a86-ccc3-4ff4-b6d8-ef2c43a551e2', 'PlaceGivenUp.v1', '{"fan_id":"14b0eb7f-04fe-4a83-b160-8c58216acff2","number":3,"position":3}', '{"actor":"fan:14b0eb7f-04fe-4a83-b160-8c58216acff2","request_id":"QKATO2TNOSPFUQ5A"}', '2027-01-02 07:49:11.642677+00', '\x087fd111c3e59a4d14df253a62e497c04831e017a125cb42a6fc6e20e133f2b2');
INSERT INTO public.events VALUES ('line-tour', 25, 'feb0d9ac-0cd7-4e3e-b7a6-3d7be13bf454', 'PassIssued.v1', '{"fan_id":"0fb39dbc-fd4a-46cf-91f0-795a9b2a178d","number":4,"position":4,"until":"2027-01-02T08:04:11.840815Z"}', '{"actor":"fan:0fb39dbc-fd4a-46cf-91f0-795a9b2a178d","request_id":"KHLNE2OLYR2MMRLU"}', '2027-01-02 07:49:11.840815+00', '\xde81f419f4a19a6c909d55d9221569f916f8ddc091d3f6b0f21bf81231c731f6');
INSERT INTO public.events VALUES ('show-tour', 11, 'd1068c7a-3377-429c-889e-1b8c7d941273', 'SeatsHeld.v2', '{"order_id":"tour.QZUeeZ_Xz_qyjF0G-SVP1dGFiOVg","seat_ids":["C-1-2"],"fan_id":"0fb39dbc-fd4a-46cf-91f0-795a9b2a178d","items":[{"seat_id":"C-1-2","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T07:59:11.848021Z"}', '{"actor":"fan:0fb39dbc-fd4a-46cf-91f0-795a9b2a178d","request_id":"OIJQA4FDW6DE63WU"}', '2027-01-02 07:49:11.848021+00', '\x14c37b98485e7e66eb734a4e5b8c3934ad9888ccf44eb767b631760aab40e9b4');
INSERT INTO public.events VALUES ('line-tour', 17, '8f1434f2-3b94-44f8-8ee3-2446a4fc8589', 'FansJoined.v1', '{"first_number":3,"fan_ids":["14b0eb7f-04fe-4a83-b160-8c58216acff2"]}', '{"actor":"system"}', '2027-01-02 07:49:10.592289+00', '\x92fd3f28c22a3c1c0c667f73ed2bf7e7f9ebf2edc00771162d3c6c9eeabb00b7');
INSERT INTO public.events VALUES ('line-tour', 18, 'f17d0f15-b95f-4392-8d05-95a242f3b94c', 'FansCalled.v1', '{"up_to":3,"claim_until":"2027-01-02T07:51:10.791495Z","paced_until":"2027-01-02T07:49:10.541495Z","capacity":10}', '{"actor":"system"}', '2027-01-02 07:49:10.791495+00', '\x73b3067e3ef195701a7d43e027fe9a22da1cf7bde4ab12aac14bf0fc160d02d0');
INSERT INTO public.events VALUES ('line-tour', 21, '412281d6-2c3e-4fe9-8004-1cde72cc3be9', 'DeadlinesResumed.v1', '{}', '{"actor":"system"}', '2027-01-02 07:49:11.594289+00', '\x2a17daf38556d75e8d9120ff55b631363e0276cac1aed5da96ebcae44c4ee30a');
INSERT INTO public.events VALUES ('line-tour', 24, 'd088dc6d-a3c7-4f2a-8bbc-23d40ba40662', 'FansCalled.v1', '{"up_to":4,"claim_until":"2027-01-02T07:51:11.834991Z","paced_until":"2027-01-02T07:49:11.584991Z","capacity":10}', '{"actor":"system"}', '2027-01-02 07:49:11.834991+00', '\xe730b58e072b1bdfd51acf4c4f462f2f7344770840aef9fd23f5e9c422cfdfc7');
INSERT INTO public.events VALUES ('line-tour', 20, '45500c26-125d-4a66-b8e4-f0e204c77262', 'DeadlinesPaused.v1', '{}', '{"actor":"system"}', '2027-01-02 07:49:11.224451+00', '\xb4858c7df3d7aea53163f247480b9aa52cb317c63e2e1f2d029627c0fd840e81');
INSERT INTO public.events VALUES ('show-tour', 10, '7324b96d-56aa-4848-91b2-5c18b6304f57', 'SalesResumed.v1', '{}', '{"actor":"staff:admin","request_id":"7XG2B3RGXJI7ZR7K"}', '2027-01-02 07:49:11.332457+00', '\x5e3605675e9646f935d558d93a3e4557f508dd1306b48598fb0d18252018a19e');
INSERT INTO public.events VALUES ('line-tour', 23, '4f177846-52a4-40ff-83c0-6805190b127a', 'FansJoined.v1', '{"first_number":4,"fan_ids":["0fb39dbc-fd4a-46cf-91f0-795a9b2a178d"]}', '{"actor":"system"}', '2027-01-02 07:49:11.727533+00', '\x61edf1ee919874483a0b81cab3aa85ff80108b1da1a5b3fe525bd9ffcf709b99');
INSERT INTO public.events VALUES ('show-tour', 12, '9bc9d71e-0550-41fa-ac43-47456e2719bd', 'StoreInterrupted.v1', '{"from":"2027-01-02T07:49:11.848021Z","until":"2027-01-02T07:49:15.018432Z"}', '{"actor":"system"}', '2027-01-02 07:49:15.154813+00', '\x464b7e193c082b73c185308d719e658b05af96150cc3873681730ede979cf4b8');
INSERT INTO public.events VALUES ('show-tour', 13, 'd0a44fa5-c6ca-46f6-985c-3447a0d44b91', 'HoldsExtended.v1', '{"seconds":4,"outage":true}', '{"actor":"system"}', '2027-01-02 07:49:15.154813+00', '\xefe232c2b8c09015f3db4ba764452f781749e5c12c32da1a4b5e779080727110');
INSERT INTO public.events VALUES ('line-tour', 26, '5bc0b6aa-958f-4831-b88f-88cdc184a412', 'DeadlinesExtended.v1', '{"seconds":4}', '{"actor":"system"}', '2027-01-02 07:49:15.156559+00', '\x83f0ad6ef113481f268089e2fca1b5c8fe97a198c07d3af86d0937effa468f9f');
INSERT INTO public.events VALUES ('show-tour', 14, '5dfdcec0-7984-4875-a385-35f77692f6d6', 'HoldReleased.v1', '{"order_id":"tour.QZUeeZ_Xz_qyjF0G-SVP1dGFiOVg","seat_ids":["C-1-2"]}', '{"actor":"fan:0fb39dbc-fd4a-46cf-91f0-795a9b2a178d","request_id":"WDNFANJ2QBKHR5JG"}', '2027-01-02 07:49:15.348424+00', '\xd52fe64e833b6a259d2fbf494254ee1e4ab34527a32afe74f0e3edd3ef503aea');
INSERT INTO public.events VALUES ('show-tour', 15, '0cc16fdb-d78b-4e2c-9900-8377e93090bd', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","venue":"The other hall","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T06:49:03.616452Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2027-01-02 07:49:15.783719+00', '\x454f23106bec32047e05fbd88b9067ce9a62bb23058cbd3c915b2107ef5e6b4e');
INSERT INTO public.events VALUES ('show-tour', 16, '68943f07-6beb-4c1b-ae54-887822e2379b', 'ShowRescheduled.v1', '{"starts_at":"2100-06-01T17:00:00Z","venue":"The other hall","was_starts_at":"2100-06-01T17:00:00Z","was_venue":""}', '{"actor":"staff:admin"}', '2027-01-02 07:49:15.783719+00', '\x6723c3879529146ef17962284d8b3d1d413f5cc0b477260304458ed3ce54cd7a');
INSERT INTO public.events VALUES ('show-tour', 17, 'de094232-24c6-472f-ac5c-4a77df5af02a', 'SeatsAllocated.v1', '{"seat_ids":["C-1-1","C-1-20"],"allocation":"blocked"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:15.806416+00', '\xf0e0be8e559378544d7498d23116754edfd8d9f7db10307c819a1094e2484bad');
INSERT INTO public.events VALUES ('show-tour', 18, '7e0861d3-34a8-45f5-8fac-4a3dc2cea7a5', 'PaymentsInterrupted.v1', '{}', '{"actor":"staff:admin"}', '2027-01-02 07:49:15.828978+00', '\xa6330a8bcba9d9e90f07ce1b69f4ed43be9817d76fe940e4f9b93d3664ef30d3');
INSERT INTO public.events VALUES ('show-tour', 19, '8b9ce529-2225-4e84-864f-a8edd368737b', 'HoldsExtended.v1', '{"seconds":60,"outage":true}', '{"actor":"staff:admin"}', '2027-01-02 07:49:15.828978+00', '\x098ecc3c1be456263eb851a66154fdb9475e40ccd5c2dbaaef22bf0f5447ead7');
INSERT INTO public.events VALUES ('show-tour', 20, '3d70a104-4749-4e46-ac98-7b34efabfb30', 'SeatsAllocated.v1', '{"seat_ids":["C-1-1","C-1-20"],"allocation":"general"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:15.85171+00', '\x245aa3e901fcb53c916853bc978f8712008c281c7e38b6d1a90955615ef2ab5d');
INSERT INTO public.events VALUES ('show-tour', 21, '98a6ee25-b12f-4d53-b58e-e18c4cfcae89', 'PaymentsRestored.v1', '{}', '{"actor":"staff:admin"}', '2027-01-02 07:49:15.890093+00', '\xb7589cffbd84cde948027ebfc83a61fa41121b18dde08e56d8db84422f2e2b97');
INSERT INTO public.events VALUES ('show-tour', 22, 'c70fc374-430a-4850-99cb-7a930e5187b7', 'AccessibleSeatsReleased.v1', '{}', '{"actor":"staff:admin"}', '2027-01-02 07:49:15.907074+00', '\x8202fe4220fd7e27d41a0894c8c556189e3a32f5fe29f76cdf1a3418ad07c1eb');
INSERT INTO public.events VALUES ('show-tour', 23, '887b08e0-ca5a-4ce3-acbf-b5b6cc9c5a60', 'PlanEditsStored.v1', '{"change_id":"iQv_2B7AIIixu97EFjYl8g","part":1,"seats":[{"id":"C-1-1","section":"C","row":"1","number":"1","category":"Box","x":-9.5,"y":0}]}', '{"actor":"staff:admin"}', '2027-01-02 07:49:15.960673+00', '\x00292467d0992418f86954e01b1a19f80b60b2f76fed86176cd32a047844dd7a');
INSERT INTO public.events VALUES ('show-tour', 24, '354b6cf8-7207-457d-8e82-fcfc670d04d1', 'PlanChanged.v1', '{"change_id":"iQv_2B7AIIixu97EFjYl8g","plan_version":2,"capacity":21,"added":0,"edits":1,"sketch":true}', '{"actor":"staff:admin"}', '2027-01-02 07:49:16.007493+00', '\x65540c33639c31d618305267167a5b16b348558423e2b51ddbc963507f3c9117');
INSERT INTO public.events VALUES ('show-tour', 25, '3bfb6aa0-ad10-4aab-b452-ae17de81c3cf', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","venue":"The other hall","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T06:49:03.616452Z","prices":{"Box":12000,"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2027-01-02 07:49:16.007493+00', '\x7b6864133aed35b86696887a4ca3722d95578c7bfd05dc15767e88c6c23e2500');
INSERT INTO public.events VALUES ('show-tour', 26, '85af74d0-b784-4871-bb79-027adb3b3a34', 'PhasesSet.v1', '{"allocations":{"artist":{}}}', '{"actor":"staff:admin"}', '2027-01-02 07:49:16.051579+00', '\x0808f386d37129cfac5d102a8dccc76f23fbdb257394bd8f1f9e084ebdc01f81');
INSERT INTO public.events VALUES ('show-tour', 27, '5cb56d0c-e165-43ec-a83f-678068d92ec7', 'SeatsAllocated.v1', '{"seat_ids":["C-1-19"],"allocation":"artist"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:16.051579+00', '\x090d77b3a7fe8641823e7debd26f753554e1f802f2ffe8ea2801d7a9ea1c39f3');
INSERT INTO public.events VALUES ('show-tour', 28, 'a5a68451-221b-4b68-907b-d66f6a662d39', 'PhasesSet.v1', '{"allocations":{"artist":{}},"presales":[{"id":"fanclub","name":"fanclub","opens_at":"2027-01-02T06:49:16.065738Z","closes_at":"2027-01-02T08:49:16.065739Z","allocations":["artist"]}]}', '{"actor":"staff:admin"}', '2027-01-02 07:49:16.070463+00', '\x640115e1e189e1ca7bb05d8949f719e9242f4f3ee36b8bbfd550f785149d9be7');
INSERT INTO public.events VALUES ('show-tour', 29, 'e5279014-3611-4e56-b62f-bf9e54237b2e', 'SeatsHeld.v2', '{"order_id":"tour.c0d52938","seat_ids":["C-1-19"],"fan_id":"e6f2d0ed-54f5-43c5-b450-47ba4a797ee5","items":[{"seat_id":"C-1-19","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T07:59:16.131354Z","presale":"fanclub"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:16.131354+00', '\x7b9f0f26adc94f46adeae7e5342fd0d85efb888b158b4a773ab3f04d3c1fa48c');
INSERT INTO public.events VALUES ('show-tour', 30, 'cf1af2bc-00ec-47ca-b345-6bce152f7d35', 'PaymentStarted.v1', '{"order_id":"tour.c0d52938","seat_ids":["C-1-19"],"attempt_id":"tour.c0d52938.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T08:04:16.131354Z"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:16.191517+00', '\xdadfdd7f658c30bccc885fc0210dd6885116f363c819a913719ec30d177dd84f');
INSERT INTO public.events VALUES ('show-tour', 31, '0142311f-435a-4253-b1d2-39f972657c8f', 'PaymentSucceeded.v1', '{"order_id":"tour.c0d52938","attempt_id":"tour.c0d52938.p1","amount":9500,"currency":"EUR","reference":"ch_JYQZ5MKWEL4ACBEO4V4EELSW5Z"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:16.315033+00', '\x4af4df4f5a09f3021173b65e37c6ce66a84201e3698b613a9b6545b2fa73b56b');
INSERT INTO public.events VALUES ('show-tour', 32, 'c65e0352-6c27-4751-b564-b7f9b79b7690', 'TicketsIssued.v2', '{"order_id":"tour.c0d52938","seat_ids":["C-1-19"],"attempt_id":"tour.c0d52938.p1","fan_id":"e6f2d0ed-54f5-43c5-b450-47ba4a797ee5","tickets":[{"ticket_id":"tour.c0d52938.t1","holder_id":"e6f2d0ed-54f5-43c5-b450-47ba4a797ee5","seat_id":"C-1-19","face":9500,"total":9500}],"test":true,"presale":"fanclub"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:16.315033+00', '\xd858f9faddacdb5cee3842b45ca1ef52b3948c5a49c48755d7f88fad19d6ceb8');
INSERT INTO public.events VALUES ('show-tour', 33, '3fb2698f-a0f3-45b4-ae12-734a22d7d7d5', 'SeatsHeld.v2', '{"order_id":"tour.5abb0819","seat_ids":["C-1-2"],"fan_id":"10ea2824-40c0-4648-9976-9e669a95837f","items":[{"seat_id":"C-1-2","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T07:59:16.358587Z"}', '{"actor":"fan:10ea2824-40c0-4648-9976-9e669a95837f"}', '2027-01-02 07:49:16.358587+00', '\x38972031fa80b71601ad0ff6442a6aee0c100859310cbe821e133e1ececd817f');
INSERT INTO public.events VALUES ('show-tour', 34, 'ce955fd2-d509-434d-8bf8-7c256044ad21', 'HoldSuperseded.v1', '{"order_id":"tour.5abb0819","seat_ids":["C-1-2"],"by_order_id":"tour.ea59b498"}', '{"actor":"fan:10ea2824-40c0-4648-9976-9e669a95837f"}', '2027-01-02 07:49:16.364748+00', '\x842afa36a5b4c8ad95fd9b515a3dbabd7d46f32077ced7af7df43807c0718026');
INSERT INTO public.events VALUES ('show-tour', 35, '38f4c208-d1e6-4cc9-91c5-6b83aee8ff25', 'SeatsHeld.v2', '{"order_id":"tour.ea59b498","seat_ids":["C-1-3"],"fan_id":"10ea2824-40c0-4648-9976-9e669a95837f","items":[{"seat_id":"C-1-3","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T07:59:16.358587Z"}', '{"actor":"fan:10ea2824-40c0-4648-9976-9e669a95837f"}', '2027-01-02 07:49:16.364748+00', '\x860bc123e6228f63e0e6374c5464b607c8fb85bcb2164334c20cb318fdadfd94');
INSERT INTO public.events VALUES ('show-tour', 36, '8a6e1bf1-8629-4669-aeea-d823944dc471', 'HoldExtended.v1', '{"order_id":"tour.ea59b498","seat_ids":["C-1-3"],"held_until":"2027-01-02T08:04:16.358587Z"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:16.385408+00', '\x5a0723e941eaab904a740ef3166681da0977f2db8be54f1fa8e193439e0495ac');
INSERT INTO public.events VALUES ('show-tour', 37, '5210e6f1-4126-4800-85e4-c1d392cd06ad', 'HoldsExtended.v1', '{"seconds":60,"outage":false}', '{"actor":"staff:admin"}', '2027-01-02 07:49:16.392274+00', '\xcc4d3533ce568220edf179d432c08768388d3d380c0fc9002f244c0304209432');
INSERT INTO public.events VALUES ('show-tour', 38, '12b05518-2e53-4f0e-9c8e-d8a1d60e0078', 'HoldReleased.v1', '{"order_id":"tour.ea59b498","seat_ids":["C-1-3"]}', '{"actor":"staff:admin"}', '2027-01-02 07:49:16.440598+00', '\xa14f817248035529c56d2c1db8d6b90383fb5867f209074c3e6ae490592cc213');
INSERT INTO public.events VALUES ('show-tour', 39, '14d1d2d1-135c-41f5-9774-e0160924d044', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","venue":"The other hall","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T06:49:03.616452Z","prices":{"Box":12000,"Gold":9500},"hold_seconds":1,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2027-01-02 07:49:16.449323+00', '\xf0c7c5c9de7ffed40ce9a6310d92137e6a614e76a0ef4cbf4639ceb603b397c0');
INSERT INTO public.events VALUES ('show-tour', 40, 'afaa2884-b0ed-4017-94af-4e5bb910d0ce', 'SeatsHeld.v2', '{"order_id":"tour.5789bc7e","seat_ids":["C-1-4"],"fan_id":"18fa29fd-1af0-4810-ad36-3d49652db2a8","items":[{"seat_id":"C-1-4","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T07:49:17.456025Z"}', '{"actor":"fan:18fa29fd-1af0-4810-ad36-3d49652db2a8"}', '2027-01-02 07:49:16.456025+00', '\x42ac0495d6f1bcc72a739dedc61e95e9435cd2261818122a06f60758090cc929');
INSERT INTO public.events VALUES ('show-tour', 41, '1471fd1e-bcf1-4a1b-8fad-ae647568f87c', 'ShowCorrected.v1', '{"settings":{"name":"The Tour","venue":"The other hall","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T06:49:03.616452Z","prices":{"Box":12000,"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}}', '{"actor":"staff:admin"}', '2027-01-02 07:49:16.465586+00', '\xa3da51ae703bb4dd3fb7feef6701d57267097ba691a290ef30d78e6d44babc4c');
INSERT INTO public.events VALUES ('show-tour', 42, '1597c3d1-7258-4721-a259-d7201101ae33', 'HoldExpired.v1', '{"order_id":"tour.5789bc7e","seat_ids":["C-1-4"]}', '{"actor":"system"}', '2027-01-02 07:49:17.459088+00', '\xf38541e04d65b73585753177f92e211621ae039369ac5590dd317b0448f0db65');
INSERT INTO public.events VALUES ('show-tour', 43, '80ff3232-fd54-48a6-adc7-4c93934d1bb9', 'CouponCreated.v1', '{"coupon_id":"b909d8a4-6c4e-450c-8d97-012c7102c919","amount_off":1000,"max_redemptions":5,"max_per_fan":1}', '{"actor":"staff:admin"}', '2027-01-02 07:49:17.502018+00', '\x7bf427e06a3074db719d0c9b3c55a9f804e24453308e62949e400a27003ec73a');
INSERT INTO public.events VALUES ('show-tour', 44, '874ee696-8ead-4022-b20a-0ecc0f870b1a', 'SeatsHeld.v2', '{"order_id":"tour.92515068","seat_ids":["C-1-5","C-1-6"],"fan_id":"f7569a4f-ca6c-42c4-b7ae-bc0c21562345","items":[{"seat_id":"C-1-5","face":9500,"discount":500,"total":9000},{"seat_id":"C-1-6","face":9500,"discount":500,"total":9000}],"amount":18000,"currency":"EUR","held_until":"2027-01-02T07:59:17.559564Z","coupon_id":"b909d8a4-6c4e-450c-8d97-012c7102c919","discount":1000}', '{"actor":"fan:f7569a4f-ca6c-42c4-b7ae-bc0c21562345"}', '2027-01-02 07:49:17.559564+00', '\xb15c3ea70c2da9c4c3cb31f2071e268a831bc4aafc0d97216286addedefb2e7b');
INSERT INTO public.events VALUES ('show-tour', 45, '6dbe8925-bc26-46d3-8e70-6a90b4a6ddb9', 'PaymentStarted.v1', '{"order_id":"tour.92515068","seat_ids":["C-1-5","C-1-6"],"attempt_id":"tour.92515068.p1","amount":18000,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_declined","pay_until":"2027-01-02T08:04:17.559564Z"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:17.574783+00', '\xcac86b6e8268a1a8cf044875fa37b4c4a37fbecbfcd49433ce9a004c5f18d45a');
INSERT INTO public.events VALUES ('show-tour', 46, '63bd3711-62b2-4425-980b-e42d9dc0e276', 'PaymentFailed.v1', '{"order_id":"tour.92515068","seat_ids":["C-1-5","C-1-6"],"attempt_id":"tour.92515068.p1","reason":"declined","held_until":"2027-01-02T07:59:17.559564Z"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:17.614404+00', '\x85db832a3a33e9dfad5367da854ff2e38aa5c05ddb725c007f5701badfa8774f');
INSERT INTO public.events VALUES ('show-tour', 47, 'be57ac4b-d710-4711-963e-8042cf53bb5d', 'PaymentStarted.v1', '{"order_id":"tour.92515068","seat_ids":["C-1-5","C-1-6"],"attempt_id":"tour.92515068.p2","amount":18000,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T08:04:17.559564Z"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:17.633134+00', '\x3cdfa23639e83f598aa4d71658dd778d05e72c747013503a18b2c62dbd3e676e');
INSERT INTO public.events VALUES ('show-tour', 48, '7c6defa3-84a1-44c4-86cb-4ac51a50290b', 'PaymentSucceeded.v1', '{"order_id":"tour.92515068","attempt_id":"tour.92515068.p2","amount":18000,"currency":"EUR","reference":"ch_WRVFD4V56U6Q7DCIK3B7LLQP6G"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:17.68346+00', '\x37b17df0011240070c102799316a6c1852830645478b2f3cefaa0b5ee6731928');
INSERT INTO public.events VALUES ('show-tour', 49, '209b8d0f-ba1f-439d-934c-9cf55527760f', 'TicketsIssued.v2', '{"order_id":"tour.92515068","seat_ids":["C-1-5","C-1-6"],"attempt_id":"tour.92515068.p2","fan_id":"f7569a4f-ca6c-42c4-b7ae-bc0c21562345","tickets":[{"ticket_id":"tour.92515068.t1","holder_id":"f7569a4f-ca6c-42c4-b7ae-bc0c21562345","seat_id":"C-1-5","face":9500,"discount":500,"total":9000},{"ticket_id":"tour.92515068.t2","holder_id":"f7569a4f-ca6c-42c4-b7ae-bc0c21562345","seat_id":"C-1-6","face":9500,"discount":500,"total":9000}],"test":true}', '{"actor":"staff:admin"}', '2027-01-02 07:49:17.68346+00', '\xacfaabdb1e0f6b9da94ff0dbc2341bc9cfd1c6d6446b128971a9a3762f451e80');
INSERT INTO public.events VALUES ('show-tour', 50, 'a72b10a8-11f4-4a0f-a6b0-697cfcfce095', 'TicketsVoided.v1', '{"order_id":"tour.92515068","seat_ids":["C-1-6"],"ticket_ids":["tour.92515068.t2"]}', '{"actor":"staff:admin"}', '2027-01-02 07:49:17.690887+00', '\x57798bb14ca52655d7060a7874889db3189a6503d7d5dec6dd7e1b51406615e8');
INSERT INTO public.events VALUES ('show-tour', 51, '433eec2e-6352-4f85-b1ef-0968cd471071', 'TicketsMoved.v2', '{"order_id":"tour.92515068","seat_ids":["C-1-7"],"attempt_id":"tour.92515068.p2","fan_id":"f7569a4f-ca6c-42c4-b7ae-bc0c21562345","tickets":[{"ticket_id":"tour.92515068.t3","holder_id":"f7569a4f-ca6c-42c4-b7ae-bc0c21562345","seat_id":"C-1-7","face":9500,"discount":500,"total":9000,"replaces":"tour.92515068.t2"}],"test":true}', '{"actor":"staff:admin"}', '2027-01-02 07:49:17.690887+00', '\x6ecdd54aebd707b1b55ced92bc363741f8311c76f03c094c7790466012250955');
INSERT INTO public.events VALUES ('show-tour', 52, '8519a59b-a1fc-470a-b8ea-b1d3496c560e', 'TicketsReissued.v2', '{"order_id":"tour.92515068","seat_ids":["C-1-5","C-1-7"],"attempt_id":"tour.92515068.p2","fan_id":"f7569a4f-ca6c-42c4-b7ae-bc0c21562345","tickets":[{"ticket_id":"tour.92515068.t4","holder_id":"f7569a4f-ca6c-42c4-b7ae-bc0c21562345","seat_id":"C-1-5","face":9500,"discount":500,"total":9000,"replaces":"tour.92515068.t1"},{"ticket_id":"tour.92515068.t5","holder_id":"f7569a4f-ca6c-42c4-b7ae-bc0c21562345","seat_id":"C-1-7","face":9500,"discount":500,"total":9000,"replaces":"tour.92515068.t3"}],"test":true}', '{"actor":"staff:admin"}', '2027-01-02 07:49:17.718712+00', '\x93b8ee26818b0c007ccea86d8f826a4912ab85ad150fac607c96fe3911079e7a');
INSERT INTO public.events VALUES ('show-tour', 53, 'db4a9b72-b602-4295-9639-ff615be23860', 'RefundOrdered.v1', '{"order_id":"tour.92515068","seat_ids":["C-1-7"],"refund_id":"tour.92515068.r1","attempt_id":"tour.92515068.p2","fan_id":"f7569a4f-ca6c-42c4-b7ae-bc0c21562345","ticket_ids":["tour.92515068.t5"],"amount":9000,"currency":"EUR","closes":false,"cause":"staff"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:17.733849+00', '\xc09670a97360cdd55c8924d25f3a5a0901be2e11d9ea6c395ff797c474b28834');
INSERT INTO public.events VALUES ('show-tour', 54, '7f79bdc2-c429-404d-8a9f-5a4fd0863eed', 'RefundSubmitted.v1', '{"order_id":"tour.92515068","refund_id":"tour.92515068.r1","reference":"re_failed"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:17.75686+00', '\x876640cc52c64f930f3d7095256471cd7fd500ec68bf4de988313ed5fa7bdff9');
INSERT INTO public.events VALUES ('show-tour', 55, '476ff62d-cb52-46f6-bd1e-94aac3088b33', 'RefundFailed.v1', '{"order_id":"tour.92515068","refund_id":"tour.92515068.r1","amount":9000,"reference":"re_failed"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:17.76595+00', '\xac5de15e2131fd06ba2e6333aa16ea92a74a13129af38ac464a0aaac457821b9');
INSERT INTO public.events VALUES ('show-tour', 56, '0401f242-7990-4618-a9d3-e4ee34e4cc35', 'RefundRetried.v1', '{"order_id":"tour.92515068","refund_id":"tour.92515068.r1","try":2}', '{"actor":"staff:admin"}', '2027-01-02 07:49:17.780999+00', '\xd3004ec074b6550ead962f2c9a48f9ad0084a81364b62ebce9afa2f6210ce082');
INSERT INTO public.events VALUES ('show-tour', 57, '4dac89e5-ee3f-421b-b851-242e2116ec6c', 'RefundSettled.v1', '{"order_id":"tour.92515068","refund_id":"tour.92515068.r1","amount":9000,"reference":"re_R2EARRWT2HG2DKNJ2IDD45VJSK"}', '{"actor":"system"}', '2027-01-02 07:49:17.872893+00', '\x5e45fb80ad8830d214c2fda8c3920476f759ec52862de79bff21b8c792479c9d');
INSERT INTO public.events VALUES ('show-tour', 58, '52e66a88-31c6-4182-8b5c-54b4460d0ae2', 'SeatsHeld.v2', '{"order_id":"tour.e8e28671","seat_ids":["C-1-8"],"fan_id":"26ca65e2-c6a0-4509-8727-1761a6815113","items":[{"seat_id":"C-1-8","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T07:59:17.90928Z"}', '{"actor":"fan:26ca65e2-c6a0-4509-8727-1761a6815113"}', '2027-01-02 07:49:17.90928+00', '\x4904cf2152df95beb1673a6de16ff6078909ab9388a5d142c5a8ff1cb8b0846d');
INSERT INTO public.events VALUES ('show-tour', 59, '53b63e79-5616-4f67-aaa0-1feb0ce31e89', 'PaymentStarted.v1', '{"order_id":"tour.e8e28671","seat_ids":["C-1-8"],"attempt_id":"tour.e8e28671.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_redirect","pay_until":"2027-01-02T08:04:17.90928Z"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:17.992105+00', '\x4878a77cc539ae1d1bf4cca5d39e9575dd97b1953bcbc0d7316acc273fdee14f');
INSERT INTO public.events VALUES ('show-tour', 60, 'f6ad9a6c-996b-4dfb-aa25-97279fc9dcd7', 'PaymentOpened.v1', '{"order_id":"tour.e8e28671","attempt_id":"tour.e8e28671.p1","reference":"ch_T64UXYKQZI2RB44LF2B4EA7XPK"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.190833+00', '\x85e80f0f62c0db5f9ecdca41cf86327e46f8eceba829b0585bad29f42422d816');
INSERT INTO public.events VALUES ('show-tour', 61, 'cb104a87-291b-4159-8e61-9aefb296b7a2', 'PaymentFailed.v1', '{"order_id":"tour.e8e28671","seat_ids":["C-1-8"],"attempt_id":"tour.e8e28671.p1","reason":"abandoned","held_until":"2027-01-02T07:59:17.90928Z"}', '{"actor":"fan:26ca65e2-c6a0-4509-8727-1761a6815113"}', '2027-01-02 07:49:18.203241+00', '\x3011e8cf9de17f6975a299c5a06523875f6f6d65fe3e4067cedeb537d866c4d4');
INSERT INTO public.events VALUES ('show-tour', 62, 'e7c63d6e-d406-425c-9dd0-475a522f5aa5', 'SeatsHeld.v2', '{"order_id":"tour.ab098c50","seat_ids":["C-1-9"],"fan_id":"3b650b8e-bb6b-4537-a7ea-597b76309b5c","items":[{"seat_id":"C-1-9","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T07:59:18.249193Z"}', '{"actor":"fan:3b650b8e-bb6b-4537-a7ea-597b76309b5c"}', '2027-01-02 07:49:18.249193+00', '\x04401aafe22663a687be16d1756261bcbfda24fdab17f72060d256f1cb609a39');
INSERT INTO public.events VALUES ('show-tour', 63, '8aa58bbe-0795-4e1c-a3a1-def61f996f51', 'PaymentStarted.v1', '{"order_id":"tour.ab098c50","seat_ids":["C-1-9"],"attempt_id":"tour.ab098c50.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_timeout","pay_until":"2027-01-02T08:04:18.249193Z"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.262301+00', '\xcac6b51fda2ac83edcf616b368f33a3afb4acfffdea6aa23c10b81eb8dd9eab4');
INSERT INTO public.events VALUES ('show-tour', 64, '5fead456-7996-4630-8dbb-0a534f37eb33', 'OrderCancelled.v1', '{"order_id":"tour.ab098c50","seat_ids":["C-1-9"]}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.276997+00', '\x40f75415e44b63af1152bb893fcb5a35526b95f4e2bdf10f1b559c8d0c1b5356');
INSERT INTO public.events VALUES ('show-tour', 65, 'e5dafaa0-4b4f-466d-ab83-e2c8f9dd40ad', 'PaymentSucceeded.v1', '{"order_id":"tour.ab098c50","attempt_id":"tour.ab098c50.p1","amount":9500,"currency":"EUR","reference":"ch_BSR4BPJDJFY5KYAKC3Y263UPM5"}', '{"actor":"system"}', '2027-01-02 07:49:18.310004+00', '\x74fed3f823efdaecb4f0a1b7b44ebc61b61d0ddbf93429c4b7a8925067e250e0');
INSERT INTO public.events VALUES ('show-tour', 66, 'e4fa39ae-6606-46fd-b424-d162882abb92', 'PaymentHeldForReview.v1', '{"order_id":"tour.ab098c50","seat_ids":[],"attempt_id":"tour.ab098c50.p1","reason":"lost_seats"}', '{"actor":"system"}', '2027-01-02 07:49:18.310004+00', '\x5d9f2880c03be4170ab1b24fd3d19173244bbffa8e25e095dfaff14ea97f5b45');
INSERT INTO public.events VALUES ('show-tour', 67, '7a1e34ef-3943-495b-9952-4b8ccc3be13c', 'TicketsIssued.v2', '{"order_id":"tour.ab098c50","seat_ids":["C-1-10"],"attempt_id":"tour.ab098c50.p1","fan_id":"3b650b8e-bb6b-4537-a7ea-597b76309b5c","tickets":[{"ticket_id":"tour.ab098c50.t1","holder_id":"3b650b8e-bb6b-4537-a7ea-597b76309b5c","seat_id":"C-1-10","face":9500,"total":9500}],"test":true,"attached":true}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.312429+00', '\x3b3ca0319034220ab2bdfc014fc88560d94670e6a9091937690399ed21b702f6');
INSERT INTO public.events VALUES ('show-tour', 68, 'ea460750-ca14-48a5-94ed-67b51a4f1496', 'SeatsHeld.v2', '{"order_id":"tour.667ad0aa","seat_ids":["C-1-11"],"fan_id":"7b094d33-b431-43b0-b82e-31142125b88a","items":[{"seat_id":"C-1-11","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T07:59:18.315539Z"}', '{"actor":"fan:7b094d33-b431-43b0-b82e-31142125b88a"}', '2027-01-02 07:49:18.315539+00', '\x4ccd0b0b0db875564e452bbd3e9722ed8ffcbe7041a3f2c7cc51be5aadebf6b1');
INSERT INTO public.events VALUES ('show-tour', 69, '94d98bc5-9ae0-4b7b-b70e-5dc670db3195', 'PaymentStarted.v1', '{"order_id":"tour.667ad0aa","seat_ids":["C-1-11"],"attempt_id":"tour.667ad0aa.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T08:04:18.315539Z"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.342984+00', '\x5892894aae42b1fd12511ca43820627f952ebc6a88d63d72d5a176210b285373');
INSERT INTO public.events VALUES ('show-tour', 70, '016df429-d9a1-498d-95bf-25deeb5cfb65', 'PaymentSucceeded.v1', '{"order_id":"tour.667ad0aa","attempt_id":"tour.667ad0aa.p1","amount":9500,"currency":"EUR","reference":"ch_6DT6FA3R3PKIL7L6SHYLXBIWE5"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.375753+00', '\x1286f5026c1a8069089dc04b23bcf3b6ca208cc53b6cef312318782410f14f71');
INSERT INTO public.events VALUES ('show-tour', 71, 'fa94c302-2f6c-439a-8f4f-7736666b865f', 'TicketsIssued.v2', '{"order_id":"tour.667ad0aa","seat_ids":["C-1-11"],"attempt_id":"tour.667ad0aa.p1","fan_id":"7b094d33-b431-43b0-b82e-31142125b88a","tickets":[{"ticket_id":"tour.667ad0aa.t1","holder_id":"7b094d33-b431-43b0-b82e-31142125b88a","seat_id":"C-1-11","face":9500,"total":9500}],"test":true}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.375753+00', '\x9096d24b15abac83787f42aea336095b0b44d497348badde675d1de6e6c1d598');
INSERT INTO public.events VALUES ('show-tour', 72, 'c7ef4cd4-cecb-4ddf-9483-b5340fa14e2a', 'DisputeOpened.v1', '{"order_id":"tour.667ad0aa","attempt_id":"tour.667ad0aa.p1","dispute_id":"dp_1","amount":9500,"currency":"EUR","reason":"fraudulent"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.388474+00', '\x24f20671ee65cf72bd5f6bb0f4a5047638cc1004304a97bebda50cf8043a29f9');
INSERT INTO public.events VALUES ('show-tour', 73, 'ca677500-a4ea-4469-887d-5dcb19102686', 'RefundOrdered.v1', '{"order_id":"tour.667ad0aa","seat_ids":["C-1-11"],"refund_id":"tour.667ad0aa.r1","attempt_id":"tour.667ad0aa.p1","fan_id":"7b094d33-b431-43b0-b82e-31142125b88a","ticket_ids":["tour.667ad0aa.t1"],"amount":9500,"currency":"EUR","closes":true,"cause":"staff"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.400722+00', '\x26127991d9022a52ec19ccb3a7db3761f2f839c40ec11459ab762e9a226786c9');
INSERT INTO public.events VALUES ('show-tour', 74, '1427fea4-d0e6-435e-8552-e1853e6d2386', 'RefundWithheld.v1', '{"order_id":"tour.667ad0aa","refund_id":"tour.667ad0aa.r1","amount":9500,"currency":"EUR"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.400722+00', '\x2fa2505e806e6885e114879d5d1cb30168c1968db05a6113fc4778a082d57b71');
INSERT INTO public.events VALUES ('show-tour', 75, 'a6a3414c-d311-4d0e-ad0d-0ffdde86d15b', 'DisputeClosed.v1', '{"order_id":"tour.667ad0aa","attempt_id":"tour.667ad0aa.p1","dispute_id":"dp_1","result":"won"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.414382+00', '\x721c72dd86cfa63774755afd09564f3c8a3bab0626efedbc259394cf47d69552');
INSERT INTO public.events VALUES ('show-tour', 76, '70165c95-f0be-4c62-bfb1-3f36344171c6', 'RefundReleased.v1', '{"order_id":"tour.667ad0aa","refund_id":"tour.667ad0aa.r1","amount":9500,"currency":"EUR","try":2}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.414382+00', '\x5db725c7d07454ae46994d49d9ba160c5d8f109df9f6dd87c53caf1aa7f6d3c1');
INSERT INTO public.events VALUES ('show-tour', 77, '0702ef7a-25f3-48aa-95df-a87fe864fb8a', 'RefundFailed.v1', '{"order_id":"tour.667ad0aa","refund_id":"tour.667ad0aa.r1","amount":9500,"reference":"re_declined"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.432806+00', '\x773cee7cf2015c18553da3a31f651693556d7fd866be88d34ba1cb8807a6dce0');
INSERT INTO public.events VALUES ('show-tour', 78, 'fee0ccc7-36d2-4fca-8424-6ddfda50b494', 'RefundExplained.v1', '{"order_id":"tour.667ad0aa","refund_id":"tour.667ad0aa.r1","reason":"declined"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.432806+00', '\xe52198908974ed13ed8593f0d9a8e371944b4936917194a8166f74d3ff58134d');
INSERT INTO public.events VALUES ('show-tour', 79, '1305cb45-9f3b-447c-b494-cb95ce990ae0', 'RefundSplit.v1', '{"order_id":"tour.667ad0aa","refund_id":"tour.667ad0aa.r1","part_id":"tour.667ad0aa.r2","amount":1000}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.457302+00', '\xd179275282e0cfccf813e731f838b3fd101aaaf9967e7648ce432c5f81085042');
INSERT INTO public.events VALUES ('show-tour', 80, '991ad898-4391-40f7-bcf2-6eb4e201a6d1', 'RefundSettled.v1', '{"order_id":"tour.667ad0aa","refund_id":"tour.667ad0aa.r2","amount":1000,"reference":"re_K2JNQWWBUYBVQ3GZI7HAQTJ4EE"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.457302+00', '\x69aed344ba8b201a5b8eead87fe726257a05f5bd0b0d36d42a10b7fd18a99ee0');
INSERT INTO public.events VALUES ('show-tour', 81, '3582021d-2278-4d6d-8a68-28cbc1159363', 'RefundSettled.v1', '{"order_id":"tour.667ad0aa","refund_id":"tour.667ad0aa.r1","amount":8500,"outside":true}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.488473+00', '\x3a8e0bcca0e1d638f416a3a62e122ae0d4c2f05f3e3dc05e1e06eaaed8ffcd28');
INSERT INTO public.events VALUES ('show-called-off', 4, '6fce4c93-2b4e-4494-82af-a3eb82cdfee3', 'SeatsAllocated.v1', '{"seat_ids":["C-1-1","C-1-2","C-1-3","C-1-4","C-1-5","C-1-6","C-1-7","C-1-8","C-1-9","C-1-10","C-1-11","C-1-12","C-1-13","C-1-14","C-1-15","C-1-16","C-1-17","C-1-18","C-1-19"],"allocation":"blocked"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.553103+00', '\xe1a0333270f33cef533725635b3b46e7edda6d6dbffa3d7787856621688b9e76');
INSERT INTO public.events VALUES ('show-called-off', 5, 'e82910a9-26b1-4ee9-914f-0e352e4306c7', 'SeatsHeld.v2', '{"order_id":"called-off.a852bd1f","seat_ids":["C-1-20"],"fan_id":"b818d8bd-9e0f-474b-bb71-57b467d2ccde","items":[{"seat_id":"C-1-20","face":9500,"total":9500}],"amount":9500,"currency":"EUR","held_until":"2027-01-02T07:59:18.573613Z"}', '{"actor":"fan:b818d8bd-9e0f-474b-bb71-57b467d2ccde"}', '2027-01-02 07:49:18.573613+00', '\xa7e7c02287f13eb0e3e0f8afc171658d6e09e6af3b738f6f8486037549cc852a');
INSERT INTO public.events VALUES ('show-called-off', 6, '7d9fedfb-f878-452b-ab9e-390c6f6675c2', 'PaymentStarted.v1', '{"order_id":"called-off.a852bd1f","seat_ids":["C-1-20"],"attempt_id":"called-off.a852bd1f.p1","amount":9500,"currency":"EUR","processor":"sandbox","test":true,"method":"sandbox_ok","pay_until":"2027-01-02T08:04:18.573613Z"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.602041+00', '\xb623231c33e51bf5a8a49fc2817a1c89c7ee5072b31a52b585d9399c2cf34502');
INSERT INTO public.events VALUES ('show-called-off', 7, '09ba9506-74a2-4363-a3e8-26a0771005c3', 'PaymentSucceeded.v1', '{"order_id":"called-off.a852bd1f","attempt_id":"called-off.a852bd1f.p1","amount":9500,"currency":"EUR","reference":"ch_ZFLRP6QV6OBFT55TWITGM3SZGK"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.698197+00', '\x842d9e8ce26673bba50384297f507a3c95e4b5dc238ebf5728e23c26f6fd73d0');
INSERT INTO public.events VALUES ('show-called-off', 8, 'bf66810c-486a-488e-8729-e6d3b9900eef', 'TicketsIssued.v2', '{"order_id":"called-off.a852bd1f","seat_ids":["C-1-20"],"attempt_id":"called-off.a852bd1f.p1","fan_id":"b818d8bd-9e0f-474b-bb71-57b467d2ccde","tickets":[{"ticket_id":"called-off.a852bd1f.t1","holder_id":"b818d8bd-9e0f-474b-bb71-57b467d2ccde","seat_id":"C-1-20","face":9500,"total":9500}],"test":true}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.698197+00', '\x502ee5948c5a0831d79237d316857b2f478902beebead4aad1281da6fdef9afd');
INSERT INTO public.events VALUES ('show-called-off', 9, 'adf73594-f74b-4838-9b04-67daaccb131c', 'RoomClosed.v1', '{"sold_out":true}', '{"actor":"system"}', '2027-01-02 07:49:18.698197+00', '\x87d7937ef8cb0ad94f1c51f5ea4edc114f356053531dbfda75be4418e6ed5cc0');
INSERT INTO public.events VALUES ('show-called-off', 10, '063f0530-9b11-46e2-90de-1ee6d89a5acc', 'SeatsAllocated.v1', '{"seat_ids":["C-1-1"],"allocation":"general"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.71256+00', '\x467698092f39b04ea95ee82f969ce2fc49bb4cf2e704d0e389b259a79a1ea3b3');
INSERT INTO public.events VALUES ('show-called-off', 11, '4b874b4c-066e-4a59-a4ad-805f222df0af', 'RoomReopened.v1', '{}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.71256+00', '\xfd46779213e9bed97bf58ca7c91b1e4f753cf0bd86cb18103fc2935f6a306586');
INSERT INTO public.events VALUES ('show-called-off', 12, 'efe67d91-da00-4436-8c34-21e13167028a', 'RoomClosed.v1', '{"sold_out":false}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.721965+00', '\x0eded0cf3d4ca97960fc11773cad79a9ffb0d9cd35badc8c2d1bcfebea506a80');
INSERT INTO public.events VALUES ('show-called-off', 13, '2bb5fb28-1ec7-435e-966a-e3670a2d09d6', 'WaitlistJoined.v2', '{"fan_id":"e649ca2a-9a8c-4e25-8fba-2a78b897295f","order_id":"called-off.1be07efa","quantity":2}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.733797+00', '\x07646470f29505f2a9853b7d03d4bb0eeb0786e296ee4b28cc5fde5daf03fbe4');
INSERT INTO public.events VALUES ('show-called-off', 14, 'a02e1250-a91d-4b6f-88af-731de9064fb0', 'WaitlistJoined.v2', '{"fan_id":"d29eb50b-ca45-499b-8e3c-5e7164346e77","order_id":"called-off.7334c8ce","quantity":2}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.775935+00', '\x24b8e0d284c3c6b1d4bba6502ac6926a3260eafb722c2413de3c367f73a4bedd');
INSERT INTO public.events VALUES ('show-called-off', 15, '3c732ebb-f48e-497f-8b7f-9fcd8227f166', 'WaitlistLeft.v1', '{"fan_id":"e649ca2a-9a8c-4e25-8fba-2a78b897295f"}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.811642+00', '\x8416e46bebe341fc703e898dfc17081f1b8d7381db733ea82ed2ddbddc16a51c');
INSERT INTO public.events VALUES ('show-called-off', 16, '947e9d7d-8cea-4df0-a793-79831ae26d16', 'ShowCancelled.v1', '{}', '{"actor":"staff:admin"}', '2027-01-02 07:49:18.858708+00', '\xe61f9a432db322e80681e351749a40980e1af5e1ecb04f50a2dcaf56b9735fa4');
INSERT INTO public.events VALUES ('show-called-off', 17, '4fb54674-679d-45e7-91ea-780e2c5224e1', 'RefundOrdered.v1', '{"order_id":"called-off.a852bd1f","seat_ids":["C-1-20"],"refund_id":"called-off.a852bd1f.r1","attempt_id":"called-off.a852bd1f.p1","fan_id":"b818d8bd-9e0f-474b-bb71-57b467d2ccde","ticket_ids":["called-off.a852bd1f.t1"],"amount":9500,"currency":"EUR","closes":true,"cause":"show_cancelled"}', '{"actor":"system"}', '2027-01-02 07:49:18.858708+00', '\xca4faaaa4a212bdf35d384f885f1e330388db81f55605cce74c069e8a9099805');
INSERT INTO public.events VALUES ('show-called-off', 18, '6cc28ca7-7356-40c9-9821-311c3b746c71', 'WaitlistEnded.v1', '{"fan_ids":["d29eb50b-ca45-499b-8e3c-5e7164346e77"]}', '{"actor":"system"}', '2027-01-02 07:49:18.858708+00', '\x86febbc1c5828f0e3a34b4c78f260ec054fa7f6b8b3b88844e681a2cee75b1b2');
INSERT INTO public.goose_db_version VALUES (1, 0, true, '2027-01-02 07:48:59.932655');
INSERT INTO public.goose_db_version VALUES (2, 1, true, '2027-01-02 07:49:00.157356');
INSERT INTO public.goose_db_version VALUES (3, 2, true, '2027-01-02 07:49:00.563334');
INSERT INTO public.goose_db_version VALUES (4, 3, true, '2027-01-02 07:49:00.808911');
INSERT INTO public.goose_db_version VALUES (5, 4, true, '2027-01-02 07:49:00.910581');
INSERT INTO public.goose_db_version VALUES (6, 5, true, '2027-01-02 07:49:01.025298');
INSERT INTO public.goose_db_version VALUES (7, 6, true, '2027-01-02 07:49:01.059957');
INSERT INTO public.goose_db_version VALUES (8, 7, true, '2027-01-02 07:49:01.102368');
INSERT INTO public.goose_db_version VALUES (9, 8, true, '2027-01-02 07:49:01.276587');
INSERT INTO public.goose_db_version VALUES (10, 9, true, '2027-01-02 07:49:01.463474');
INSERT INTO public.goose_db_version VALUES (11, 10, true, '2027-01-02 07:49:01.557636');
INSERT INTO public.goose_db_version VALUES (12, 11, true, '2027-01-02 07:49:01.634702');
INSERT INTO public.goose_db_version VALUES (13, 12, true, '2027-01-02 07:49:01.682153');
INSERT INTO public.goose_db_version VALUES (14, 13, true, '2027-01-02 07:49:01.711692');
INSERT INTO public.goose_db_version VALUES (15, 14, true, '2027-01-02 07:49:01.891886');
INSERT INTO public.goose_db_version VALUES (16, 15, true, '2027-01-02 07:49:02.056944');
INSERT INTO public.goose_db_version VALUES (17, 16, true, '2027-01-02 07:49:02.105672');
INSERT INTO public.goose_db_version VALUES (18, 17, true, '2027-01-02 07:49:02.13956');
INSERT INTO public.goose_db_version VALUES (19, 18, true, '2027-01-02 07:49:02.162353');
INSERT INTO public.goose_db_version VALUES (20, 19, true, '2027-01-02 07:49:02.176');
INSERT INTO public.log_identity VALUES (true, '', '');
INSERT INTO public.reactions VALUES ('free-slots', '28.0', 'fe5eeb85-d7e0-41f5-a3df-2ff1ce1ccb6b', '2027-01-02 07:49:16.71847+00', NULL, NULL);
INSERT INTO sandbox.charges VALUES ('tour.TAj377KUp8DeoxryoJQYY2Wnwsqj.p1', 'ch_YIK2IFJ44AC45R3D6V26RLJ7OK', 'succeeded', 9500, 0, 'EUR', '2027-01-02 07:49:10.209564+00');
INSERT INTO sandbox.charges VALUES ('tour.c0d52938.p1', 'ch_JYQZ5MKWEL4ACBEO4V4EELSW5Z', 'succeeded', 9500, 0, 'EUR', '2027-01-02 07:49:16.297104+00');
INSERT INTO sandbox.charges VALUES ('tour.92515068.p1', 'ch_RMMP3FNFBJKCHTTLVMSCFRRHGE', 'declined', 18000, 0, 'EUR', '2027-01-02 07:49:17.609548+00');
INSERT INTO sandbox.charges VALUES ('tour.92515068.p2', 'ch_WRVFD4V56U6Q7DCIK3B7LLQP6G', 'succeeded', 18000, 9000, 'EUR', '2027-01-02 07:49:17.665572+00');
INSERT INTO sandbox.charges VALUES ('tour.e8e28671.p1', 'ch_T64UXYKQZI2RB44LF2B4EA7XPK', 'abandoned', 9500, 0, 'EUR', '2027-01-02 07:49:18.172259+00');
INSERT INTO sandbox.charges VALUES ('tour.ab098c50.p1', 'ch_BSR4BPJDJFY5KYAKC3Y263UPM5', 'succeeded', 9500, 0, 'EUR', '2027-01-02 07:49:18.263743+00');
INSERT INTO sandbox.charges VALUES ('tour.667ad0aa.p1', 'ch_6DT6FA3R3PKIL7L6SHYLXBIWE5', 'succeeded', 9500, 1000, 'EUR', '2027-01-02 07:49:18.37022+00');
INSERT INTO sandbox.charges VALUES ('called-off.a852bd1f.p1', 'ch_ZFLRP6QV6OBFT55TWITGM3SZGK', 'succeeded', 9500, 0, 'EUR', '2027-01-02 07:49:18.665359+00');
INSERT INTO sandbox.refunds VALUES ('tour.92515068.r1-2', 're_R2EARRWT2HG2DKNJ2IDD45VJSK', 'tour.92515068.p2', 9000, '2027-01-02 07:49:17.816787+00');
INSERT INTO sandbox.refunds VALUES ('dashboard-0', 're_K2JNQWWBUYBVQ3GZI7HAQTJ4EE', 'tour.667ad0aa.p1', 1000, '2027-01-02 07:49:18.442563+00');
INSERT INTO views.checkpoint VALUES (true, '100.0', '2027-01-02 07:49:19.245688+00', NULL);
INSERT INTO views.orders VALUES ('tour.TAj377KUp8DeoxryoJQYY2Wnwsqj', 'tour', 'd5633137-bd3e-4a96-83b2-bf6e28970af3', 'paid', '{C-1-1}', 9500, 0, 'EUR', '2027-01-02 07:49:09.984842+00', '2027-01-02 07:59:09.984842+00');
INSERT INTO views.orders VALUES ('tour.QZUeeZ_Xz_qyjF0G-SVP1dGFiOVg', 'tour', '0fb39dbc-fd4a-46cf-91f0-795a9b2a178d', 'released', '{C-1-2}', 9500, 0, 'EUR', '2027-01-02 07:49:11.848021+00', '2027-01-02 07:59:15.848021+00');
INSERT INTO views.orders VALUES ('tour.c0d52938', 'tour', 'e6f2d0ed-54f5-43c5-b450-47ba4a797ee5', 'paid', '{C-1-19}', 9500, 0, 'EUR', '2027-01-02 07:49:16.131354+00', '2027-01-02 07:59:16.131354+00');
INSERT INTO views.orders VALUES ('tour.5abb0819', 'tour', '10ea2824-40c0-4648-9976-9e669a95837f', 'superseded', '{C-1-2}', 9500, 0, 'EUR', '2027-01-02 07:49:16.358587+00', '2027-01-02 07:59:16.358587+00');
INSERT INTO views.orders VALUES ('tour.5789bc7e', 'tour', '18fa29fd-1af0-4810-ad36-3d49652db2a8', 'expired', '{C-1-4}', 9500, 0, 'EUR', '2027-01-02 07:49:16.456025+00', '2027-01-02 07:49:17.456025+00');
INSERT INTO views.orders VALUES ('tour.e8e28671', 'tour', '26ca65e2-c6a0-4509-8727-1761a6815113', 'held', '{C-1-8}', 9500, 0, 'EUR', '2027-01-02 07:49:17.90928+00', '2027-01-02 07:59:17.90928+00');
INSERT INTO views.orders VALUES ('tour.ea59b498', 'tour', '10ea2824-40c0-4648-9976-9e669a95837f', 'released', '{C-1-3}', 9500, 0, 'EUR', '2027-01-02 07:49:16.364748+00', '2027-01-02 08:05:16.358587+00');
INSERT INTO views.orders VALUES ('tour.ab098c50', 'tour', '3b650b8e-bb6b-4537-a7ea-597b76309b5c', 'paid', '{C-1-10}', 9500, 0, 'EUR', '2027-01-02 07:49:18.249193+00', '2027-01-02 07:59:18.249193+00');
INSERT INTO views.orders VALUES ('tour.667ad0aa', 'tour', '7b094d33-b431-43b0-b82e-31142125b88a', 'refunded', '{C-1-11}', 9500, 9500, 'EUR', '2027-01-02 07:49:18.315539+00', '2027-01-02 07:59:18.315539+00');
INSERT INTO views.orders VALUES ('called-off.a852bd1f', 'called-off', 'b818d8bd-9e0f-474b-bb71-57b467d2ccde', 'refunded', '{C-1-20}', 9500, 9500, 'EUR', '2027-01-02 07:49:18.573613+00', '2027-01-02 07:59:18.573613+00');
INSERT INTO views.orders VALUES ('tour.92515068', 'tour', 'f7569a4f-ca6c-42c4-b7ae-bc0c21562345', 'paid', '{C-1-5,C-1-7}', 18000, 9000, 'EUR', '2027-01-02 07:49:17.559564+00', '2027-01-02 07:59:17.559564+00');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-1', 5, '2027-01-02 07:49:09.984842+00', 'SeatsHeld.v2', 'held', 'tour.TAj377KUp8DeoxryoJQYY2Wnwsqj', 'fan:d5633137-bd3e-4a96-83b2-bf6e28970af3', 'VSIIICCMVIY3MLLH', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-1', 6, '2027-01-02 07:49:10.104646+00', 'PaymentStarted.v1', 'paying', 'tour.TAj377KUp8DeoxryoJQYY2Wnwsqj', 'fan:d5633137-bd3e-4a96-83b2-bf6e28970af3', 'VOJBATY6ECSZ6GP5', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-1', 8, '2027-01-02 07:49:10.216857+00', 'TicketsIssued.v2', 'sold', 'tour.TAj377KUp8DeoxryoJQYY2Wnwsqj', 'fan:d5633137-bd3e-4a96-83b2-bf6e28970af3', 'VOJBATY6ECSZ6GP5', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-2', 11, '2027-01-02 07:49:11.848021+00', 'SeatsHeld.v2', 'held', 'tour.QZUeeZ_Xz_qyjF0G-SVP1dGFiOVg', 'fan:0fb39dbc-fd4a-46cf-91f0-795a9b2a178d', 'OIJQA4FDW6DE63WU', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-2', 14, '2027-01-02 07:49:15.348424+00', 'HoldReleased.v1', 'available', 'tour.QZUeeZ_Xz_qyjF0G-SVP1dGFiOVg', 'fan:0fb39dbc-fd4a-46cf-91f0-795a9b2a178d', 'WDNFANJ2QBKHR5JG', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-1', 17, '2027-01-02 07:49:15.806416+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-20', 17, '2027-01-02 07:49:15.806416+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-1', 20, '2027-01-02 07:49:15.85171+00', 'SeatsAllocated.v1', 'available', '', 'staff:admin', '', 'general');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-20', 20, '2027-01-02 07:49:15.85171+00', 'SeatsAllocated.v1', 'available', '', 'staff:admin', '', 'general');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-19', 27, '2027-01-02 07:49:16.051579+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'artist');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-19', 29, '2027-01-02 07:49:16.131354+00', 'SeatsHeld.v2', 'held', 'tour.c0d52938', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-19', 30, '2027-01-02 07:49:16.191517+00', 'PaymentStarted.v1', 'paying', 'tour.c0d52938', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-19', 32, '2027-01-02 07:49:16.315033+00', 'TicketsIssued.v2', 'sold', 'tour.c0d52938', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-2', 33, '2027-01-02 07:49:16.358587+00', 'SeatsHeld.v2', 'held', 'tour.5abb0819', 'fan:10ea2824-40c0-4648-9976-9e669a95837f', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-2', 34, '2027-01-02 07:49:16.364748+00', 'HoldSuperseded.v1', 'available', 'tour.5abb0819', 'fan:10ea2824-40c0-4648-9976-9e669a95837f', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-3', 35, '2027-01-02 07:49:16.364748+00', 'SeatsHeld.v2', 'held', 'tour.ea59b498', 'fan:10ea2824-40c0-4648-9976-9e669a95837f', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-3', 36, '2027-01-02 07:49:16.385408+00', 'HoldExtended.v1', 'held', 'tour.ea59b498', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-3', 38, '2027-01-02 07:49:16.440598+00', 'HoldReleased.v1', 'available', 'tour.ea59b498', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-4', 40, '2027-01-02 07:49:16.456025+00', 'SeatsHeld.v2', 'held', 'tour.5789bc7e', 'fan:18fa29fd-1af0-4810-ad36-3d49652db2a8', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-4', 42, '2027-01-02 07:49:17.459088+00', 'HoldExpired.v1', 'available', 'tour.5789bc7e', 'system', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 44, '2027-01-02 07:49:17.559564+00', 'SeatsHeld.v2', 'held', 'tour.92515068', 'fan:f7569a4f-ca6c-42c4-b7ae-bc0c21562345', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 44, '2027-01-02 07:49:17.559564+00', 'SeatsHeld.v2', 'held', 'tour.92515068', 'fan:f7569a4f-ca6c-42c4-b7ae-bc0c21562345', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 45, '2027-01-02 07:49:17.574783+00', 'PaymentStarted.v1', 'paying', 'tour.92515068', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 45, '2027-01-02 07:49:17.574783+00', 'PaymentStarted.v1', 'paying', 'tour.92515068', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 46, '2027-01-02 07:49:17.614404+00', 'PaymentFailed.v1', 'held', 'tour.92515068', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 46, '2027-01-02 07:49:17.614404+00', 'PaymentFailed.v1', 'held', 'tour.92515068', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 47, '2027-01-02 07:49:17.633134+00', 'PaymentStarted.v1', 'paying', 'tour.92515068', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 47, '2027-01-02 07:49:17.633134+00', 'PaymentStarted.v1', 'paying', 'tour.92515068', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 49, '2027-01-02 07:49:17.68346+00', 'TicketsIssued.v2', 'sold', 'tour.92515068', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 49, '2027-01-02 07:49:17.68346+00', 'TicketsIssued.v2', 'sold', 'tour.92515068', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-6', 50, '2027-01-02 07:49:17.690887+00', 'TicketsVoided.v1', 'available', 'tour.92515068', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-7', 51, '2027-01-02 07:49:17.690887+00', 'TicketsMoved.v2', 'sold', 'tour.92515068', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-5', 52, '2027-01-02 07:49:17.718712+00', 'TicketsReissued.v2', 'sold', 'tour.92515068', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-7', 52, '2027-01-02 07:49:17.718712+00', 'TicketsReissued.v2', 'sold', 'tour.92515068', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-7', 53, '2027-01-02 07:49:17.733849+00', 'RefundOrdered.v1', 'available', 'tour.92515068', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-8', 58, '2027-01-02 07:49:17.90928+00', 'SeatsHeld.v2', 'held', 'tour.e8e28671', 'fan:26ca65e2-c6a0-4509-8727-1761a6815113', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-8', 59, '2027-01-02 07:49:17.992105+00', 'PaymentStarted.v1', 'paying', 'tour.e8e28671', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-8', 61, '2027-01-02 07:49:18.203241+00', 'PaymentFailed.v1', 'held', 'tour.e8e28671', 'fan:26ca65e2-c6a0-4509-8727-1761a6815113', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-9', 62, '2027-01-02 07:49:18.249193+00', 'SeatsHeld.v2', 'held', 'tour.ab098c50', 'fan:3b650b8e-bb6b-4537-a7ea-597b76309b5c', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-9', 63, '2027-01-02 07:49:18.262301+00', 'PaymentStarted.v1', 'paying', 'tour.ab098c50', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-9', 64, '2027-01-02 07:49:18.276997+00', 'OrderCancelled.v1', 'available', 'tour.ab098c50', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-10', 67, '2027-01-02 07:49:18.312429+00', 'TicketsIssued.v2', 'sold', 'tour.ab098c50', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-11', 68, '2027-01-02 07:49:18.315539+00', 'SeatsHeld.v2', 'held', 'tour.667ad0aa', 'fan:7b094d33-b431-43b0-b82e-31142125b88a', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-11', 69, '2027-01-02 07:49:18.342984+00', 'PaymentStarted.v1', 'paying', 'tour.667ad0aa', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-11', 71, '2027-01-02 07:49:18.375753+00', 'TicketsIssued.v2', 'sold', 'tour.667ad0aa', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('tour', 'C-1-11', 73, '2027-01-02 07:49:18.400722+00', 'RefundOrdered.v1', 'available', 'tour.667ad0aa', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-1', 4, '2027-01-02 07:49:18.553103+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-2', 4, '2027-01-02 07:49:18.553103+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-3', 4, '2027-01-02 07:49:18.553103+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-4', 4, '2027-01-02 07:49:18.553103+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-5', 4, '2027-01-02 07:49:18.553103+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-6', 4, '2027-01-02 07:49:18.553103+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-7', 4, '2027-01-02 07:49:18.553103+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-8', 4, '2027-01-02 07:49:18.553103+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-9', 4, '2027-01-02 07:49:18.553103+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-10', 4, '2027-01-02 07:49:18.553103+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-11', 4, '2027-01-02 07:49:18.553103+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-12', 4, '2027-01-02 07:49:18.553103+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-13', 4, '2027-01-02 07:49:18.553103+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-14', 4, '2027-01-02 07:49:18.553103+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-15', 4, '2027-01-02 07:49:18.553103+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-16', 4, '2027-01-02 07:49:18.553103+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-17', 4, '2027-01-02 07:49:18.553103+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-18', 4, '2027-01-02 07:49:18.553103+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-19', 4, '2027-01-02 07:49:18.553103+00', 'SeatsAllocated.v1', 'blocked', '', 'staff:admin', '', 'blocked');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-20', 5, '2027-01-02 07:49:18.573613+00', 'SeatsHeld.v2', 'held', 'called-off.a852bd1f', 'fan:b818d8bd-9e0f-474b-bb71-57b467d2ccde', '', '');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-20', 6, '2027-01-02 07:49:18.602041+00', 'PaymentStarted.v1', 'paying', 'called-off.a852bd1f', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-20', 8, '2027-01-02 07:49:18.698197+00', 'TicketsIssued.v2', 'sold', 'called-off.a852bd1f', 'staff:admin', '', '');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-1', 10, '2027-01-02 07:49:18.71256+00', 'SeatsAllocated.v1', 'available', '', 'staff:admin', '', 'general');
INSERT INTO views.seat_history VALUES ('called-off', 'C-1-20', 17, '2027-01-02 07:49:18.858708+00', 'RefundOrdered.v1', 'available', 'called-off.a852bd1f', 'system', '', '');
INSERT INTO views.shows VALUES ('called-off', 'The Tour', '', '2100-06-01 17:00:00+00', 21, false, '{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T06:49:03.725435Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":1,"rate_per_second":33,"pass_seconds":3,"claim_seconds":2,"challenge":true}}', false, true, false, '{}', NULL);
INSERT INTO views.shows VALUES ('tour', 'The Tour', 'The other hall', '2100-06-01 17:00:00+00', 21, false, '{"name":"The Tour","venue":"The other hall","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T06:49:03.616452Z","prices":{"Box":12000,"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}}', false, false, false, '{"allocations":{"artist":{}},"presales":[{"id":"fanclub","name":"fanclub","opens_at":"2027-01-02T06:49:16.065738Z","closes_at":"2027-01-02T08:49:16.065739Z","allocations":["artist"]}]}', NULL);
INSERT INTO views.summaries VALUES ('show-called-off', 3, '\x983f2490100464f6dfbf290eec48ffc5ac1acdd302eeb13ae8524df0b13f6d13', 'Do2DI5ys2QF7frmId7Bdpw', '{"Stock":{"Plan":null,"PlanVersion":1,"Settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T06:49:03.725435Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":1,"rate_per_second":33,"pass_seconds":3,"claim_seconds":2,"challenge":true}},"Phases":{},"FirstOnsaleAt":"2027-01-02T06:49:03.725435Z","Suspended":false,"RoomClosed":false,"RoomSoldOut":false,"Cancelled":false,"PaymentsDown":false,"AccessReleased":false,"Total":{"Free":20,"Held":0,"Sold":0},"ByCategory":{"Gold":{"Free":20,"Held":0,"Sold":0}},"LargestFree":8,"LargestUnsold":8,"WheelchairsUnsold":1,"CompanionsUnsold":0,"ByAllocation":null},"Presales":{},"Capacity":21,"PlanStage":{"x":0,"y":-1.5833333333333333}}');
INSERT INTO views.summaries VALUES ('show-tour', 13, '\xefe232c2b8c09015f3db4ba764452f781749e5c12c32da1a4b5e779080727110', 'Do2DI5ys2QF7frmId7Bdpw', '{"Stock":{"Plan":null,"PlanVersion":1,"Settings":{"name":"The Tour","currency":"EUR","time_zone":"Europe/Helsinki","starts_at":"2100-06-01T17:00:00Z","onsale_at":"2027-01-02T06:49:03.616452Z","prices":{"Gold":9500},"hold_seconds":600,"payment_seconds":300,"extension_seconds":300,"offer_seconds":1800,"max_per_order":8,"max_per_fan":8,"late_payment":"review","room":{"capacity":10,"rate_per_second":33,"pass_seconds":900,"claim_seconds":120,"challenge":true}},"Phases":{},"FirstOnsaleAt":"2027-01-02T06:49:03.616452Z","Suspended":false,"RoomClosed":false,"RoomSoldOut":false,"Cancelled":false,"PaymentsDown":false,"AccessReleased":false,"Total":{"Free":18,"Held":1,"Sold":1},"ByCategory":{"Gold":{"Free":18,"Held":1,"Sold":1}},"LargestFree":8,"LargestUnsold":8,"WheelchairsUnsold":1,"CompanionsUnsold":0,"ByAllocation":null},"Presales":{},"Capacity":21,"PlanStage":{"x":0,"y":-1.5833333333333333}}');
INSERT INTO views.summaries VALUES ('line-tour', 26, '\x83f0ad6ef113481f268089e2fca1b5c8fe97a198c07d3af86d0937effa468f9f', 'fsZUIzJW_Eun5tfJgdfSaw', '{"Commitment":"d78f7841b017072001a36156e860f4d349a33f8f15a56dc4ce8898c01725e3cc","Shuffle":{"Seed":[26,64,214,185,64,0,18,3,55,97,82,32,254,47,91,216,243,19,151,51,223,159,25,4,239,78,79,31,149,115,170,0],"Size":0},"Joined":4,"CalledUpTo":4,"Inside":1,"Latecomers":0,"Stays":{"Age":0,"Ended":3.9913435234549715,"Lengths":6.015443021004155,"Occupied":6.003544672443742},"Pauses":null,"Message":"Doors open at six"}');
INSERT INTO views.tickets VALUES ('tour.TAj377KUp8DeoxryoJQYY2Wnwsqj.t1', 'tour.TAj377KUp8DeoxryoJQYY2Wnwsqj', 'tour', 'C-1-1', 9500, true, '2027-01-02 07:49:10.216857+00', NULL, false);
INSERT INTO views.tickets VALUES ('tour.c0d52938.t1', 'tour.c0d52938', 'tour', 'C-1-19', 9500, true, '2027-01-02 07:49:16.315033+00', NULL, false);
INSERT INTO views.tickets VALUES ('tour.92515068.t2', 'tour.92515068', 'tour', 'C-1-6', 9000, true, '2027-01-02 07:49:17.68346+00', '2027-01-02 07:49:17.690887+00', false);
INSERT INTO views.tickets VALUES ('tour.92515068.t1', 'tour.92515068', 'tour', 'C-1-5', 9000, true, '2027-01-02 07:49:17.68346+00', '2027-01-02 07:49:17.718712+00', false);
INSERT INTO views.tickets VALUES ('tour.92515068.t3', 'tour.92515068', 'tour', 'C-1-7', 9000, true, '2027-01-02 07:49:17.690887+00', '2027-01-02 07:49:17.718712+00', false);
INSERT INTO views.tickets VALUES ('tour.92515068.t4', 'tour.92515068', 'tour', 'C-1-5', 9000, true, '2027-01-02 07:49:17.718712+00', NULL, false);
INSERT INTO views.tickets VALUES ('tour.92515068.t5', 'tour.92515068', 'tour', 'C-1-7', 9000, true, '2027-01-02 07:49:17.718712+00', '2027-01-02 07:49:17.733849+00', false);
INSERT INTO views.tickets VALUES ('tour.ab098c50.t1', 'tour.ab098c50', 'tour', 'C-1-10', 9500, true, '2027-01-02 07:49:18.312429+00', NULL, false);
INSERT INTO views.tickets VALUES ('tour.667ad0aa.t1', 'tour.667ad0aa', 'tour', 'C-1-11', 9500, true, '2027-01-02 07:49:18.375753+00', '2027-01-02 07:49:18.400722+00', false);
INSERT INTO views.tickets VALUES ('called-off.a852bd1f.t1', 'called-off.a852bd1f', 'called-off', 'C-1-20', 9500, true, '2027-01-02 07:49:18.698197+00', '2027-01-02 07:49:18.858708+00', false);
INSERT INTO views.unsettled VALUES ('called-off.a852bd1f.r1', 'refund', '2027-01-02 07:49:18.858708+00');
SELECT pg_catalog.setval('public.appends_id_seq', 100, true);
SELECT pg_catalog.setval('public.goose_db_version_id_seq', 20, true);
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
ALTER TABLE ONLY personal.notes
    ADD CONSTRAINT notes_number_key UNIQUE (number);
ALTER TABLE ONLY personal.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (request_id);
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
ALTER TABLE ONLY views.unsettled
    ADD CONSTRAINT unsettled_pkey PRIMARY KEY (id);
ALTER TABLE ONLY views.waitlists
    ADD CONSTRAINT waitlists_pkey PRIMARY KEY (fan_id, show_id);
CREATE INDEX ban_keys_ban_idx ON personal.ban_keys USING btree (ban);
CREATE INDEX banned_fans_ban_idx ON personal.banned_fans USING btree (ban);
CREATE INDEX banned_fans_version_idx ON personal.banned_fans USING btree (version);
CREATE INDEX erased_fans_at_idx ON personal.erased_fans USING btree (at);
CREATE INDEX guests_fan_id_idx ON personal.guests USING btree (fan_id);
CREATE INDEX notes_subject_idx ON personal.notes USING btree (subject);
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
ALTER TABLE ONLY public.parked_jobs
    ADD CONSTRAINT parked_jobs_reaction_fkey FOREIGN KEY (reaction) REFERENCES public.reactions(name);
ALTER TABLE ONLY sandbox.refunds
    ADD CONSTRAINT refunds_charge_fkey FOREIGN KEY (charge) REFERENCES sandbox.charges(key);
ALTER TABLE ONLY secrets.code_batches
    ADD CONSTRAINT code_batches_presale_fkey FOREIGN KEY (presale) REFERENCES secrets.presales(id);
