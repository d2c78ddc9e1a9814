package bench

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"onsale/adapters/mail/mailtest"
	"onsale/adapters/messaging/webhook/webhooktest"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/shop"
)

// An office is a server with mail, a webhook and a few tiny shows, for the routes whose cost does not depend on a show's size.
type office struct {
	*nodetest.Site
	server *nodetest.Process
	meter  *meter
	inbox  *mailtest.Server
	fans   []*nodetest.Client
	named  int

	// The shows' paths: one with no waiting room, one with one, one that is sold out, and a presale's.
	plain, lined, soldOut, club string
}

func openOffice(b *testing.B) *office {
	c, inbox := nodetest.Config(b), mailtest.Start(b, mailtest.Options{})
	nodetest.MustRun(b, c, "webhooks", "add", webhooktest.Start(b).URL, "--types", "RefundOrdered")
	server := nodetest.Serve(b, c, "--smtp-url", inbox.URL, "--mail-from", "tickets@example.com", "--mail-rate", "1000")
	o := &office{Site: server.Site, server: server, inbox: inbox, fans: server.Fans(100)}
	o.plain = "/events/" + o.CreateShow(nil)
	o.lined = "/events/" + o.CreateShow(object{"room": object{"rate_per_second": 1000}})
	soldOut := o.CreateShow(object{"plan": nodetest.Plan(1, 2)})
	o.Fan().Buy(soldOut, "C-1-1", "C-1-2")
	o.soldOut = "/events/" + soldOut
	o.club = "/events/" + o.CreateShow(object{"onsale_at": time.Now().Add(2 * time.Hour), "presales": []object{{
		"id": "club", "opens_at": time.Now().Add(-time.Minute), "closes_at": time.Now().Add(time.Hour), "allocations": []string{"general"},
	}}}) + "/presales/club"
	o.meter = newMeter(b, c, server)
	return o
}

func (o *office) newName() string {
	o.named++
	return fmt.Sprint("name", o.named)
}

func (o *office) newAddress() string { return o.newName() + "@example.com" }

func (o *office) pageRoutes() (routes []route) {
	picture := "/pictures/" + o.Upload(shop.ShowPicture, nodetest.NoisePNG(400, 300))
	for name, path := range map[string]string{
		"page, the catalogue": "/", "page, signing in": "/sign-in", "page, tickets": "/tickets", "page, the console": "/console", "page, the door": "/door",
		"page, the API's reference": "/docs", "page, a script": "/static/console/main.js", "page, openapi.json": "/openapi.json",
		"health": "/healthz", "readiness": "/readyz", "getEventSchema": "/events.schema.json", "getLogKey": "/log-key", "getSeller": "/seller",
		"getSignInMethods": "/auth/methods", "getConsoleConfig": "/console/config", "getPicture": picture, "getSmallPicture": picture + "/small",
		"getLineStatus": o.lined + "/queue/status",
	} {
		routes = append(routes, route{name: name, pace: byFans, request: same(gzipped(get(path, "")))})
	}
	for name, path := range map[string]string{
		"getKeyHolder": "/me", "getCurrency": "/currencies/EUR", "resolveLocalTime": "/local-time?zone=Europe/Helsinki&time=2030-06-01T19:00:00",
		"previewPalette": "/palette?colour=%23204080", "readSeller": "/seller", "listWebhooks": "/webhooks", "listParkedJobs": "/jobs", "listBans": "/bans",
		"listDoorKeys": o.plain + "/door/keys", "listMessages": o.soldOut + "/messages",
		"listCodeBatches": o.club + "/codes", "listInvitations": o.club + "/invitations",
	} {
		routes = append(routes, route{name: name, pace: byStaff, request: same(staffGet("/admin" + path))})
	}
	return routes
}

var signInCode = regexp.MustCompile(`\d{4} ?\d{4}`)

