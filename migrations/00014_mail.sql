-- +goose Up

-- A row with no attempts is queued and not parked: it is one of the many jobs that
-- one event has made, such as a mail to each ticket holder.
ALTER TABLE parked_jobs ADD COLUMN hopeless boolean NOT NULL DEFAULT false; -- trying again will not mend its error

CREATE INDEX ON parked_jobs (id) WHERE attempts > 0;

ALTER TABLE personal.signin_codes
    ADD COLUMN long_digest        bytea,                       -- null once the mail is used
    ADD COLUMN asker              bytea,                       -- a keyed digest of the client's address
    ADD COLUMN asker_guesses_left smallint NOT NULL DEFAULT 0; -- guesses_left is for every other client

-- Visitors to the demo who signed in to an account that had another id. Their
-- orders stay under the guest's id.
CREATE TABLE personal.guests (
    id     uuid PRIMARY KEY,
    fan_id uuid NOT NULL REFERENCES personal.fans ON DELETE CASCADE
);

CREATE INDEX ON personal.guests (fan_id);
