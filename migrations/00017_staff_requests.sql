-- +goose Up

-- What a request asked for. It holds nothing personal or secret, so no erasure touches it.
ALTER TABLE personal.notes ADD COLUMN detail jsonb NOT NULL DEFAULT '{}';

-- The idempotency keys made for staff's requests that came without one. A row goes
-- once its caller has been told the outcome.
CREATE TABLE personal.unanswered_requests (
    fingerprint bytea PRIMARY KEY,    -- an HMAC under the caller's staff key, which is not stored
    key         text        NOT NULL,
    request_id  text        NOT NULL, -- of the latest try
    tried_at    timestamptz NOT NULL DEFAULT now(),
    running     boolean     NOT NULL DEFAULT true
);
