package stripetest

import (
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

type session struct {
	id, status, mode      string
	live                  bool
	created               time.Time
	amount                int64
	currency              string
	lines                 []Line
	successURL, cancelURL string
	metadata              map[string]string

	intent, intentStatus string // empty until the fan confirms
	intentMetadata       map[string]string
	refunds              []*refund
	disputes             []*dispute
}

// pageURL is on loopback and leads nowhere: Page stands for the fan's browser.
const pageURL = "http://127.0.0.1:1/c/pay/"

func (o *session) render(expand string) object {
	body := object{
		"id": o.id, "object": "checkout.session", "status": o.status, "mode": o.mode, "livemode": o.live, "created": o.created.Unix(),
		"amount_total": o.amount, "currency": o.currency, "metadata": o.metadata, "payment_status": "unpaid", "payment_intent": nil, "url": nil,
	}
	switch o.status {
	case "open":
		body["url"] = pageURL + o.id
	case "complete":
		body["payment_status"] = "paid"
	}
	if o.intent != "" {
		body["payment_intent"] = o.intent
		if strings.HasPrefix(expand, "payment_intent") {
			body["payment_intent"] = o.renderIntent(expand == "payment_intent.latest_charge")
		}
	}
	return body
}

func (o *session) renderIntent(withCharge bool) object {
	body := object{
		"id": o.intent, "object": "payment_intent", "status": o.intentStatus, "metadata": o.intentMetadata,
		"amount": o.amount, "amount_received": 0, "currency": o.currency,
	}
	if o.intentStatus == "succeeded" {
		body["amount_received"], body["latest_charge"] = o.amount, "ch"+o.intent[2:]
		if withCharge {
			body["latest_charge"] = object{"id": body["latest_charge"], "object": "charge", "amount_refunded": o.amount - o.refundable(), "disputed": len(o.disputes) > 0}
		}
	}
	return body
}

func metadataIn(form url.Values, name string) map[string]string {
	metadata := map[string]string{}
	for field := range form {
		if key, ok := strings.CutPrefix(field, name+"["); ok {
			metadata[strings.TrimSuffix(key, "]")] = form.Get(field)
		}
	}
	return metadata
}

func number(form url.Values, name string) int64 {
	n, _ := strconv.ParseInt(form.Get(name), 10, 64) // a missing one is zero
	return n
}

var minimums = map[string]int64{"usd": 50, "eur": 50, "gbp": 30, "jpy": 50, "krw": 50, "zar": 50}

const (
	maximum  = 99_999_999
	maxLines = 100
)

func linesIn(form url.Values) (lines []Line) {
	for n := 0; ; n++ {
		item := "line_items[" + strconv.Itoa(n) + "]"
		if !form.Has(item + "[quantity]") {
			return lines
		}
		lines = append(lines, Line{
			Name: form.Get(item + "[price_data][product_data][name]"), Description: form.Get(item + "[price_data][product_data][description]"),
			Quantity: number(form, item+"[quantity]"), UnitAmount: number(form, item+"[price_data][unit_amount]"),
		})
	}
}

func (s *Stripe) createSession(c Call) answer {
	o := &session{
		status: "open", mode: c.Form.Get("mode"), live: c.apiKey() != TestKey, created: s.now(),
		lines:    linesIn(c.Form),
		currency: c.Form.Get("line_items[0][price_data][currency]"), successURL: c.Form.Get("success_url"), cancelURL: c.Form.Get("cancel_url"),
		metadata: metadataIn(c.Form, "metadata"), intentMetadata: metadataIn(c.Form, "payment_intent_data[metadata]"),
	}
	for _, line := range o.lines {
		o.amount += line.UnitAmount * line.Quantity
	}
	hasLine := func(bad func(Line) bool) bool { return slices.ContainsFunc(o.lines, bad) }
	switch namesMethods := c.Form.Has("payment_method_types[0]"); {
	case namesMethods && c.Header.Get("Stripe-Version") >= "2026-09-30":
		return invalid("parameter_unknown", "Received unknown parameter: payment_method_types")
	case namesMethods && s.account.managedPayments && c.Form.Get("managed_payments[enabled]") != "false":
		return invalidParameter("payment_method_types", "It cannot be used with Managed Payments, which is on by default for this account.")
	case s.account.refusal != "":
		return invalid(s.account.refusal, "This account cannot make charges.")
	case len(o.lines) > maxLines:
		return invalidParameter("line_items", "There are too many line items.")
	case hasLine(func(l Line) bool { return l.UnitAmount < 0 || l.Quantity < 1 || l.Name == "" }):
		return invalidParameter("line_items", "A line item needs a name, a quantity, and an amount that is not negative.")
	case o.amount < max(minimums[o.currency], 1):
		return invalid("amount_too_small", "The total is below the minimum.")
	case o.amount > maximum:
		return invalid("amount_too_large", "The total is above the maximum.")
	case (o.currency == "isk" || o.currency == "ugx") && hasLine(func(l Line) bool { return l.UnitAmount%100 != 0 }):
		return invalidParameter("line_items[0][price_data][unit_amount]", "The amount must end in 00.")
	case c.Form.Has("expires_at") && number(c.Form, "expires_at") < o.created.Add(30*time.Minute).Unix():
		return invalid("", "expires_at must be at least 30 minutes ahead.")
	}
	s.addSession(o)
	return reply(http.StatusOK, o.render(c.Form.Get("expand[0]")))
}

func (s *Stripe) addSession(o *session) {
	o.id = s.newID("cs")
	s.sessions, s.byID[o.id] = append(s.sessions, o), o
}

const sessionLifetime = 24 * time.Hour

func (s *Stripe) session(id string) *session {
	o := s.byID[id]
	if o != nil && o.status == "open" && s.now().Sub(o.created) >= sessionLifetime {
		s.expire(o)
	}
	return o
}

func (s *Stripe) retrieveSession(c Call) answer {
	if o := s.session(c.ID); o != nil {
		return reply(http.StatusOK, o.render(c.Form.Get("expand[0]")))
	}
	return missing
}

func (s *Stripe) expireSession(c Call) answer {
	if o := s.session(c.ID); o != nil {
		if o.status != "open" {
			return invalid("", "Only an open Session can be expired.")
		}
		s.expire(o)
	}
	return s.retrieveSession(c)
}

// expire assumes the worst where Stripe is silent: a payment in 3-D Secure goes on.
func (s *Stripe) expire(o *session) {
	o.status = "expired"
	if o.intentStatus == "requires_payment_method" {
		o.intentStatus = "canceled"
	}
	s.emit("checkout.session.expired", o.render(""))
}

func (s *Stripe) listSessions(c Call) answer {
	sessions := s.sessions
	if id := c.Form.Get("payment_intent"); id != "" {
		if sessions = nil; s.byID[id] != nil {
			sessions = []*session{s.byID[id]}
		}
	}
	return page(c, sessions, func(o *session) string { return o.id }, func(o *session) object {
		if at := o.created.Unix(); at < number(c.Form, "created[gte]") || c.Form.Has("created[lte]") && at > number(c.Form, "created[lte]") {
			return nil
		}
		return o.render(strings.TrimPrefix(c.Form.Get("expand[0]"), "data."))
	})
}

// page lists objects newest first, leaving out those that render as nil. Their ids rise with time.
func page[T any](c Call, all []T, id func(T) string, render func(T) object) answer {
	limit := 10
	if c.Form.Has("limit") {
		limit = min(int(number(c.Form, "limit")), 100)
	}
	if after := c.Form.Get("starting_after"); after != "" {
		end, _ := slices.BinarySearchFunc(all, after, func(o T, after string) int { return strings.Compare(id(o), after) })
		all = all[:end]
	}
	data := []object{}
	for i := len(all) - 1; i >= 0 && len(data) <= limit; i-- {
		if body := render(all[i]); body != nil {
			data = append(data, body)
		}
	}
	return reply(http.StatusOK, object{"object": "list", "data": data[:min(len(data), limit)], "has_more": len(data) > limit})
}
