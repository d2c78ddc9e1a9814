package browser_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"onsale/adapters/drand/drandtest"
	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

// auditSaved presses a button that saves a proof, and gives that file to the audit.
func (h hall) auditSaved(t *testing.T, c node.Config, label, want string) {
	t.Helper()
	h.Wait(`(window.saved = undefined, URL.createObjectURL = (blob) => (blob.text().then((text) => (window.saved = text)), "#"), HTMLAnchorElement.prototype.click = () => {}, true)`)
	h.Press(label)
	h.Wait(`window.saved !== undefined`)
	path := filepath.Join(t.TempDir(), "proof")
	expect.OK(t, os.WriteFile(path, []byte(browser.Eval[string](h.Tab, `window.saved`)), 0o600))
	if report := nodetest.MustRun(t, c, "audit", "--proof", path); !strings.Contains(report, want) {
		t.Errorf("the report lacks %q:\n%s", want, report)
	}
}

func TestAFanChecksTheirPlaceWithoutWebCryptoFromJoiningUntilAfterTheirPassIsSpent(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	beacon := nodetest.WithBeacon(t, &c)
	h := hallAt(t, nodetest.Start(t, c), browser.Phone, nodetest.M{"onsale_at": beacon.At(-time.Hour), "room": room(nodetest.M{"beacon": true})})
	for _, fan := range h.site.Fans(6) {
		fan.MustJoin(h.show)
	}
	h.operate("/room/pause", nil, http.StatusOK)
	h.Go("/shows/" + h.show)
	h.Press("Join the line")
	h.See("7 fans joined")
	for _, r := range h.TakeRequests() {
		if strings.Contains(r.Line, "/proof/") || strings.Contains(r.Line, "ed25519") {
			t.Errorf("%s is loaded before it is asked for", r.Line)
		}
	}
	h.Press("Check my place")
	h.See("found nothing wrong", "You joined as number 7", "The draw has not happened yet")

	beacon.SetClock(-time.Hour, h.site)
	h.See("The draw is waiting for a public random number")
	h.Check("waiting for the beacon")
	beacon.SetClock(0, h.site)
	h.See("Your browser has checked the draw")
	place := "it gives you place " + strconv.Itoa(*h.fan.MustJoin(h.show).Position) + "."

	h.OnEveryPage(`delete Crypto.prototype.subtle`)
	h.Reload()
	h.Press("Check my place")
	// This device's clock is years after the round, so it cannot vouch for the size.
	h.See("found nothing wrong", "had already sealed when you joined", place, "did not see the number of people", drandtest.Published[1])
	h.checkBothSizes("check my place")
	h.auditSaved(t, c, "Save the proof", "and 1 place as told")

	h.changeRoom(nodetest.M{"claim_seconds": 120})
	h.operate("/room/resume", nil, http.StatusOK)
	inside := h.fan.Enter(h.show)
	h.fan.Delete("/events/" + h.show + "/queue").Want(http.StatusNoContent)
	h.Wait(`(Object.keys(localStorage).filter((key) => key.startsWith("line ")).forEach((key) => localStorage.removeItem(key)), true)`)
	h.Reload()
	h.See("Join the line again")
	h.Press("Check my place")
	h.See("found nothing wrong", "had already sealed when you joined", place)
	expect.Equal(t, "places after the check", h.site.LineStatus(h.show).Joined, 7)

	order := inside.Buy(h.show, "C-1-1")
	h.Go("/tickets?order=" + order.ID)
	h.auditSaved(t, c, "Save the order’s proof", "1 signed checkpoint")
}

