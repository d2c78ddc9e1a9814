package commands_test

import (
	"context"
	"testing"
	"time"

	"onsale/commands"
	"onsale/commands/internal/storetest"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func TestOneShowsWaitlistKeepsNoOtherWaiting(t *testing.T) {
	s := newShop(t)
	ask := func(ctx context.Context, id string) (show.Waiting, error) {
		return commands.AskWaitlist(ctx, s.Sales, storetest.ByTest, id, show.ReadWaiting{FanID: "a"})
	}
	busy := storetest.Occupy(s.Store, s.Writers, show.ReadListing{})
	var rush []*storetest.Pending[show.Waiting]
	for range 2 * commands.WaitlistInWriter {
		rush = append(rush, storetest.Start(func() (show.Waiting, error) { return ask(t.Context(), storetest.ShowID) }))
	}
	storetest.AwaitQueue(t, s.Writers, commands.WaitlistInWriter)

	patience, cancel := context.WithTimeout(t.Context(), 10*time.Second)
	defer cancel()
	_, err := ask(patience, "other")
	expect.Equal(t, "the other show's answer", domain.CodeOf(err), domain.NotFound)
	busy.Open(nil)
	for _, p := range rush {
		expect.Equal(t, "an answer in the rush", domain.CodeOf(p.Wait()), domain.NotFound)
	}
}
