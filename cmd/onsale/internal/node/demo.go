package node

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"strings"
	"time"

	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/rehearsal/stadium"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/shop"
	"onsale/domain/show"
)

// DemoShow is the id of the demo's show.
const DemoShow = "demo"

// Stadium describes a show in the generated stadium that went on sale at now.
func Stadium(id string, now time.Time) (show.Draft, error) {
	return show.NewDraft(id, show.Changes{
		Name: new("The Stadium Tour"), Venue: new("Demo Stadium"), Currency: new("EUR"), TimeZone: new("Europe/Helsinki"),
		OnsaleAt: new(now.Truncate(time.Minute)), StartsAt: new(now.AddDate(0, 6, 0).Truncate(24 * time.Hour).Add(17 * time.Hour)),
		Prices: stadium.Prices(), Stage: &stadium.Stage,
	}, stadium.Plan(), seating.Selection{})
}

// CheckFitForDemo refuses a store that is in use, unless the demo began it. The demo
// shows any fan's sign-in code to whoever asks, and its show can never be deleted.
func (s *Store) CheckFitForDemo(ctx context.Context) error {
	streams, err := s.Log.Streams(ctx)
	if err != nil || len(streams) == 0 {
		return err
	}
	var first domain.Meta
	found := errors.New("found")
	err = s.Log.Read(ctx, domain.ShowStreams.Stream(DemoShow), 0, func(r domain.Record) (err error) {
		first, err = r.DecodeMeta()
		return cmp.Or(err, found)
	})
	switch {
	case err != nil && !errors.Is(err, found):
		return err
	case first.Actor != domain.System:
		return errors.New("this store holds real shows, and the demo lets anyone sign in as any fan; unset ONSALE_DATABASE_URL and ONSALE_DATA, or name an empty store")
	}
	return nil
}

var demoTariff = show.Tariff{
	TicketTypes: []show.TicketType{{ID: "child", Name: "Child, under 14", Prices: map[string]int64{"Lower": 5650, "Club": 4250, "Upper": 2650}}},
	Fee:         show.Fee{Amount: 250},
	Tax:         show.Tax{Name: "VAT", Percent: 14, Included: true},
	Seller:      show.Seller{Name: demoVenue + " (a fictional seller)", Address: "1 Example Street\n00000 Nowhere", TaxID: "XX00000000"},
}

// OpenDemo creates the demo's seller and show, unless an earlier run did. The line is slow
// enough to be seen moving, and quick enough not to be a wait.
func (n *Node) OpenDemo(ctx context.Context) error {
	draft, err := Stadium(DemoShow, n.Sales.Now())
	if err != nil {
		return err
	}
	draft.Settings = draft.Settings.With(show.Changes{Room: &show.RoomChanges{RatePerSecond: new(5.0), ClaimSeconds: new(60)}})
	draft.Settings.Venue, draft.Tariff = demoVenue, demoTariff
	draft.Presentation = show.Presentation{Description: demoDescription, DoorsAt: draft.Settings.StartsAt.Add(-90 * time.Minute)}
	if draft.Presentation.Picture, err = n.addPicture(ctx, shop.ShowPicture, demoPicture); err != nil {
		return err
	}
	if err := n.setDemoSeller(ctx); err != nil {
		return err
	}
	for category := range draft.Settings.Prices { // so that what fans pay stays a round sum
		draft.Settings.Prices[category] -= demoTariff.Fee.Amount
	}
	if _, err = n.Sales.Create(ctx, domain.Meta{Actor: domain.System}, draft, ""); domain.CodeOf(err) == show.Exists {
		return nil
	}
	return err
}

// InviteCrowd has simulated fans queue and buy at the demo until the node closes.
func (n *Node) InviteCrowd() {
	const waiting, spareSeats = 25, 15_000
	n.background(func(ctx context.Context) {
		for ctx.Err() == nil {
			fans := &crowd.Crowd{
				Addr: strings.TrimPrefix(n.URL, "http://"), ShowID: DemoShow, Seed: rand.Uint64(),
				Behaviour: crowd.Behaviour{NoShow: 0.05, Watch: 1, HandPick: 0.85, Abandon: 0.03, Decline: 0.05, Think: 10 * time.Second, Poll: time.Second},
				Token:     func(fanID string) string { return n.Signer.Fan(fanID, false) },
			}
			err := fans.Start(ctx)
			if err == nil {
				err = fans.Trickle(ctx, waiting, spareSeats)
			}
			if err = errors.Join(err, fans.Close()); ctx.Err() == nil {
				slog.WarnContext(ctx, "the simulated fans have stopped, and will come back", "error", err)
			}
			select {
			case <-ctx.Done():
			case <-time.After(5 * time.Second):
			}
		}
	})
}
