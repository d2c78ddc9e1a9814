package staffapi

import (
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/mail/broadcast"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/projections"
)

// messagesAPI lets the operator write to a show's fans.
type messagesAPI struct {
	messages *broadcast.Messages
	sales    *commands.Sales
	live     *projections.Live
}

// NewMessage is a mail to some of a show's fans.
type NewMessage struct {
	Subject string            `json:"subject" doc:"One line of up to 150 characters. The mail's subject adds the show's name."`
	Text    string            `json:"text" doc:"Plain text of up to 10,000 characters. Line breaks are kept."`
	To      []broadcast.Group `json:"to" enum:"holders,line,waitlist" nullable:"false" doc:"A fan who is in several of them gets one mail."`
	Reason  string            `json:"reason" doc:"Why, for /admin/actions. Fans do not see it."`
}

// MessageDraft is a NewMessage of which any part may be missing.
type MessageDraft struct {
	Subject string            `json:"subject,omitempty"`
	Text    string            `json:"text,omitempty"`
	To      []broadcast.Group `json:"to,omitempty" enum:"holders,line,waitlist"`
	Reason  string            `json:"reason,omitempty" doc:"It is ignored."`
}

// MessagePreview is who would get a message now, and what they would read.
type MessagePreview struct {
	Holders    int           `json:"holders" doc:"Fans who hold a live ticket, or did when the show was cancelled. Each group is counted, chosen or not."`
	Line       int           `json:"line" doc:"Fans with a place that is not spent, in the show's line or a presale's."`
	Waitlist   int           `json:"waitlist" doc:"Fans on the waitlist, or with an open offer from it."`
	Recipients int           `json:"recipients" doc:"The fans in the chosen groups, each counted once."`
	Mails      []MessageMail `json:"mails" nullable:"false" doc:"One for each chosen group. They differ in the last line, which says why the fan gets it."`
}

// MessageMail is a message as one group reads it.
type MessageMail struct {
	Group   broadcast.Group `json:"group" enum:"holders,line,waitlist"`
	Subject string          `json:"subject"`
	Text    string          `json:"text"`
	HTML    string          `json:"html"`
}

// SentMessage is a message and its progress. Each recipient is in one of the last five counts.
type SentMessage struct {
	ID         string            `json:"id"`
	Subject    string            `json:"subject"`
	Text       string            `json:"text"`
	To         []broadcast.Group `json:"to" enum:"holders,line,waitlist" nullable:"false"`
	Actor      domain.Actor      `json:"actor"`
	CreatedAt  time.Time         `json:"created_at"`
	StoppedAt  *time.Time        `json:"stopped_at,omitempty"`
	State      broadcast.State   `json:"state" enum:"sending,done,stopped" doc:"It is done once every mail has been tried."`
	Recipients int               `json:"recipients"`
	Queued     int               `json:"queued"`
	Sent       int               `json:"sent" doc:"The mail server has taken them."`
	Failed     int               `json:"failed" doc:"They have bounced or are being retried, and are listed by /admin/jobs."`
	NoAddress  int               `json:"no_address" doc:"Erased fans, and guests of the demo."`
	Withdrawn  int               `json:"withdrawn" doc:"Not sent, because the message was stopped."`
}

// SentMessages is all of a show's messages.
type SentMessages struct {
	Messages []SentMessage `json:"messages" nullable:"false" doc:"Newest first. A show has at most 100."`
}

type newMessageInput struct {
	web.ShowPath
	web.Idempotent
	Body NewMessage
}

type messageDraftInput struct {
	web.ShowPath
	Body MessageDraft
}

type messageInput struct {
	web.ShowPath
	MessageID string `path:"message" doc:"The message's id."`
}

// messageBodyBytes allows for the longest text and reason, with every character written as two \u escapes.
const messageBodyBytes = 160 << 10

