-- +goose Up

-- A node of the first release that missed the upgrade must do nothing more. It would ignore bans and
-- presales, leave rows out of the views, and pass over the events that it does not know, so that their
-- mail is never sent. It does not look at the schema's version again, so these make its statements fail.

-- It can neither append nor read the feed.
ALTER TABLE appends RENAME COLUMN bytes TO size;

-- It can take no reaction's lease.
ALTER TABLE reactions RENAME COLUMN holder TO lease_holder;
