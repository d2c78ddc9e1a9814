-- +goose Up

-- Support finds an order by the first six characters of its id after its show's, without knowing the show.
CREATE INDEX ON views.orders (lower(left(split_part(id, '.', 2), 6)));

-- A fan's case lists their mail that has failed.
CREATE INDEX ON parked_jobs ((data ->> 'fan_id')) WHERE attempts > 0;
CREATE INDEX ON parked_jobs ((data ->> 'order_id')) WHERE attempts > 0;
