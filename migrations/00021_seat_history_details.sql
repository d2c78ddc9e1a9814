-- +goose Up

-- What an event says of a seat's ticket and its paperwork. Older versions of the events say none of it.
ALTER TABLE views.seat_history
    ADD COLUMN ticket_type_name text    NOT NULL DEFAULT '',
    ADD COLUMN document         text    NOT NULL DEFAULT '',
    ADD COLUMN fee_kept         boolean NOT NULL DEFAULT false;
