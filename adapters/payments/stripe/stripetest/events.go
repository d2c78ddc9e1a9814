package stripetest

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"time"
)

// Event is the body of a webhook. Its object stands as it did when it happened.
type Event struct {
	Type string
	Body string
}

// APIVersion is that of every event, and older than any that stripe-go v85 accepts.
const APIVersion = "2020-08-27"

func (s *Stripe) emit(kind string, about object) {
	body := reply(0, object{"id": s.newID("evt"), "object": "event", "api_version": APIVersion, "type": kind, "data": object{"object": about}}).body
	s.events = append(s.events, Event{kind, string(body)})
}

// TakeEvents returns what has happened since it was last called, in order.
func (s *Stripe) TakeEvents() (events []Event) {
	s.mu.Lock()
	defer s.mu.Unlock()
	events, s.events = s.events, nil
	return events
}

// Signature is the Stripe-Signature header for sending the event now.
func (e Event) Signature() string { return e.SignedWith(WebhookSecret, time.Now()) }

// SignedWith is that header under any secret and time.
func (e Event) SignedWith(secret string, at time.Time) string {
	mac := hmac.New(sha256.New, []byte(secret))
	_, _ = fmt.Fprintf(mac, "%d.%s", at.Unix(), e.Body) // a hash never fails
	return fmt.Sprintf("t=%d,v1=%x", at.Unix(), mac.Sum(nil))
}