func TestTheCheckSaysWhatItCouldNotSeeAndFindsASecondHistoryAndAForgedProof(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	beacon := nodetest.WithBeacon(t, &c)
	beacon.Answer(1, "")
	h := hallAt(t, nodetest.Start(t, c), browser.Phone, nodetest.M{"onsale_at": beacon.At(-3 * time.Hour), "room": room(nodetest.M{"beacon": true})})
	h.operate("/room/pause", nil, http.StatusOK)
	h.OnEveryPage(`{ const [real, by] = [Date.now, Date.now() - ` + strconv.FormatInt(beacon.At(-time.Hour).UnixMilli(), 10) + `]; Date.now = () => real() - by; }`)
	h.Go("/shows/" + h.show)
	h.Press("Join the line")
	h.See("You come after them")
	h.Press("Check my place")
	h.See("the number of people in the draw was fixed before")
	beacon.SetClock(time.Minute, h.site)
	h.See("Place 1")
	h.Press("Check my place")
	h.See("found nothing wrong", "did not arrive in time", "your number is your place: 1")

	other := h.secondDevice(t, browser.Desktop)
	other.Press("Check my place")
	other.See("found nothing wrong", "did not see the seal before the draw")

	holding := func(proof string) {
		h.Wait(`(localStorage[Object.keys(localStorage).find((key) => key.startsWith("proofs "))] = JSON.stringify([{proof: %s, number: 1, device_time: 0}]), true)`, proof)
		h.Reload()
		h.Press("Check my place")
	}
	elsewhere, err := h.site.Node.Prover.Notary.SignAll([]readmodels.Checkpoint{{
		Stream: "line-" + h.show, Head: domain.Head{Version: 2}, Line: line.Statement{At: beacon.At(-time.Hour), Commitment: line.Seed{9}.Commitment(), Joined: 1},
	}})
	expect.OK(t, err)
	holding(elsewhere)
	h.See("Something does not add up", "contradict each other", "did not use the random number", "Place 1")
	h.Check("a second history")
	holding(strings.Replace(elsewhere, "joined 1", "joined 2", 1))
	h.See("Something does not add up", "does not carry this shop’s digital signature")
}

func TestTheCheckStaysOpenThroughTheCallAndIsOfferedWithAPassAtNoCostToTheMap(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	beacon := nodetest.WithBeacon(t, &c)
	h := hallAt(t, nodetest.Start(t, c), browser.SmallPhone, nodetest.M{"onsale_at": beacon.At(-time.Hour), "room": room(nodetest.M{"beacon": true, "claim_seconds": 8})})
	h.operate("/room/pause", nil, http.StatusOK)
	h.Go("/shows/" + h.show)
	h.Press("Join the line")
	h.See("1 fan joined")
	beacon.SetClock(-time.Hour, h.site)
	h.See("The draw is waiting")
	beacon.SetClock(0, h.site)
	h.See("Place 1")
	h.Press("Check my place")
	h.See("had already sealed when you joined")

	h.operate("/room/resume", nil, http.StatusOK)
	h.See("Best available", "had already sealed when you joined")
	h.Wait(`probe.map() && scrollY === 0`)
	h.Check("the map above an open check")
	const mapHeight = `document.getElementById("plan").offsetHeight`
	h.Become(browser.Phone)
	with := browser.Eval[int](h.Tab, mapHeight)
	h.Wait(`document.querySelector(".check-places").hidden = true`)
	expect.Equal(t, "the map's height without the check", browser.Eval[int](h.Tab, mapHeight), with)

	h.Reload()
	h.Press("Check my place")
	h.See("it gives you place 1.")
	h.Check("a check below the map")
	h.auditSaved(t, c, "Save the proof", "1 place as told")
	h.Wait(`((proofs) => new Set(proofs).size === proofs.length)(JSON.parse(saved).proofs.map(({proof}) => proof))`)

	h.Go("/shows/" + h.show + "?seats=C-1-1")
	h.Press("Hold 1 seat")
	h.See("Pay €95.00")
	h.Press("Check my place")
	h.See("it gives you place 1.")
	h.Check("a check in the basket")

	h.Press("Release seats")
	h.Press("Yes, release them")
	h.See("Best available")
	h.operate("/room/pause", nil, http.StatusOK)
	h.Press("Give up my turn")
	h.Press("Yes, give it up")
	h.Press("Join the line again")
	h.See("Place 2")
	h.SeeNo("it gives you place 1.")
	h.Press("Check my place")
	h.See("found nothing wrong", "This place was not in the draw")
	h.SeeNo("had already sealed when you joined")
}

func TestAnOperatorSetsTheBeaconInTheConsole(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	c.BeaconURL = drandtest.Start(t).URL
	site := nodetest.Start(t, c)
	id := site.CreateShow(nodetest.M{"room": nodetest.M{}})
	d := openDesk(t, site, browser.Desktop, domain.Operator, "settings/"+id)
	for _, want := range []bool{true, false} {
		d.Press("Shuffle with the public beacon")
		d.Press("Review changes…")
		d.confirm("as announced", "The show is corrected.")
		expect.Eventually(t, "the show has the setting", func() bool { return nodetest.As[web.Show](site.Public.Get("/events/"+id)).Room.Beacon == want })
	}
}
