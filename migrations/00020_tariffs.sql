-- +goose Up

-- The ticket types, the fee, the tax and the seller, and how often they have been set.
ALTER TABLE views.shows ADD COLUMN tariff json NOT NULL DEFAULT '{}', ADD COLUMN tariff_version integer NOT NULL DEFAULT 0;