// accessRoutes are the ways in: signing in, the line, the waitlist and a presale.
func (o *office) accessRoutes() []route {
	lined, queue, waitlist := strings.TrimPrefix(o.lined, "/events/"), o.lined+"/queue", o.soldOut+"/waitlist"
	// after is a request by one of some fans, each of whom has first made a POST to the same path.
	after := func(method, path string, body object, fans int) func(int) crowd.Request {
		var tokens []string
		return func(i int) crowd.Request {
			if len(tokens) < fans {
				fan := o.Fan()
				fan.Post(path, body)
				tokens = append(tokens, fan.Token)
			}
			return call(method, path, tokens[i%len(tokens)], nil)
		}
	}
	pair, club := object{"quantity": 2}, "/admin"+o.club
	code := func() string { return generateCodes(o.Site, o.club, 1)[0] }
	link := func() object { return object{"email": o.newAddress()} }
	return []route{
		{name: "sendCode", pace: writing, request: func(int) crowd.Request { return call(http.MethodPost, "/auth/codes", "", link()) }},
		{name: "signIn", pace: writing, request: func(int) crowd.Request {
			address := o.newAddress()
			o.Public.Post("/auth/codes", object{"email": address}).Want(http.StatusAccepted)
			return call(http.MethodPost, "/auth/sessions", "", object{"email": address, "code": signInCode.FindString(o.inbox.Wait(address, 1).Text)})
		}},
		{name: "signOut", pace: byFans, request: same(call(http.MethodDelete, "/auth/sessions", "", nil))},
		{name: "issueSignInLink", pace: writing, request: func(int) crowd.Request { return staffPost("/admin/fans/sign-in-links", link()) }},
		{name: "signInByLink", pace: writing, request: func(int) crowd.Request {
			_, secret, _ := strings.Cut(memberOf(o.Admin.Post("/admin/fans/sign-in-links", link()), "url"), "link=")
			return call(http.MethodPost, "/auth/sessions/link", "", object{"link": secret})
		}},
		{name: "issueFanTokens", pace: writing, request: func(int) crowd.Request {
			return staffPost("/admin/fans/tokens", object{"emails": []string{o.newAddress()}})
		}},
		{name: "getChallenge", pace: byFans, request: func(i int) crowd.Request { return get(queue+"/challenge", pick(o.fans, i).Token) }},
		{name: "joinLine", pace: writing, request: func(int) crowd.Request { return call(http.MethodPost, queue, o.Fan().Token, nil) }},
		{name: "getPlace", pace: byFans, request: after(http.MethodGet, queue, object{}, 16)},
		{name: "giveUpTurn", pace: writingOnce, request: func(int) crowd.Request { return call(http.MethodDelete, queue, o.Fan().Enter(lined).Token, nil) }},
		{name: "claimPass", pace: writingOnce, request: func(int) crowd.Request {
			fan := o.Fan().Enter(lined)
			return call(http.MethodPost, queue+"/pass", fan.Token, object{"ticket": fan.MustJoin(lined).Ticket})
		}},
		{name: "changeRoom", pace: writing, request: func(i int) crowd.Request {
			return call(http.MethodPatch, "/admin"+o.lined+"/room", nodetest.AdminKey, object{"capacity": 500 + i})
		}},
		{name: "pauseRoom", pace: writing, request: same(staffPost("/admin"+o.lined+"/room/pause", nil))},
		{name: "resumeRoom", pace: writing, request: same(staffPost("/admin"+o.lined+"/room/resume", nil))},
		{name: "closeRoom", pace: writing, request: func(int) crowd.Request {
			return staffPost("/admin/events/"+o.CreateShow(object{"room": object{}})+"/room/close", nil)
		}},
		{name: "joinWaitlist", pace: writing, request: func(int) crowd.Request { return call(http.MethodPost, waitlist, o.Fan().Token, pair) }},
		{name: "getWaitlistPlace", pace: byFans, request: after(http.MethodGet, waitlist, pair, 16)},
		{name: "leaveWaitlist", pace: writing, request: after(http.MethodDelete, waitlist, pair, 1+writing.requests)},
		{name: "addCodes", pace: writing, request: func(i int) crowd.Request { return staffPost(club+"/codes", object{"generate": 100 + i}) }},
		{name: "unlockPresale", pace: writing, request: func(int) crowd.Request {
			return call(http.MethodPost, o.club+"/unlock", o.Fan().Token, object{"code": code()})
		}},
		{name: "lookUpCode", pace: writing, request: func(int) crowd.Request { return staffPost(club+"/codes/lookup", object{"code": code()}) }},
		{name: "revokeCodes", pace: writing, request: func(int) crowd.Request { return staffPost(club+"/codes/revoke", object{"codes": []string{code()}}) }},
		{name: "inviteFans", pace: writing, request: func(int) crowd.Request {
			return staffPost(club+"/invitations", object{"emails": []string{o.newAddress()}})
		}},
		{name: "revokeInvitations", pace: writing, request: func(int) crowd.Request {
			body := object{"emails": []string{o.newAddress()}}
			o.Admin.Post(club+"/invitations", body).Want(http.StatusCreated)
			return staffPost(club+"/invitations/revoke", body)
		}},
	}
}

