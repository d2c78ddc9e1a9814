package staffapi

import (
	"context"
	"strconv"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/messaging/webhook"
	"onsale/adapters/web"
)

const maxWebhookTests = 4 // at once on one node

// webhooksAPI shows and tests webhooks. No route adds one: a stolen key must not be able to
// make the server call an address of the thief's choice.
type webhooksAPI struct {
	dispatcher *webhook.Dispatcher
}

// Webhook is a URL to which events are posted.
type Webhook struct {
	ID         int64     `json:"id"`
	URL        string    `json:"url" doc:"Without its credentials and its query."`
	Types      []string  `json:"types" doc:"Empty for every type."`
	CreatedAt  time.Time `json:"created_at"`
	Reaction   string    `json:"reaction" doc:"Lists its failed deliveries at /admin/jobs, and retries them at /admin/jobs/retry."`
	Failed     int       `json:"failed" doc:"Events that have failed and have not been delivered since."`
	LagSeconds float64   `json:"lag_seconds" doc:"The age of the oldest event that waits for its first try, or 0."`
}

// Webhooks lists the webhooks, oldest first.
type Webhooks struct {
	Webhooks []Webhook `json:"webhooks"`
}

// WebhookTrial is the outcome of a test delivery.
type WebhookTrial struct {
	Delivered    bool   `json:"delivered"`
	EventID      string `json:"event_id"`
	Status       int    `json:"status,omitempty" doc:"Of the endpoint's answer, if one came."`
	Error        string `json:"error,omitempty"`
	Milliseconds int64  `json:"milliseconds"`
}

type webhookPath struct {
	ID int64 `path:"id"`
}

func (a *webhooksAPI) webhookRoutes(s *web.Server) {
	web.Route(s, "GET /admin/webhooks", caseReaders, huma.Operation{
		OperationID: "listWebhooks", Summary: "List the webhooks", Description: "They are added and removed with the command onsale webhooks.",
	}, a.listWebhooks)

	web.Route(s, "POST /admin/webhooks/{id}/test", web.Staff(), huma.Operation{
		OperationID: "testWebhook", Summary: "Send a webhook a test delivery", Middlewares: web.AtMost(maxWebhookTests, "test deliveries"),
		Description: "It posts one event of the type " + webhook.TestType + ", and answers 200 whether or not the endpoint takes it.",
	}, a.testWebhook)
}

func (a *webhooksAPI) listWebhooks(ctx context.Context, _ web.Caller, _ *struct{}) (*web.Body[Webhooks], error) {
	states, err := a.dispatcher.States(ctx)
	list := make([]Webhook, len(states))
	for i, s := range states {
		list[i] = Webhook{
			ID: s.ID, URL: s.Address(), Types: s.Types, CreatedAt: s.CreatedAt, Reaction: s.Reaction(), Failed: s.Progress.Parked, LagSeconds: s.Progress.Lag.Seconds(),
		}
	}
	return web.Reply(Webhooks{list}), err
}

func (a *webhooksAPI) testWebhook(ctx context.Context, c web.Caller, in *webhookPath) (*web.Body[WebhookTrial], error) {
	trial, err := a.dispatcher.Test(ctx, c.Meta(), strconv.FormatInt(in.ID, 10))
	answer := WebhookTrial{Delivered: trial.Err == nil, EventID: trial.EventID, Status: trial.Status, Milliseconds: trial.Took.Milliseconds()}
	if trial.Err != nil {
		answer.Error = trial.Err.Error()
	}
	return web.Reply(answer), err
}
