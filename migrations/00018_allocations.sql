-- +goose Up

-- The allocation that an event put the seat in, if it changed that. A row's status is
-- what its event alone says: "available" means that the seat is free in its allocation.
ALTER TABLE views.seat_history ADD COLUMN allocation text NOT NULL DEFAULT '';

UPDATE views.seat_history SET allocation = CASE type WHEN 'SeatsBlocked.v1' THEN 'blocked' ELSE 'general' END
WHERE type IN ('SeatsBlocked.v1', 'SeatsUnblocked.v1');

-- The named allocations and the presales, and when the next allocation is to be released.
ALTER TABLE views.shows ADD COLUMN phases json NOT NULL DEFAULT '{}', ADD COLUMN release_at timestamptz;
CREATE INDEX ON views.shows (release_at) WHERE release_at IS NOT NULL;
