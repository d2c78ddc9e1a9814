package readmodels

import (
	"bytes"
	"context"
	"errors"
	"hash/maphash"

	"onsale/domain"
	"onsale/domain/show"
)

// ReportOrders calls each for every order of a show, in no fixed order, as they all stood at one version.
// It returns the show at that version, or nil if it has no orders.
//
// It reads the stream twice. The first time it finds each order's last event, so that the fold can
// forget the order there.
func ReportOrders(ctx context.Context, log domain.Reader, showID string, each func(*show.ReportedOrder) error) (*show.Listing, error) {
	// Two orders with one hash do no harm: the earlier one is kept until the end.
	seed, lastVersions, end := maphash.MakeSeed(), map[uint64]int64{}, int64(0)
	err := log.Read(ctx, domain.ShowStreams.Stream(showID), 0, func(r domain.Record) error {
		if _, rest, named := bytes.Cut(r.Data, []byte(`"order_id":"`)); named { // far cheaper than decoding it
			orderID, _, _ := bytes.Cut(rest, []byte(`"`))
			lastVersions[maphash.Bytes(seed, orderID)] = r.Version
		}
		end = r.Version
		return nil
	})
	if err != nil || len(lastVersions) == 0 {
		return nil, err
	}
	reporter := show.NewReporter(each)
	err = replay(ctx, log, showID, 0, Moment{Version: end}.includes, func(f domain.Fact) error {
		return reporter.Apply(f, lastVersions[maphash.String(seed, show.OrderIDOf(f.Event))] == f.Version)
	})
	if errors.As(err, new(unreadableError)) {
		err = domain.Refuse(domain.Unavailable, "show %s cannot be read: %s", showID, err.Error())
	}
	if err != nil {
		return nil, err
	}
	return reporter.Listing(), reporter.Finish()
}
