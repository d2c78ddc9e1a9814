package browser_test

import (
	"net/http"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// Each day begins when the operator moves its times to now. No page that is open then is reloaded.
func TestTheThreeDayOnSaleWithTimeCompressed(t *testing.T) {
	t.Parallel()
	type M = nodetest.M
	const day = 24 * time.Hour
	c := nodetest.Config(t)
	site := nodetest.Start(t, c)
	ann := newTour(t, site, shortPhone, M{"room": room(nil)},
		presale("artist", "Artist presale", "artist", day, M{"room": room(nil), "max_per_fan": 2}),
		presale("cards", "Card-holders", "cards", 2*day, nil))
	ann.addCodes("artist", "TOUR-ANN")
	ann.operate("/presales/cards/invitations", M{"emails": []string{"ben@example.com"}}, http.StatusCreated)
	ben, cleo := ann.visitor(t, browser.Desktop, ann.fanWith("ben@example.com")), ann.visitor(t, shortPhone, site.Fan())

	// Tuesday. Ann follows the artist's link and joins its line. Cleo has no code, and joins Friday's.
	cleo.Go(cleo.path())
	cleo.See("Artist presale Coming", "Card-holders presale Coming", "General sale", "local time")
	cleo.Check("presales")
	cleo.Press("Go to the general sale")
	cleo.Press("Join the line")
	cleo.See("General sale opens in", "1 fan joined")
	ann.Go(ann.path() + "#presale=artist&code=tour-ann")
	ann.See("Artist presale opens in", "This presale has a line", "You have access")
	ann.Check("presale line")
	ann.Press("Join the line")
	ann.See("1 fan joined", "Details of the draw")

	// Wednesday.
	ann.open("artist")
	ann.seeSoon("Pick up to 2 seats", "It’s your turn")
	ann.seatIs("C-1-1", "blocked")
	ann.SeeNo("Bronze")
	ann.Pick("A-1-1", "A-1-2")
	ann.Check("presale map")
	ann.Press("Hold 2 seats · €190.00")
	ann.payWith("Succeed")
	ann.See("You’re going!")
	expect.Equal(t, "the presale of Ann's order", ann.order().Presale, "artist")
	ann.Press("Buy more seats")
	ann.See("the most that one fan may have in this presale")

	// Thursday. Ben is invited, and buys all of the card-holders' seats.
	ben.Go(ben.path())
	ben.See("Card-holders presale opens in", "You have access, and need no code")
	ann.close("artist")
	ann.open("cards")
	ann.seeSoon("Artist presale has closed", "Card-holders presale Open now", "Needs a code")
	ann.Check("presale closed")
	ben.seeSoon("Best available")
	ben.seatIs("A-1-3", "blocked")
	ben.Check("presale map")
	ben.Press("Best available")
	ben.Press("Find and hold seats")
	ben.See("Your basket", "Section B · Silver")
	ben.payWith("Succeed")
	ben.Press("Buy more seats")
	ben.seeSoon("This presale is sold out", "General sale opens")
	ben.SeeNo("aitlist")
	ben.Check("presale sold out")

	// Friday. The artist's unsold seats are released. Ann's pass of Wednesday opens nothing.
	ann.correct(M{"onsale_at": time.Now(), "allocations": M{
		"artist": M{"sections": []string{"A"}, "release_at": time.Now()}, "cards": M{"sections": []string{"B"}},
	}})
	cleo.Type(" ") // she is at her phone when she is called
	cleo.seeSoon("It’s your turn", "€95.00 Gold")
	cleo.SeeSeat("A-1-1", "sold")
	cleo.seatIs("A-1-3", "available")
	cleo.Pick("A-1-3", "C-1-1")
	cleo.Check("general sale")
	cleo.Press("Hold 2 seats · €135.00")
	cleo.payWith("Succeed")
	cleo.See("You’re going!")
	ben.seeSoon("Card-holders presale is sold out", "This show has a line")
	ann.seeSoon("This show has a line", "You join at the back")

	nodetest.CheckBooks(t, c.StoreConfig)
}
