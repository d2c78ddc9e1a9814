-- +goose Up

-- Finds how much of one stream lies before a cursor. An append enters it when a
-- reader numbers it, so no writer waits for it.
CREATE INDEX ON appends (stream, position) WHERE position IS NOT NULL;
