package browser_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"onsale/adapters/mail/mailtest"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestACodeFromALinkOutlastsSigningInAndIsInNoAddress(t *testing.T) {
	t.Parallel()
	inbox, c := mailtest.Start(t, mailtest.Options{}), nodetest.Config(t)
	c.SMTPURL, c.MailFrom = inbox.URL, "tickets@example.com"
	r := newTour(t, nodetest.Start(t, c), shortPhone, nil, presale("artist", "Fan club", "artist", -time.Hour, nil))
	r.addCodes("artist", "SECRET+7")
	r.site.CatchUp()
	r.Tab = browser.Open(t, r.site, shortPhone)
	r.Expect("status of 401")

	r.Go("/")
	r.See("Fan club presale is on until", "General sale opens")
	r.Check("catalogue with a presale")
	r.Go(r.path() + "#presale=artist&code=SECRET+7")
	r.See("Code for Fan club presale", "Open now")
	r.Wait(`location.hash === ""`)
	r.checkBothSizes("code before signing in")
	r.Press("Sign in and unlock")
	r.Use("E-mail address", "ann@example.com"+kb.Enter)
	r.Use("8-digit code", eightDigits.FindString(inbox.Wait("ann@example.com", 1).Text)+kb.Enter)
	r.survives("You have access", "Best available")
	r.Wait(`!JSON.stringify([{...localStorage}, history.state]).includes("SECRET")`)
	for _, request := range r.TakeRequests() {
		if address, _, _ := strings.Cut(request.Line, "#"); strings.Contains(address, "SECRET") {
			t.Errorf("the code was sent in %s", address)
		}
	}
}

func TestEachRefusalOfACodeHasItsOwnWords(t *testing.T) {
	t.Parallel()
	r := newTour(t, nodetest.Start(t, nodetest.Config(t)), browser.SmallPhone, nil, presale("artist", "Fan club", "artist", time.Hour, nil))
	r.addCodes("artist", "USED-CODE", "GOOD-CODE")
	r.unlock(r.site.Fan(), "artist", "USED-CODE")
	for _, status := range []int{403, 409, 422, 429} {
		r.Expect(fmt.Sprint("status of ", status))
	}

	r.Go(r.path() + "#code=USED-CODE")
	r.See("The code that you brought did not work", "already been used")
	r.checkBothSizes("used code")
	r.enterCode("WRONG-CODE")
	r.See("This presale has no such code")
	r.SeeNo("already been used")
	expect.Eventually(t, "guessing is limited", func() bool {
		return r.fan.Post("/events/"+r.show+"/presales/artist/unlock", nodetest.M{"code": "WRONG-CODE"}).Status == http.StatusTooManyRequests
	})
	r.enterCode("GOOD-CODE")
	r.See("too many codes in a short time. Try again in")
	r.site.Admin.Post("/admin/bans", nodetest.M{"fan_ids": []string{r.fan.FanID}, "reason": "a robot"}).Want(http.StatusCreated)
	r.enterCode("GOOD-CODE")
	r.See("This account cannot buy tickets here")
}

func TestAFanSwitchesBetweenPresalesAndPaysAfterTheirsHasClosed(t *testing.T) {
	t.Parallel()
	r := newTour(t, nodetest.Start(t, nodetest.Config(t)), shortPhone, nil,
		presale("artist", "Fan club", "artist", -2*time.Hour, nodetest.M{"room": room(nil)}),
		presale("cards", "Card-holders", "cards", -time.Hour, nodetest.M{"room": room(nil)}))
	r.addCodes("artist", "CLUB-CODE")
	r.addCodes("cards", "CARD-CODE")
	r.Go(r.path())
	r.enterCode(" club-code ")
	r.Press("Join the line")
	r.Pick("A-1-1")
	r.Press("Switch")
	r.enterCode("CARD-CODE")
	r.survives("Card-holders presale", "This presale has a line", "Also open to you: Fan club presale")
	r.Press("Join the line")
	r.See("No seats picked yet", "€70.00 Silver")
	r.seatIs("A-1-1", "blocked")
	r.checkBothSizes("two presales")

	r.Press("Switch")
	r.Check("choice of presales")
	r.Press("Go to Fan club presale")
	r.See("It’s your turn", "€95.00 Gold")
	r.seatIs("B-1-1", "blocked")
	r.Pick("A-1-2")
	r.Press("Hold 1 seat")
	r.See("Your basket", "Change seats")
	r.close("artist")
	r.seeSoon("Fan club presale has closed, but you can still pay")
	r.SeeNo("Change seats")
	r.survives("Your basket", "Row 1, Seat 2")
	r.Check("basket of a closed presale")
	r.payWith("Succeed")
	r.See("You’re going!")
}

func TestAShowWithNoPresalesAsksForNone(t *testing.T) {
	t.Parallel()
	h := openHall(t, browser.Phone, nil)
	h.Pick("C-1-1")
	h.Press("Hold 1 seat")
	h.See("Your basket")
	for _, request := range h.TakeRequests() {
		if strings.Contains(request.Line, "/events/") && strings.Contains(request.Line, "presale") {
			t.Errorf("the page asked for %s", request.Line)
		}
	}
}

func TestAnOfferFromStaffCanBePaidBeforeTheOnSaleWithNoPass(t *testing.T) {
	t.Parallel()
	r := newTour(t, nodetest.Start(t, nodetest.Config(t)), shortPhone, nodetest.M{"room": room(nil), "time_zone": "Asia/Tokyo"},
		presale("artist", "Fan club", "artist", time.Hour, nil))
	offer := nodetest.As[struct {
		Link      string
		HeldUntil time.Time `json:"held_until"`
	}](r.site.Admin.Post("/admin/events/"+r.show+"/offers", nodetest.M{
		"email": "guest@example.com", "seat_ids": []string{"A-1-1", "A-1-2"}, "seconds": 2 * 86400, "reason": "a friend of the band",
	}).Want(http.StatusCreated))
	inTokyo := offer.HeldUntil.UTC().Add(9*time.Hour).Format("15:04") + " local time"
	r = r.visitor(t, shortPhone, r.fanWith("guest@example.com"))
	r.site.CatchUp()

	r.Go("/tickets")
	r.See("The box office is holding seats for you", inTokyo)
	r.Go(offer.Link[strings.Index(offer.Link, "/shows/"):])
	r.See("The box office is holding seats for you", inTokyo, "Row 1, Seat 2", "Turn the offer down")
	r.SeeNo("opens in")
	r.checkBothSizes("offer from staff")
	r.payWith("Succeed")
	r.See("You’re going!", "2 tickets · €190.00 paid")
}

func TestAFanWhoIsLockedOutIsToldSoAndNoSecondTapActs(t *testing.T) {
	t.Parallel()
	r := newTour(t, nodetest.Start(t, nodetest.Config(t)), shortPhone, nil, presale("artist", "Fan club", "artist", -time.Hour, nil))
	r.addCodes("artist", "CLUB-CODE")
	r.Expect("403")
	r.OnEveryPage(thumbScript)
	r.Go(r.path())
	r.Use("Code", "CLUB-CODE")
	r.doubleTap(t, "Unlock", "Best available")
	r.seatIs("A-1-1", "available")
	r.operate("/presales/artist/codes/revoke", nodetest.M{"codes": []string{"CLUB-CODE"}, "lock_out": true}, http.StatusOK)
	r.seeSoon("Fan club presale is no longer open to you", "Code for Fan club presale")
}