func (a *messagesAPI) messageRoutes(s *web.Server) {
	web.Route(s, "POST /admin/events/{id}/messages/preview", caseReaders, huma.Operation{
		OperationID: "previewMessage", Summary: "Count a message's recipients, and show its mail", MaxBodyBytes: messageBodyBytes,
		Description: "It changes nothing. For a line of millions it takes seconds.",
	}, a.preview)

	web.Route(s, "POST /admin/events/{id}/messages", web.Staff(), huma.Operation{
		OperationID: "sendMessage", Summary: "Write to ticket holders, the line or the waitlist", MaxBodyBytes: messageBodyBytes, DefaultStatus: http.StatusAccepted,
		Description: "The recipients are fixed now. Their mails go after all other mail.",
	}, a.send)

	web.Route(s, "GET /admin/events/{id}/messages", caseReaders, huma.Operation{OperationID: "listMessages", Summary: "List a show's messages, with their progress"}, a.list)

	web.Route(s, "GET /admin/events/{id}/messages/{message}", caseReaders, huma.Operation{
		OperationID: "getMessage", Summary: "Read a message, with its progress",
	}, a.withMessage(a.messages.Get))

	web.Route(s, "POST /admin/events/{id}/messages/{message}/stop", web.Staff(), huma.Operation{
		OperationID: "stopMessage", Summary: "Stop sending a message", Description: "Up to 8 mails that are under way still go. It cannot be undone, and may be repeated.",
	}, a.withMessage(a.messages.Stop))
}

func (a *messagesAPI) checkCanMail(showID string) error {
	if err := a.live.CheckExists(showID); err != nil {
		return err
	}
	if a.messages.Sender == nil {
		return errMailOff
	}
	return nil
}

func (a *messagesAPI) preview(ctx context.Context, _ web.Caller, in *messageDraftInput) (*web.Body[MessagePreview], error) {
	if err := a.checkCanMail(in.ShowID); err != nil {
		return nil, err
	}
	p, err := a.messages.Preview(ctx, in.ShowID, broadcast.Draft{Subject: in.Body.Subject, Text: in.Body.Text, To: in.Body.To})
	out := MessagePreview{
		Holders: p.Sizes[broadcast.Holders], Line: p.Sizes[broadcast.Line], Waitlist: p.Sizes[broadcast.Waitlist], Recipients: p.Total, Mails: []MessageMail{},
	}
	for _, m := range p.Mails {
		out.Mails = append(out.Mails, MessageMail{Group: m.Group, Subject: m.Subject, Text: m.Text, HTML: m.HTML})
	}
	return web.Reply(out), err
}

func (a *messagesAPI) send(ctx context.Context, c web.Caller, in *newMessageInput) (*web.Body[SentMessage], error) {
	if err := a.checkCanMail(in.ShowID); err != nil {
		return nil, err
	}
	if err := a.sales.SaveReason(ctx, c.Meta(), in.ShowID, in.Body.Reason); err != nil {
		return nil, err
	}
	message, err := a.messages.Send(ctx, broadcast.Request{
		Draft:  broadcast.Draft{Subject: in.Body.Subject, Text: in.Body.Text, To: in.Body.To},
		ShowID: in.ShowID, Actor: c.Meta().Actor, Key: in.Key, KeyIsOurs: c.Request.Header.Get("Idempotency-Key") == "",
	})
	return web.Reply(sentMessageOf(message)), err
}

func (a *messagesAPI) list(ctx context.Context, _ web.Caller, in *web.ShowPath) (*web.Body[SentMessages], error) {
	if err := a.live.CheckExists(in.ShowID); err != nil {
		return nil, err
	}
	stored, err := a.messages.List(ctx, in.ShowID)
	messages := make([]SentMessage, len(stored))
	for i, m := range stored {
		messages[i] = sentMessageOf(m)
	}
	return web.Reply(SentMessages{messages}), err
}

func (a *messagesAPI) withMessage(act func(ctx context.Context, showID, messageID string) (broadcast.Message, error)) func(context.Context, web.Caller, *messageInput) (*web.Body[SentMessage], error) {
	return func(ctx context.Context, _ web.Caller, in *messageInput) (*web.Body[SentMessage], error) {
		if err := a.live.CheckExists(in.ShowID); err != nil {
			return nil, err
		}
		message, err := act(ctx, in.ShowID, in.MessageID)
		return web.Reply(sentMessageOf(message)), err
	}
}

func sentMessageOf(m broadcast.Message) SentMessage {
	return SentMessage{
		ID: m.ID.String(), Subject: m.Subject, Text: m.Text, To: m.To, Actor: m.Actor, CreatedAt: m.CreatedAt, StoppedAt: m.StoppedAt, State: m.State,
		Recipients: m.Recipients, Queued: m.Queued, Sent: m.Sent, Failed: m.Failed, NoAddress: m.NoAddress, Withdrawn: m.Withdrawn,
	}
}
