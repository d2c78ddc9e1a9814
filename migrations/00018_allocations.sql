-- +goose Up

-- The allocation that an event put the seat in, if it changed that. A row's status is
-- what its event alone says: "available" means that the seat is free in its allocation.
ALTER TABLE views.seat_history ADD COLUMN allocation text NOT NULL DEFAULT '';

UPDATE views.seat_history SET allocation = CASE type WHEN 'SeatsBlocked.v1' THEN 'blocked' ELSE 'general' END
WHERE type IN ('SeatsBlocked.v1', 'SeatsUnblocked.v1');
