package showfile

import (
	"time"

	"onsale/domain/show"
)

// addAllocations goes name by name. So a showtime adds seats to an allocation that all showtimes
// share, as it does to the blocked ones, and may give it another time of release.
func (b *builder) addAllocations(v value) error {
	entries, err := v.entries()
	if err != nil {
		return err
	}
	if b.Changes.Allocations == nil {
		b.Changes.Allocations = map[show.Allocation]show.AllocationChange{}
	}
	for _, entry := range entries {
		change := b.Changes.Allocations[show.Allocation(entry.key)]
		var releaseAt *time.Time
		var keep *bool
		k := selectionKeys(&change.Seats)
		k["release_at"], k["keep"] = into(&releaseAt, b.instant), into(&keep, value.boolean)
		if err := k.read(entry); err != nil {
			return err
		}
		switch kept := keep != nil && *keep; {
		case kept && releaseAt != nil:
			return entry.refuse("has both keep and release_at; keep means that it is never released, so remove one")
		case kept:
			change.ReleaseAt = &time.Time{}
		case releaseAt != nil:
			change.ReleaseAt = releaseAt
		}
		b.Changes.Allocations[show.Allocation(entry.key)] = change
	}
	return nil
}

// setPresales replaces the list, so that a showtime can have other presales or none.
func (b *builder) setPresales(v value) error {
	b.Changes.Presales = &[]show.PresaleChange{}
	return addTo(b.Changes.Presales, b.presale)(v)
}

func (b *builder) presale(v value) (p show.PresaleChange, err error) {
	err = keys{
		"id":          assign(&p.ID, value.text),
		"name":        assign(&p.Name, value.text),
		"opens_at":    assign(&p.OpensAt, b.instant),
		"closes_at":   assign(&p.ClosesAt, b.instant),
		"allocations": addTo(&p.Allocations, allocation),
		"max_per_fan": assign(&p.MaxPerFan, value.whole),
		"room": func(v value) error {
			p.Room = &show.RoomChanges{}
			return b.roomKeys(p.Room).read(v)
		},
	}.read(v)
	if err == nil && (p.ID == "" || p.OpensAt.IsZero() || p.ClosesAt.IsZero() || len(p.Allocations) == 0) {
		err = v.refuse("needs an id, opens_at, closes_at and the allocations that it sells")
	}
	return p, err
}

func allocation(v value) (show.Allocation, error) {
	name, err := v.text()
	return show.Allocation(name), err
}

func assign[T any](field *T, read func(value) (T, error)) func(value) error {
	return func(v value) (err error) {
		*field, err = read(v)
		return err
	}
}
