-- +goose Up

-- When any node last found that a payment processor works, and that it does not. By
-- this a node tells a fault of its own from an outage.
CREATE TABLE processor_checks (
    processor text COLLATE "C" PRIMARY KEY,
    worked_at timestamptz,
    failed_at timestamptz
);

-- What a code is matched by. PostgreSQL cannot fold case as Unicode does, so onsale
-- fills this in for a code that is not ASCII when its show's coupons are next used.
ALTER TABLE secrets.coupon_codes ADD COLUMN folded text COLLATE "C";
UPDATE secrets.coupon_codes SET folded = code WHERE code ~ '^[ -~]*$';
CREATE INDEX ON secrets.coupon_codes (show_id, folded);
