package readmodels

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"onsale/domain"
	"onsale/domain/show"
)

// CatalogueQuery filters and pages the catalogue. Zero values filter nothing.
type CatalogueQuery struct {
	From, To    time.Time // the show starts at or after From, and before To
	Name, Venue string    // holds this text, in any case, with or without accents
	Words       string    // the name or the venue holds each of them
	After       string    // the id of the last show on the page before
	Limit       int
}

func (q CatalogueQuery) searchTexts() (name, venue string, words []string) {
	return domain.SearchText(q.Name), domain.SearchText(q.Venue), strings.Fields(domain.SearchText(q.Words))
}

// Matcher returns the query's filter, for shows that are in memory.
func (q CatalogueQuery) Matcher() func(*show.Settings) bool {
	name, venue, words := q.searchTexts()
	holds := func(text, part string) bool { return part == "" || strings.Contains(domain.SearchText(text), part) }
	return func(s *show.Settings) bool {
		return !s.StartsAt.Before(q.From) && (q.To.IsZero() || s.StartsAt.Before(q.To)) && holds(s.Name, name) && holds(s.Venue, venue) &&
			!slices.ContainsFunc(words, func(word string) bool { return !holds(s.Name, word) && !holds(s.Venue, word) })
	}
}

const (
	pieceLength = 5 // characters, as in views.catalogue
	// scannedShows is how many shows a search reads in order, before it turns to the index of pieces. So a common
	// word fills its page at once, and the index is left with words that few shows have.
	scannedShows = 2000
)

// PiecesOf returns what a show with this name and venue is found by. Both are as domain.SearchText gives them.
func PiecesOf(name, venue string) (pieces []string) {
	for word := range strings.FieldsSeq(name + " " + venue) {
		for letters := []rune(word); len(letters) > 0; letters = letters[1:] {
			pieces = append(pieces, string(letters[:min(len(letters), pieceLength)]))
		}
	}
	return pieces
}

var quotedInTSQuery = strings.NewReplacer(`'`, `''`, `\`, `\\`)

// piecesQuery is a tsquery that every show with these words in its name or venue matches. Others may too. It leaves short
// words out if there is a long one, since the index reads every show that has a short word such as "hall".
func piecesQuery(words []string) string {
	var terms, prefixes []string
	for _, word := range words {
		letters := []rune(word)
		if len(letters) < pieceLength {
			prefixes = append(prefixes, "'"+quotedInTSQuery.Replace(word)+"':*")
			continue
		}
		for i := 0; i < len(letters); i += pieceLength {
			from := min(i, len(letters)-pieceLength)
			terms = append(terms, "'"+quotedInTSQuery.Replace(string(letters[from:from+pieceLength]))+"'")
		}
	}
	if len(terms) == 0 {
		terms = prefixes
	}
	return strings.Join(terms, " & ")
}

var quotedInLike = strings.NewReplacer(`%`, `\%`, `_`, `\_`, `\`, `\\`)

func patternsOf(words []string) []string {
	patterns := make([]string, len(words))
	for i, word := range words {
		patterns[i] = "%" + quotedInLike.Replace(word) + "%"
	}
	return patterns
}

// SearchCatalogue names the shows that Matcher accepts, by the SQL view, in order of their start. They come after
// last, unless that is nil, and none of them is in except.
func (v Views) SearchCatalogue(ctx context.Context, q CatalogueQuery, last *Listed, except []string) ([]string, error) {
	name, venue, words := q.searchTexts()
	pieces := piecesQuery(append(strings.Fields(name+" "+venue), words...))
	args := pgx.NamedArgs{
		"from": q.From, "after": "", "to": zeronull.Timestamptz(q.To), "except": except, "limit": q.Limit,
		"name": name, "venue": venue, "words": patternsOf(words), "pieces": pieces, "scanned": scannedShows,
	}
	if last != nil && !last.Settings.StartsAt.Before(q.From) {
		args["from"], args["after"] = last.Settings.StartsAt, last.ID
	}
	if pieces == "" { // the index cannot help
		args["scanned"] = nil
	}
	showIDs, err := v.ids(ctx, pageOf(inCatalogueRange+` ORDER BY starts_at, show_id LIMIT @scanned`), args)
	if err == nil && len(showIDs) < q.Limit && pieces != "" {
		// OFFSET 0 keeps the planner from reading the whole catalogue in order, in the hope of an early end.
		showIDs, err = v.ids(ctx, pageOf(`pieces @@ @pieces::tsquery OFFSET 0`), args)
	}
	if err != nil {
		return nil, fmt.Errorf("search the catalogue: %w", err)
	}
	return showIDs, nil
}

const inCatalogueRange = `(starts_at, show_id) > (@from, @after) AND starts_at < coalesce(@to::timestamptz, 'infinity')`

// pageOf is the query for a page from among some of the catalogue's rows.
func pageOf(candidates string) string {
	return `
		SELECT show_id FROM (SELECT show_id, starts_at, name, venue FROM views.catalogue WHERE ` + candidates + `) candidates
		WHERE ` + inCatalogueRange + ` AND show_id <> ALL (coalesce(@except::text[], '{}'))
		  AND strpos(name, @name) > 0 AND strpos(venue, @venue) > 0 AND (name || ' ' || venue) LIKE ALL (@words::text[])
		ORDER BY starts_at, show_id LIMIT @limit`
}
