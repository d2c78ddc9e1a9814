package node

import (
	"context"
	"time"

	"onsale/adapters/stadium"
	"onsale/domain"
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
	}, stadium.Plan(), show.Selection{})
}

// OpenDemo creates the demo's show, unless an earlier run did.
func (n *Node) OpenDemo(ctx context.Context) error {
	draft, err := Stadium(DemoShow, n.Sales.Now())
	if err != nil {
		return err
	}
	if _, err = n.Sales.Create(ctx, domain.Meta{Actor: domain.System}, draft, ""); domain.CodeOf(err) == show.Exists {
		return nil
	}
	return err
}
