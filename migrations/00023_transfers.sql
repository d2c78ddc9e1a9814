-- +goose Up

-- Whether and until when tickets can be transferred, and the refund window.
ALTER TABLE views.shows ADD COLUMN after_sale json NOT NULL DEFAULT '{}';

-- The ticket's holder, if that is not its order's fan.
ALTER TABLE views.tickets ADD COLUMN given_to text COLLATE "C";

CREATE TABLE views.transfers (
    id          text COLLATE "C" PRIMARY KEY,
    order_id    text COLLATE "C" NOT NULL,
    show_id     text COLLATE "C" NOT NULL,
    ticket_id   text COLLATE "C" NOT NULL, -- the one that was offered
    from_fan_id text COLLATE "C" NOT NULL,
    to_fan_id   text COLLATE "C" NOT NULL,
    state       text        NOT NULL,
    offered_at  timestamptz NOT NULL,
    ended_at    timestamptz
);

CREATE INDEX ON views.transfers (to_fan_id);

-- Whoever may read the orders, such as an auditor's login, may read this too.
-- +goose StatementBegin
DO $$
DECLARE reader text;
BEGIN
    FOR reader IN SELECT grantee::regrole::text FROM pg_class, aclexplode(relacl)
                  WHERE oid = 'views.orders'::regclass AND privilege_type = 'SELECT' AND grantee NOT IN (0, relowner) LOOP
        EXECUTE 'GRANT SELECT ON views.transfers TO ' || reader;
    END LOOP;
END $$;
-- +goose StatementEnd

-- The address that a fan typed for another fan, in an offer of a ticket. The sender is shown this
-- one, since the account's own spelling would tell them that the account was there before.
CREATE TABLE personal.recipients (
    from_id    uuid NOT NULL,
    to_id      uuid NOT NULL, -- the account's id, or one that it had as a guest of the demo
    account_id uuid NOT NULL REFERENCES personal.fans ON DELETE CASCADE,
    address    text NOT NULL,
    PRIMARY KEY (from_id, to_id)
);

CREATE INDEX ON personal.recipients (account_id);
