package web

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"math"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"onsale/adapters/language"
	"onsale/domain"
)

// Problem is an error as RFC 9457 describes it.
type Problem struct {
	Title        string      `json:"title"`
	Status       int         `json:"status"`
	Code         domain.Code `json:"code" doc:"Stable: switch on it."`
	Detail       string      `json:"detail" doc:"For a person. At a route for fans it is in the language of ?lang= or Accept-Language."`
	Taken        []string    `json:"taken,omitzero" doc:"With seats_taken: the seats that are."`
	Alternatives []string    `json:"alternatives,omitzero" doc:"With seats_taken: free seats that would do, if there are any."`

	wait     time.Duration
	language language.Language // of Detail
}

func (p *Problem) Error() string { return p.Detail }

// GetStatus is for huma.
func (p *Problem) GetStatus() int { return p.Status }

// ContentType is for huma.
func (*Problem) ContentType(string) string { return "application/problem+json" }

// GetHeaders returns the headers that go with the problem.
func (p *Problem) GetHeaders() http.Header {
	header := http.Header{"Content-Language": {p.language.Tag()}}
	switch p.Status {
	case http.StatusUnauthorized:
		header["Www-Authenticate"] = []string{"Bearer"}
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		header["Retry-After"] = []string{strconv.Itoa(max(1, int(math.Ceil(p.wait.Seconds()))))}
	}
	return header
}

// problemFor turns any error into an answer. A fault is logged, and the client is
// told nothing of it but the id under which to find it.
func problemFor(ctx context.Context, l language.Language, err error) *Problem {
	r, ok := errors.AsType[*domain.Refusal](err)
	switch {
	case ok:
	case ctx.Err() != nil, passes(err):
		r = &domain.Refusal{Code: domain.Unavailable, Message: domain.Say("the store did not answer; try again in a moment")}
		if ctx.Err() == nil {
			slog.WarnContext(ctx, "the store did not answer", "error", err)
		}
	default:
		request := callerOf(ctx).id
		slog.ErrorContext(ctx, "a request failed", "request", request, "error", err)
		r = &domain.Refusal{Code: internal, Message: domain.Say("something went wrong on the server; its log has the cause under request %s", request)}
	}
	status := StatusFor(r.Code)
	p := &Problem{Title: http.StatusText(status), Status: status, Code: r.Code, Taken: r.Taken, Alternatives: r.Alternatives, wait: r.Wait}
	p.Detail, p.language = l.Say(r.Message)
	if p.Taken != nil && p.Alternatives == nil {
		p.Alternatives = []string{}
	}
	return p
}

// passes reports whether err is a store being away, rather than a fault of ours.
func passes(err error) bool {
	var sql interface{ SQLState() string }
	if errors.As(err, &sql) {
		// Connections, resources, and a server that stops or is not yet the primary.
		return slices.ContainsFunc([]string{"08", "53", "57", "25006"}, func(class string) bool { return strings.HasPrefix(sql.SQLState(), class) })
	}
	_, network := errors.AsType[net.Error](err)
	_, noPrimary := errors.AsType[*pgconn.ConnectError](err) // in a switchover, every host may answer as a standby
	// The driver reports a connection that breaks during a COMMIT only as closed.
	return network || noPrimary || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, pgconn.ErrConnClosed)
}

// WriteProblem answers with an error, where a handler writes its own answer. A problem is never
// cached, so it needs no Vary. Staff are answered in English.
func WriteProblem(ctx context.Context, w http.ResponseWriter, l language.Language, err error) {
	p := problemFor(ctx, l, err)
	for name, values := range p.GetHeaders() {
		w.Header()[name] = values
	}
	w.Header().Set("Content-Type", p.ContentType(""))
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // it fails only if the client has gone
}
