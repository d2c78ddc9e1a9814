package audit

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"
	"unicode"

	"onsale/domain"
)

// Views are the SQL views in one snapshot, which was taken before the show was read.
type Views interface {
	// Version is how much of a stream lies before the views' checkpoint.
	Version(ctx context.Context, stream string) (int64, error)
	// StoppedAt returns the last version that the views hold of a show that has stopped, and why it stopped.
	StoppedAt(showID string) (version int64, reason string, stopped bool)
	// Filled is false for a view that an upgrade has added, until it has been filled.
	Filled(table string) bool
	// ShowIDs names every show that any row is about.
	ShowIDs(ctx context.Context) ([]string, error)
	// Rows visits one show's rows of a table, with each value as pgx decodes it.
	Rows(ctx context.Context, table string, columns []string, showID string, each func(values []any)) error
}

// comparison compares a show with the views when the checker reaches the version that they hold.
// A nil comparison does nothing.
type comparison struct {
	views   Views
	books   *showChecker
	showID  string
	version int64
}

func newComparison(ctx context.Context, views Views, rules checker) (_ *comparison, err error) {
	books, ok := rules.(*showChecker)
	if views == nil || !ok {
		return nil, nil
	}
	books.history = &history{places: map[string]*placeNote{}}
	showID, _ := domain.ShowStreams.ShowID(books.stream)
	version, reason, stopped := views.StoppedAt(showID)
	if stopped {
		books.flagAt(version+1, ViewDiffers, "the views have stopped before this event: %s", printable(reason))
	} else if version, err = views.Version(ctx, books.stream); err != nil {
		return nil, fmt.Errorf("find the views' checkpoint in the log: %w", err)
	}
	return &comparison{views: views, books: books, showID: showID, version: version}, nil
}

func (c *comparison) compareIfDue(ctx context.Context, res *result) error {
	if c == nil || c.books.version != c.version || res.ViewsAt != nil {
		return nil
	}
	for _, t := range c.books.tables(c.showID) {
		if !c.views.Filled(t.name) {
			continue
		}
		if err := c.compare(ctx, t); err != nil {
			return fmt.Errorf("read views.%s: %w", t.name, err)
		}
	}
	res.ViewsAt, c.books.history = new(c.version), nil
	return nil
}

func (c *comparison) finish(res *result) {
	if c != nil && res.Version < c.version {
		c.books.flagAt(c.version, Shortened, "the views have read this version, but the stream now ends at version %d", res.Version)
	}
}

// table is what a view should hold of one show.
type table struct {
	name    string
	columns []string
	// key names a row that was read.
	key func(values []any) string
	// take returns the expected values of a row that was read. It returns nil for an unknown row, or
	// one that was taken before.
	take func(values []any) []any
	// left names the rows that were not taken.
	left func() []string
}

// newTable has a row for each entry of a book, under the key in its first column.
func newTable[T any](name string, columns []string, book map[string]T, row func(key string, entry T) []any) table {
	book = maps.Clone(book)
	key := func(values []any) string {
		text, _ := values[0].(string)
		return text
	}
	return table{
		name: name, columns: columns, key: key,
		left: func() []string { return slices.Sorted(maps.Keys(book)) },
		take: func(values []any) []any {
			entry, ok := book[key(values)]
			if !ok {
				return nil
			}
			delete(book, key(values))
			return row(key(values), entry)
		},
	}
}

func (c *comparison) compare(ctx context.Context, t table) error {
	err := c.views.Rows(ctx, t.name, t.columns, c.showID, func(got []any) {
		want := t.take(got)
		if want == nil {
			c.books.flag(ViewDiffers, "views.%s has a row %q, which the log does not give", t.name, t.key(got))
		}
		for i := range want {
			if !same(want[i], got[i]) {
				c.books.flag(ViewDiffers, "views.%s has %s = %s for %q, but the log says %s", t.name, t.columns[i], printable(got[i]), t.key(got), printable(want[i]))
			}
		}
	})
	for _, key := range t.left() {
		c.books.flag(ViewDiffers, "views.%s lacks the row %q", t.name, key)
	}
	return err
}

// same compares a value from the books with one from the database.
func same(want, got any) bool {
	switch want := want.(type) {
	case time.Time:
		at, ok := got.(time.Time)
		return ok && at.UnixMicro() == want.UnixMicro()
	case int:
		n, ok := got.(int32)
		return ok && int(n) == want
	case []string:
		list, _ := got.([]any)
		return slices.EqualFunc(want, list, func(a string, b any) bool { return b == a })
	case settings:
		return sameJSON(want, got)
	case afterSale:
		return sameJSON(want, got)
	case presentation:
		return sameJSON(want, got)
	case tariff:
		return sameJSON(want, got)
	case phases:
		return sameJSON(want, got)
	}
	return got == want
}

// printable formats a value as JSON with no control characters, so that it stays on one line.
func printable(value any) string {
	text, _ := json.Marshal(value) // all of it was read from JSON or SQL
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return unicode.ReplacementChar
	}, string(text))
}

// sameJSON compares only the fields that the audit knows, since a later release may write more.
func sameJSON[T any](want T, got any) bool {
	var read T
	text, err := json.Marshal(got)
	return err == nil && json.Unmarshal(text, &read) == nil && reflect.DeepEqual(read, want)
}
