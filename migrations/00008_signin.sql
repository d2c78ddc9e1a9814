-- +goose Up

-- A row outlives its code by a day, since the limits on a mailbox count rows.
CREATE TABLE personal.signin_codes (
    mailbox      text COLLATE "C" NOT NULL,
    digest       bytea       NOT NULL, -- keyed, since a code is short enough to search for
    email        text        NOT NULL, -- where the code was sent
    guesses_left smallint    NOT NULL CHECK (guesses_left >= 0),
    created_at   timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (mailbox, digest)
);

CREATE INDEX ON personal.signin_codes (created_at);
