-- +goose Up

-- A coupon's terms and uses are events. Its code is a secret.
CREATE TABLE secrets.coupon_codes (
    show_id   text COLLATE "C" NOT NULL,
    code      text COLLATE "C" NOT NULL, -- in capitals, without padding
    coupon_id uuid NOT NULL DEFAULT gen_random_uuid(),
    PRIMARY KEY (show_id, code)
);
