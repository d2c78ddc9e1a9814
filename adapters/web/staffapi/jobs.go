package staffapi

import (
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/messaging"
	"onsale/adapters/messaging/webhook"
	"onsale/adapters/web"
	"onsale/domain"
)

// jobsAPI deals with mails and other jobs that keep failing.
type jobsAPI struct {
	router *messaging.Router
	mailer Mailer // nil where no mail is sent
}

// mailOff refuses to send mail from a server that has no mail server.
const mailOff domain.Code = "mail_not_set_up"

var errMailOff = domain.Refuse(mailOff, "this server sends no mail; start it with --smtp-url")

// Mailer sends an order's tickets again.
type Mailer interface {
	Resend(ctx context.Context, orderID, idempotencyKey string) error
}

// Job is an event that a reaction, such as a mail, keeps failing at.
type Job struct {
	ID       int64      `json:"id"`
	Reaction string     `json:"reaction"`
	EventID  string     `json:"event_id" doc:"Of a delivery, this is its webhook-id."`
	Stream   string     `json:"stream"`
	Version  int64      `json:"version"`
	Type     string     `json:"type"`
	OrderID  string     `json:"order_id,omitempty"`
	Attempts int        `json:"attempts"`
	Error    string     `json:"error"`
	FailedAt time.Time  `json:"failed_at"`
	RetryAt  *time.Time `json:"retry_at" doc:"Null when it waits for staff."`
	Bounced  bool       `json:"bounced" doc:"The mail server refuses the fan's address for good."`
}

// Jobs is a page of parked jobs, oldest first.
type Jobs struct {
	Jobs []Job `json:"jobs"`
}

// JobSelection names one parked job, or all of a reaction's.
type JobSelection struct {
	ID       int64  `json:"id,omitempty"`
	Reaction string `json:"reaction,omitempty" pattern:"^[a-z0-9-]*$"`
}

// Retried counts the jobs that will be tried within about a second.
type Retried struct {
	Jobs int `json:"jobs"`
}

type resendInput struct {
	web.OrderPath
	web.Idempotent
}

type jobsInput struct {
	After        int64  `query:"after" doc:"The id of the last job on the page before."`
	Limit        int    `query:"limit" default:"100" minimum:"1" maximum:"1000"`
	Reaction     string `query:"reaction" pattern:"^[a-z0-9-]*$" doc:"Only this reaction's jobs, such as one webhook's deliveries."`
	SkipWebhooks bool   `query:"skip_webhooks" doc:"Leaves out the webhooks' deliveries, of which there can be many."`
}

func (a *jobsAPI) jobRoutes(s *web.Server) {
	web.Route(s, "GET /admin/jobs", web.Staff(domain.Support, domain.Auditor), huma.Operation{
		OperationID: "listParkedJobs", Summary: "List mails and other jobs that keep failing",
	}, a.listJobs)

	web.Route(s, "POST /admin/jobs/retry", web.Staff(domain.Support), huma.Operation{
		OperationID: "retryParkedJobs", Summary: "Try parked jobs again", DefaultStatus: http.StatusAccepted,
	}, func(ctx context.Context, _ web.Caller, in *web.Body[JobSelection]) (*web.Body[Retried], error) {
		switch pick := in.Body; {
		case (pick.ID == 0) == (pick.Reaction == ""):
			return nil, domain.Refuse(domain.Invalid, "give a job's id or a reaction's name, and not both")
		case pick.ID != 0:
			return web.Reply(Retried{1}), a.router.Retry(ctx, pick.ID)
		}
		n, err := a.router.RetryAll(ctx, in.Body.Reaction)
		return web.Reply(Retried{n}), err
	})

	web.Route(s, "POST /admin/orders/{id}/resend", web.Staff(domain.Support), huma.Operation{
		OperationID: "resendTickets", Summary: "Mail an order's tickets again", Description: "It answers once the mail server has taken the mail.",
	}, func(ctx context.Context, _ web.Caller, in *resendInput) (*struct{}, error) {
		if a.mailer == nil {
			return nil, errMailOff
		}
		return nil, a.mailer.Resend(ctx, in.OrderID, in.Key)
	})
}

func (a *jobsAPI) listJobs(ctx context.Context, _ web.Caller, in *jobsInput) (*web.Body[Jobs], error) {
	q := messaging.JobQuery{After: in.After, Limit: in.Limit, Reaction: in.Reaction}
	if in.SkipWebhooks {
		q.Except = webhook.ReactionPrefix
	}
	parked, err := a.router.Parked(ctx, q)
	return web.Reply(Jobs{jobsOf(parked)}), err
}

func jobsOf(parked []messaging.ParkedJob) []Job {
	jobs := make([]Job, len(parked))
	for i, p := range parked {
		jobs[i] = Job{
			ID: p.ID, Reaction: p.Reaction, EventID: p.EventID.String(), Stream: p.Stream, Version: p.Version, Type: p.Type, OrderID: p.OrderID,
			Attempts: p.Attempts, Error: p.Error, FailedAt: p.FailedAt, RetryAt: p.RetryAt, Bounced: p.Hopeless,
		}
	}
	return jobs
}
