-- +goose Up

-- The language of a fan's mail, as a BCP 47 tag. It is null until one of the fan's requests has stated one.
-- language_at is when that request came, so that a node which writes late does not undo a newer choice.
ALTER TABLE personal.fans ADD COLUMN language text, ADD COLUMN language_at timestamptz;
