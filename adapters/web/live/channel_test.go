package live_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func TestSnapshotAndDeltasMakeTheMapWheneverAWatcherJoins(t *testing.T) {
	v, random := newVenue(t, 20, "1"), rand.New(rand.NewPCG(1, 0))
	var clients []*client
	for n := range 250 { // past the crowds in which newcomers get what was last pushed, changes gather and summaries are spread
		clients = append(clients, v.watch(fmt.Sprint(n), "A", "B", "A"))
		first := 1 + random.IntN(37)
		v.move(show.Status(random.IntN(4)), first, first+3)
		if n%10 == 0 {
			v.seconds.Add(1)
			clients[random.IntN(len(clients))].catchUp("A", "B")
		}
	}
	v.move(show.Sold, 0, 1) // never seen before, so nobody matches the map by chance
	for _, c := range clients {
		c.catchUp("A", "B")
		for _, section := range []string{"A", "B"} {
			for len(c.available) < 2 || c.available[section] != strings.Count(v.letters(section), "a") {
				c.next("summary")
			}
		}
	}
}

func TestLapsedHoldIsPushedWithNoEvent(t *testing.T) {
	v := newVenue(t, 3, "1")
	v.move(show.Held, 1, 2)
	v.move(show.Paying, 2, 3)
	c := v.watch("fan", "A")
	expect.Equal(t, "snapshot", string(c.next("snapshot").Seats), `"bhh"`)
	v.seconds.Add(1)
	expect.Equal(t, "delta", string(c.next("delta").Seats), `{"A-1-1":"available"}`)
}

func TestNewSectionsReplaceTheOldOnes(t *testing.T) {
	v := newVenue(t, 3, "1")
	c := v.watch("fan", "A")
	c.catchUp("A")
	c.ask("", "B")
	expect.Equal(t, "snapshot", c.next("snapshot").Section, "B")
	v.move(show.Sold, 2, 4)
	expect.Equal(t, "delta", string(c.next("delta").Seats), `{"B-1-3":"sold"}`)
	c.ask("", "A")
	expect.Equal(t, "snapshot", string(c.next("snapshot").Seats), `"bas"`)
}

func TestSummaryHasEverySectionFirstAndThenOnlyChanges(t *testing.T) {
	v := newVenue(t, 3, "1")
	v.move(show.Sold, 3, 6)
	c := v.watch("fan")
	expect.Equal(t, "first summary", fmt.Sprint(c.next("summary").Available), "map[A:2 B:0]")
	v.move(show.Available, 3, 4)
	expect.Equal(t, "second summary", fmt.Sprint(c.next("summary").Available), "map[B:1]")
}
