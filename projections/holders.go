package projections

import (
	"context"
	"hash/maphash"
	"slices"
	"sync"
	"time"

	"onsale/commands/wait"
	"onsale/domain"
	"onsale/domain/show"
)

// recentOrdersKept bounds recentOrders at about 5 MB.
const recentOrdersKept = 1 << 16

// recentOrders remembers which fans the latest sales and offers of tickets were for, since the SQL
// views lack those for a moment.
type recentOrders struct {
	seed maphash.Seed

	mu      sync.RWMutex
	entries []recentOrder // a ring, once it is full
	oldest  int
}

type recentOrder struct {
	fan     uint64 // a hash; a collision only adds an order in which the fan is then found to have nothing
	orderID string
}

var (
	saleTypes  = show.Codec.StoredTypes(domain.NameOf[*show.TicketsIssued]())
	offerTypes = show.Codec.StoredTypes(domain.NameOf[*show.TransferOffered]())
)

func (o *recentOrders) see(r *domain.Record) {
	if !slices.Contains(saleTypes, r.Type) && !slices.Contains(offerTypes, r.Type) {
		return
	}
	entry := recentOrder{maphash.Bytes(o.seed, fanNamedIn(r)), string(storedText(r, `"order_id":"`))}
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(o.entries) < recentOrdersKept {
		o.entries = append(o.entries, entry)
		return
	}
	o.entries[o.oldest], o.oldest = entry, (o.oldest+1)%recentOrdersKept
}

func (o *recentOrders) of(fanID string) (orderIDs []string) {
	fan := maphash.String(o.seed, fanID)
	o.mu.RLock()
	defer o.mu.RUnlock()
	for i := range o.entries {
		if o.entries[i].fan == fan {
			orderIDs = append(orderIDs, o.entries[i].orderID)
		}
	}
	return orderIDs
}

// OrdersWithTickets names the orders in which a fan may hold a ticket or have an offer of one. It makes
// a query only if MayHaveOrders. An empty showID stands for every show that is not long past.
func (l *Live) OrdersWithTickets(ctx context.Context, fanIDs []string, showID string) ([]string, error) {
	if !l.MayHaveOrders(ctx, fanIDs, showID) {
		return nil, nil
	}
	orderIDs, err := l.views.OrdersWithTickets(ctx, fanIDs, showID)
	for _, fanID := range fanIDs {
		for _, id := range l.recent.of(fanID) {
			if showID == "" || show.Of(id) == showID {
				orderIDs = append(orderIDs, id)
			}
		}
	}
	slices.Sort(orderIDs)
	return slices.Compact(orderIDs), err
}

// AwaitInvolved is MayHaveOrders for a show that must exist. Before it says no it waits a second, since an
// offer on another node comes through the feed.
func (l *Live) AwaitInvolved(ctx context.Context, fanIDs []string, showID string) bool {
	listed, err := l.shows.find(showID, readTimeout)
	unknown := listed == nil && err == nil
	for tries := 0; unknown && l.shows.get(showID) == nil || !l.MayHaveOrders(ctx, fanIDs, showID); tries++ {
		if tries == 40 || wait.For(ctx, 25*time.Millisecond) != nil {
			return false
		}
	}
	return true
}

// MayHaveOrders is false only for a fan who has never had an order, a place on a waitlist or the offer of a ticket, in
// one show or, with an empty showID, in any. For a show with a waiting room, all its fans share one read of the stream.
func (l *Live) MayHaveOrders(ctx context.Context, fanIDs []string, showID string) bool {
	listed, err := l.shows.find(showID, readTimeout)
	if listed == nil && err == nil && showID != "" {
		return false
	}
	if listed != nil && len(listed.PhasesWithRooms()) > 0 && !l.buyers.lacks(fanIDs, "") {
		l.buyers.follow(ctx, showID)
	}
	return !l.buyers.lacks(fanIDs, showID)
}
