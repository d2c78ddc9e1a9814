package readmodels

import "slices"

// useRecent returns the entry that matches, or else fresh, and moves it to the end of a list that
// keeps the most recently used up to a limit.
func useRecent[T any](list *[]T, limit int, matches func(T) bool, fresh T) T {
	entry := fresh
	if i := slices.IndexFunc(*list, matches); i >= 0 {
		entry = (*list)[i]
		*list = slices.Delete(*list, i, i+1)
	} else if len(*list) == limit {
		*list = slices.Delete(*list, 0, 1)
	}
	*list = append(*list, entry)
	return entry
}
