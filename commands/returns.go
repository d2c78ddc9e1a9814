package commands

import (
	"context"
	"log/slog"
	"net/url"
	"time"

	"onsale/domain/show"
)

// returnLifetime is longer than any payment page stays open.
const returnLifetime = 48 * time.Hour

// ReturnStore keeps the return URL of each attempt to pay that has one.
type ReturnStore interface {
	// Set replaces an attempt's URL. An empty one removes it.
	Set(ctx context.Context, attemptID, fanID, returnURL string) error
	// Get returns an empty string if the attempt has none.
	Get(ctx context.Context, attemptID string) (string, error)
	Purge(ctx context.Context, age time.Duration) error
}

// Returns knows where a fan goes after the processor's page.
type Returns struct {
	Store ReturnStore
	// Allowed tests a URL. It is nil where no other site is allowed, and then no payment causes a query here.
	Allowed func(returnURL string) bool
}

// Remember keeps the URL of a checkout that sends its fan to the processor. The latest request counts, so a
// fan who continues a payment on our own page comes back there.
func (r Returns) Remember(ctx context.Context, c Checkout, returnURL string) error {
	if r.Allowed == nil || c.RedirectURL == "" {
		return nil
	}
	return r.Store.Set(ctx, c.Order.OpenAttempt().ID, c.Order.FanID, returnURL)
}

// WayBack returns the attempt's return URL if that is still allowed, and otherwise the path of its order's page.
func (r Returns) WayBack(ctx context.Context, attemptID string) string {
	if r.Allowed != nil {
		returnURL, err := r.Store.Get(ctx, attemptID)
		if err != nil {
			slog.WarnContext(ctx, "a fan returns to our page, since their return URL cannot be read", "error", err)
		}
		if r.Allowed(returnURL) {
			return returnURL
		}
	}
	return OrderPage(attemptID)
}

// OrderPage returns the path of the page that shows an attempt's order.
func OrderPage(attemptID string) string {
	return "/shows/" + url.PathEscape(show.Of(attemptID)) + "?order=" + url.QueryEscape(show.OrderOf(attemptID))
}

// Run deletes old URLs until ctx ends.
func (r Returns) Run(ctx context.Context) {
	repeat(ctx, time.Hour, "deleting old return URLs", func(ctx context.Context) error { return r.Store.Purge(ctx, returnLifetime) })
}
