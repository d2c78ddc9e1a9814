package e2e

import (
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func TestSupportFindsAHolderAndBothFansStories(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, ann, bob := site.CreateShow(nil), site.Fan(), site.Fan()
	order := ann.Buy(id, "C-1-1", "C-1-2")
	passTicket(ann, bob, order.Tickets[0].ID)
	site.Admin.Post("/admin/orders/"+order.ID+"/move", M{"from": []string{"C-1-1"}, "to": []string{"C-2-1"}, "reason": "a pillar"}).Want(200)
	offerTo(ann, order.Tickets[1].ID, bob.Email).Want(201)
	held := ticketsHeldBy(bob)[0]
	site.Admin.Scan(id, held.Code, "North").Want(200)
	site.CatchUp()
	search := func(query string) (c *staffapi.Case, story string) {
		c = nodetest.As[staffapi.Found](site.Admin.Post("/admin/search", M{"query": query}).Want(200)).Case
		for _, line := range c.Lines {
			story += line.Text + "\n"
		}
		return c, story
	}

	buyer, story := search(held.Code)
	expect.Equal(t, "whom the code leads to", []any{buyer.FanID, buyer.HolderID, buyer.Lagging, len(buyer.Orders[0].Transfers)}, []any{ann.FanID, bob.FanID, false, 2})
	wantText(t, story, "was offered by this fan to fan "+bob.FanID, "was accepted by fan "+bob.FanID)
	wantText(t, buyer.Orders[0].Verdict, "valid tickets for seat 2", "have offered seat 2", "have transferred seat 1 (C, row 2)")

	holder, story := search(bob.Email)
	expect.Equal(t, "the holder's orders, bought and received", []int{len(holder.Orders), len(holder.Received)}, []int{0, 1})
	wantText(t, holder.Received[0].Verdict, "valid tickets for seat 1 (C, row 2)", "have been offered seat 2")
	wantText(t, story, "was accepted by this fan", "Was moved to", "North")
	expect.Equal(t, "the holder's story tells of money", strings.Contains(story, "€"), false)
}

func TestErasureDeclinesAFansOffersAndLeavesNoTypedAddress(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	site := nodetest.Start(t, c)
	id, fans := site.CreateShow(nil), site.Fans(3)
	ann, bob, cy := fans[0], fans[1], fans[2]
	tickets := ann.Buy(id, "C-1-1", "C-1-2", "C-1-3").Tickets
	kept := passTicket(ann, bob, tickets[0].ID)
	offerTo(ann, tickets[1].ID, bob.Email).Want(201)
	toCy := transferPath(offerTo(ann, tickets[2].ID, cy.Email))
	site.CatchUp()

	nodetest.MustRun(t, c, "fans", "erase", bob.Email, "--reason", "asked")
	toBob := transfersOf(ann).Outgoing[1]
	expect.Equal(t, "the offer to the erased fan", []any{toBob.State, toBob.Email}, []any{show.TurnedDown, ""})
	expect.Equal(t, "their ticket at the door", string(site.Admin.Scan(id, kept.Code, "North").Scanned().Result), "admitted")

	site.Admin.With("X-Reason", "asked").Delete("/admin/fans/" + ann.FanID).Want(200)
	expect.Equal(t, "the erased sender's address", transfersOf(cy).Incoming[0].Email, "")
	cy.Post(toCy+"/accept", nil).Want(200)
	db, err := pgx.Connect(t.Context(), c.DatabaseURL)
	expect.OK(t, err)
	var typed int
	expect.OK(t, db.QueryRow(t.Context(), `SELECT count(*) FROM personal.recipients`).Scan(&typed))
	expect.OK(t, db.Close(t.Context()))
	expect.Equal(t, "typed addresses", typed, 0)
}
