-- +goose Up

-- version is that of the last event that changed the show's listing. By it a node tells which
-- changes the row has yet to get.
ALTER TABLE views.shows ADD COLUMN version bigint NOT NULL DEFAULT 0, ADD COLUMN plan_version integer NOT NULL DEFAULT 1;
CREATE INDEX ON views.shows ((presentation ->> 'picture')) WHERE presentation ->> 'picture' IS NOT NULL;

-- What the catalogue is ordered and searched by. It is apart from views.shows, so that a search
-- reads narrow rows, and other changes to a show leave its indexes alone.
CREATE TABLE views.catalogue (
    show_id   text COLLATE "C" PRIMARY KEY,
    starts_at timestamptz      NOT NULL,
    name      text COLLATE "C" NOT NULL, -- in lower case, and without accents
    venue     text COLLATE "C" NOT NULL, -- in lower case, and without accents
    -- Up to five characters from each position in those two. With these, an index finds any
    -- part of a word, and needs no extension.
    pieces    tsvector         NOT NULL
);

-- The rebuild that follows an upgrade removes the accents, and corrects the case of letters that the database's locale does not know.
INSERT INTO views.catalogue
SELECT id, starts_at, lower(name), lower(venue), array_to_tsvector(array(
    SELECT substr(word, n, 5) FROM regexp_split_to_table(lower(name || ' ' || venue), '\s+') AS word, generate_series(1, length(word)) AS n))
FROM views.shows;

CREATE INDEX ON views.catalogue (starts_at, show_id) INCLUDE (name, venue);
CREATE INDEX ON views.catalogue USING gin (pieces) WITH (gin_pending_list_limit = 64); -- every search reads the whole pending list

-- Whoever may read the orders, such as an auditor's login, may read this too.
-- +goose StatementBegin
DO $$
DECLARE reader text;
BEGIN
    FOR reader IN SELECT grantee::regrole::text FROM pg_class, aclexplode(relacl)
                  WHERE oid = 'views.orders'::regclass AND privilege_type = 'SELECT' AND grantee NOT IN (0, relowner) LOOP
        EXECUTE 'GRANT SELECT ON views.catalogue TO ' || reader;
    END LOOP;
END $$;
-- +goose StatementEnd
