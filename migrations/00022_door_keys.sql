-- +goose Up

-- A door key only scans: for one show, or for every show if show_id is empty.
ALTER TABLE secrets.staff_keys
    DROP CONSTRAINT staff_keys_role_check,
    ADD CONSTRAINT staff_keys_role_check CHECK (role IN ('operator', 'support', 'auditor', 'analyst', 'door')),
    ADD COLUMN show_id text NOT NULL DEFAULT '' CHECK (show_id = '' OR role = 'door');