func (o *office) backOfficeRoutes() []route {
	plain, messages := "/admin"+o.plain, "/admin"+o.soldOut+"/messages"
	ban := func() object { return because(object{"emails": []string{o.newAddress()}}) }
	coupon := func() object { return object{"code": o.newName(), "percent_off": 10, "max_redemptions": 100} }
	message := func() object {
		return because(object{"subject": o.newName(), "text": "The doors open at six.", "to": []string{"holders"}})
	}
	sent := func() string {
		return messages + "/" + memberOf(o.Admin.Post(messages, message()).Want(http.StatusAccepted), "id")
	}
	picture := func() []byte { o.named++; return nodetest.NoisePNG(400+o.named, 300) }
	return []route{
		{name: "createShow", pace: writing, request: func(int) crowd.Request { return staffPost("/admin/events", nodetest.ShowBody(nil)) }},
		{name: "cancelShow", pace: writing, request: func(int) crowd.Request {
			return staffPost("/admin/events/"+o.CreateShow(nil)+"/cancel", because(object{}))
		}},
		{name: "previewPlan", pace: writing, request: same(staffPost("/admin/plans/preview", object{"plan": nodetest.Plan(30, 40)}))},
		{name: "previewPrices", pace: byStaff, request: func(i int) crowd.Request {
			return staffPost("/admin/prices/preview", object{"faces": []int{1000 + i}, "fee": object{"percent": 10}})
		}},
		{name: "createCoupon", pace: writing, request: func(int) crowd.Request { return staffPost(plain+"/coupons", coupon()) }},
		{name: "endCoupon", pace: writing, request: func(int) crowd.Request {
			id := memberOf(o.Admin.Post(plain+"/coupons", coupon()).Want(http.StatusCreated), "coupon_id")
			return call(http.MethodPatch, plain+"/coupons/"+id, nodetest.AdminKey, object{"ends_at": time.Now().Add(time.Hour)})
		}},
		{name: "createDoorKey", pace: writing, request: func(int) crowd.Request { return staffPost(plain+"/door/keys", object{"name": o.newName()}) }},
		{name: "revokeDoorKey", pace: writing, request: func(int) crowd.Request {
			return staffDelete(plain + "/door/keys/" + nodetest.As[staffapi.DoorSetup](o.Admin.Post(plain+"/door/keys", object{"name": o.newName()})).Name)
		}},
		{name: "banFans", pace: writing, request: func(int) crowd.Request { return staffPost("/admin/bans", ban()) }},
		{name: "searchBans", pace: byStaff, request: func(i int) crowd.Request {
			return staffPost("/admin/bans/search", object{"query": pick(o.fans, i).Email})
		}},
		{name: "liftBan", pace: writing, request: func(int) crowd.Request {
			o.Admin.Post("/admin/bans", ban()).Want(http.StatusCreated)
			return staffDelete(fmt.Sprint("/admin/bans/", nodetest.As[struct{ Bans []struct{ ID int } }](o.Admin.Get("/admin/bans")).Bans[0].ID))
		}},
		{name: "previewMessage", pace: inPairs, request: same(staffPost(messages+"/preview", message()))},
		{name: "sendMessage", pace: writingOnce, request: func(int) crowd.Request { return staffPost(messages, message()) }},
		{name: "getMessage", pace: byStaff, request: same(staffGet(sent()))},
		{name: "stopMessage", pace: writingOnce, request: func(int) crowd.Request { return staffPost(sent()+"/stop", nil) }},
		{name: "resendTickets", pace: writing, request: func(i int) crowd.Request {
			return staffPost("/admin/orders/"+o.Fan().Buy(strings.TrimPrefix(o.plain, "/events/"), fmt.Sprint("C-1-", 1+i)).ID+"/resend", nil)
		}},
		{name: "retryParkedJobs", pace: writing, request: same(staffPost("/admin/jobs/retry", object{"reaction": "mail-tickets"}))},
		{name: "testWebhook", pace: writingOnce, request: same(staffPost("/admin/webhooks/1/test", nil))},
		{name: "uploadPicture", pace: writingOnce, request: func(int) crowd.Request {
			return staffPost("/admin/pictures", object{"kind": shop.ShowPicture, "file_base64": picture()})
		}},
		{name: "removePicture", pace: writingOnce, request: func(int) crowd.Request {
			return staffDelete("/admin/pictures/" + o.Upload(shop.ShowPicture, picture()))
		}},
		{name: "changeSeller", pace: writing, request: func(int) crowd.Request {
			return call(http.MethodPatch, "/admin/seller", nodetest.AdminKey, object{"name": o.newName()})
		}},
		{name: "removeSeller", pace: writing, request: same(staffDelete("/admin/seller"))},
	}
}
