package bench

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"onsale/adapters/web"
	"onsale/adapters/web/fanapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func BenchmarkProofs(b *testing.B) {
	fmt.Println("\nJoins and holds over HTTP, with proofs and without, in slices that take turns")
	var plain, proved, ratios []float64
	for range 9 {
		site := nodetest.Start(b, nodetest.Config(b))
		took := compareJoins(b, site)
		site.Stop()
		plain, proved = append(plain, comparedHolds/took[0].Seconds()), append(proved, comparedHolds/took[1].Seconds())
		ratios = append(ratios, took[0].Seconds()/took[1].Seconds())
	}
	figure("joins without a proof", middle(plain), "a second")
	figure("  each with its proof", middle(proved), "a second")
	atLeast("  to without", middle(ratios), 0.95, "times")

	// A hold never asks for a signature. What it could suffer from is others' asking, so here they ask more often than a batch ends.
	body := holdChoices[0].body
	unsigned, signed, ratio := againstPlain(b, body, func(site *nodetest.Site) holding {
		id := stadiumAt(b, site)
		return holding{"/events/" + id + "/holds", site.Fans(comparedHolds), func(i int) string {
			if i%50 == 0 {
				if _, err := site.Node.Prover.OfShow(b.Context(), id); err != nil {
					b.Error(err)
				}
			}
			return body(i)
		}}
	})
	figure("holds while nothing is signed", unsigned, "a second")
	figure("  while the show's checkpoint is asked for every 50 holds", signed, "a second")
	atLeast("  to without", ratio, 0.95, "times")
}

// compareJoins serves a node's joins on two routes of its own, since the real one always gives a proof. They have the real
// guard, writer and answer, and differ only in the proof.
func compareJoins(b *testing.B, site *nodetest.Site) [2]time.Duration {
	n := site.Node
	server, err := web.NewServer(web.Config{Guard: web.NewGuard(web.GuardConfig{Signer: n.Signer})})
	expect.OK(b, err)
	var ways [2]holding
	for way, name := range []string{"plain", "proved"} {
		id := site.CreateShow(nodetest.M{"room": nodetest.M{}, "onsale_at": time.Now().Add(time.Hour)})
		site.Fan().MustJoin(id)
		ways[way] = holding{"/" + name, withTokens(site, comparedHolds), func(int) string { return "" }}
		web.Route(server, "POST /"+name, web.Fans, huma.Operation{OperationID: name, DefaultStatus: http.StatusCreated},
			func(ctx context.Context, c web.Caller, _ *struct{}) (*web.Body[fanapi.Place], error) {
				place, err := n.Rooms.Join(ctx, id, uuid.MustParse(c.Fan.ID), func(bool) error { return nil })
				answer := fanapi.Place{Ticket: n.Signer.LineTicket(id, c.Fan.ID, place.Number), Number: place.Number}
				if err == nil && name == "proved" {
					answer.Proof, err = n.Prover.OfPlace(ctx, id, place.Number)
				}
				return web.Reply(answer), err
			})
	}
	listening := httptest.NewServer(server.Handler())
	defer listening.Close()
	twin := *site
	twin.URL = listening.URL
	return inSlices(b, &twin, ways)
}
