package readmodels

import (
	"fmt"
	"strings"

	"onsale/domain"
)

// showColumns has, for each view that events fill, an indexed column that is a show's id or begins
// with that and a dot.
var showColumns = map[string]string{
	"shows": "id", "orders": "id", "tickets": "order_id", "unsettled": "id", "seat_history": "show_id", "waitlists": "order_id",
	"transfers": "id", "stopped": "show_id", "catalogue": "show_id",
}

// streamColumns has, for each cache among the views, an indexed column that names a stream. Nodes
// make a cache's missing rows again.
var streamColumns = map[string]string{"summaries": "stream", "snapshots": "stream"}

// RowsOfShow returns the SQL condition that a row of a view belongs to the show $1. An index serves it.
func RowsOfShow(table string) (condition string, isCache bool, err error) {
	// "/" is the character after the dot.
	const isOrBegins = `%[1]s = %[2]s OR %[1]s >= %[2]s || '.' AND %[1]s < %[2]s || '/'`
	var alternatives []string
	if column, ok := showColumns[table]; ok {
		alternatives = append(alternatives, fmt.Sprintf(isOrBegins, column, "$1::text"))
	} else if column, isCache = streamColumns[table]; isCache {
		for _, kind := range domain.Kinds {
			alternatives = append(alternatives, fmt.Sprintf(isOrBegins, column, "'"+string(kind)+"' || $1::text"))
		}
	} else {
		return "", false, fmt.Errorf("readmodels/show_rows.go does not say which rows of views.%s belong to a show", table)
	}
	return "(" + strings.Join(alternatives, " OR ") + ")", isCache, nil
}
