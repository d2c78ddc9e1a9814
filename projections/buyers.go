package projections

import (
	"bytes"
	"context"
	"errors"
	"hash/maphash"
	"log/slog"
	"math/bits"
	"slices"
	"sync/atomic"

	"onsale/commands/wait"
	"onsale/domain"
	"onsale/readmodels"
)

// The filter takes 8 MiB. With a million pairs of a fan and a show, it gives a false positive
// for one fan in 200,000; with three million, for one in 200.
const (
	buyerBits   = 1 << 26
	bitsPerPair = 8
)

// buyers is a Bloom filter of the fans who have ever had an order, a place on a waitlist or the offer
// of a ticket, by show and in all. A fan who is not in it has none, so asking for them takes no query.
type buyers struct {
	seed   maphash.Seed
	words  []atomic.Uint64
	loaded atomic.Bool // until this is set, any fan may have orders
}

func newBuyers() *buyers {
	return &buyers{seed: maphash.MakeSeed(), words: make([]atomic.Uint64, buyerBits/64)}
}

// eachBit visits a pair's bits until visit returns false. It reports whether visit returned true
// for all of them.
func (b *buyers) eachBit(fanID, showID string, visit func(word *atomic.Uint64, bit uint64) bool) bool {
	hash := maphash.Comparable(b.seed, [2]string{fanID, showID})
	step := bits.RotateLeft64(hash, 32) | 1
	for range bitsPerPair {
		if !visit(&b.words[hash%buyerBits/64], 1<<(hash%64)) {
			return false
		}
		hash += step
	}
	return true
}

func (b *buyers) add(fanID, showID string) {
	for _, of := range [...]string{showID, ""} {
		b.eachBit(fanID, of, func(word *atomic.Uint64, bit uint64) bool { word.Or(bit); return true })
	}
}

func (b *buyers) mayHave(fanID, showID string) bool {
	return !b.loaded.Load() || b.eachBit(fanID, showID, func(word *atomic.Uint64, bit uint64) bool { return word.Load()&bit != 0 })
}

// see adds the fan that a show's event names, if any.
func (b *buyers) see(r *domain.Record) {
	if showID, ok := domain.ShowStreams.ShowID(r.Stream); ok {
		if fanID := fanNamedIn(r); len(fanID) > 0 {
			b.add(string(fanID), showID)
		}
	}
}

// fanNamedIn returns the fan whom an event is for, if any.
func fanNamedIn(r *domain.Record) []byte {
	if slices.Contains(offerTypes, r.Type) {
		return storedText(r, `"to_fan_id":"`)
	}
	return storedText(r, `"fan_id":"`)
}

// storedText cuts an id out of the stored JSON, since decoding every hold again would slow a rush,
// and the event's type may be unknown.
func storedText(r *domain.Record, opening string) []byte {
	_, rest, _ := bytes.Cut(r.Data, []byte(opening))
	text, _, _ := bytes.Cut(rest, []byte(`"`))
	return text
}

// load adds the fans from before the views' checkpoint. The feed brings the rest.
func (b *buyers) load(ctx context.Context, log Log, views readmodels.Views) {
	for ; ctx.Err() == nil; _ = wait.For(ctx, faultPause) {
		err := b.read(ctx, log, views)
		if err == nil {
			b.loaded.Store(true)
			return
		}
		if ctx.Err() == nil && !errors.Is(err, errRebuildDue) {
			slog.WarnContext(ctx, "listing a fan's orders takes a query until the buyers can be read", "error", err)
		}
	}
}

var errRebuildDue = errors.New("the views have yet to be rebuilt")

func (b *buyers) read(ctx context.Context, log Log, views readmodels.Views) error {
	due, err := views.RebuildDue(ctx)
	if err != nil {
		return err
	}
	if due {
		return errRebuildDue
	}
	stopped, err := views.Stopped(ctx)
	if err != nil {
		return err
	}
	for _, s := range stopped { // the views lack a stopped show's later fans, so read them from the log
		err := log.Read(ctx, domain.ShowStreams.Stream(s.ShowID), s.Version, func(r domain.Record) error { b.see(&r); return nil })
		if err != nil {
			if _, away := log.End(ctx); away != nil { // if the log is reachable, the stream is broken here for every reader
				return err
			}
		}
	}
	return views.EachBuyer(ctx, b.add)
}
