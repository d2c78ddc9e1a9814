package domain

import (
	"cmp"
	"runtime"
	"sync"
)

// replayBytes is how much of a stream is decoded at a time.
const replayBytes = 256 << 10

// Replay calls each, in order, for every record that read yields. Decoding is most of
// what loading a stream costs, so it is done ahead and on all cores. A record that cannot
// be decoded comes with the reason, and with no Event.
func (c Codec) Replay(read func(yield func(Record) error) error, each func(f Fact, invalid error) error) error {
	var facts []Fact
	size := 0
	flush := func() error {
		invalid := c.decodeAll(facts)
		for i, f := range facts {
			if err := each(f, invalid[i]); err != nil {
				return err
			}
		}
		facts, size = facts[:0], 0
		return nil
	}
	err := read(func(r Record) error {
		if facts, size = append(facts, Fact{Record: r}), size+r.Size(); size < replayBytes {
			return nil
		}
		return flush()
	})
	if err != nil {
		return err
	}
	return flush()
}

func (c Codec) decodeAll(facts []Fact) (invalid []error) {
	invalid = make([]error, len(facts))
	var workers sync.WaitGroup
	share := cmp.Or(len(facts)/(4*runtime.GOMAXPROCS(0)), 1)
	for from := 0; from < len(facts); from += share {
		workers.Go(func() {
			for i := from; i < min(from+share, len(facts)); i++ {
				facts[i], invalid[i] = c.Decode(facts[i].Record)
			}
		})
	}
	workers.Wait()
	return invalid
}
