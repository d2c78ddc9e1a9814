package web

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/domain"
)

// Problem is an error as RFC 9457 describes it.
type Problem struct {
	Title        string      `json:"title"`
	Status       int         `json:"status"`
	Code         domain.Code `json:"code" doc:"Stable: switch on it."`
	Detail       string      `json:"detail" doc:"For a person."`
	Taken        []string    `json:"taken,omitzero" doc:"With seats_taken: the seats that are."`
	Alternatives []string    `json:"alternatives,omitzero" doc:"With seats_taken: free seats that would do, if there are any."`

	wait time.Duration
}

func (p *Problem) Error() string { return p.Detail }

// GetStatus is for huma.
func (p *Problem) GetStatus() int { return p.Status }

// ContentType is for huma.
func (*Problem) ContentType(string) string { return "application/problem+json" }

// GetHeaders returns the headers that go with the status.
func (p *Problem) GetHeaders() http.Header {
	switch p.Status {
	case http.StatusUnauthorized:
		return http.Header{"Www-Authenticate": {"Bearer"}}
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		return http.Header{"Retry-After": {strconv.Itoa(max(1, int(math.Ceil(p.wait.Seconds()))))}}
	}
	return nil
}

// problemFor turns any error into an answer. A fault is logged, and the client is
// told nothing of it but the id under which to find it.
func problemFor(ctx context.Context, err error) *Problem {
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
	p := &Problem{Title: http.StatusText(status), Status: status, Code: r.Code, Detail: r.In(domain.English), Taken: r.Taken, Alternatives: r.Alternatives, wait: r.Wait}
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
	return network || errors.Is(err, io.ErrUnexpectedEOF)
}

// WriteProblem answers with an error, where a handler writes its own answer.
func WriteProblem(ctx context.Context, w http.ResponseWriter, err error) {
	p := problemFor(ctx, err)
	for name, values := range p.GetHeaders() {
		w.Header()[name] = values
	}
	w.Header().Set("Content-Type", p.ContentType(""))
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // it fails only if the client has gone
}

// huma makes its own errors, about bodies and parameters, through a global.
func init() { huma.NewError = inputProblem }

func inputProblem(status int, message string, causes ...error) huma.StatusError {
	const shown = 5
	var details []string
	for _, cause := range causes[:min(len(causes), shown)] {
		if d, ok := errors.AsType[*huma.ErrorDetail](cause); ok { // leave its Value out: it may be a whole plan
			details = append(details, fmt.Sprintf("%.100s: %.200s", d.Location, d.Message))
		} else if cause != nil {
			details = append(details, fmt.Sprintf("%s: %.200s", message, cause))
		}
	}
	code := Malformed
	switch status {
	case http.StatusUnprocessableEntity:
		code = domain.Invalid
	case http.StatusRequestEntityTooLarge:
		code = domain.TooLarge
	case http.StatusInternalServerError: // a body that broke off
		status = http.StatusBadRequest
	}
	return &Problem{Title: http.StatusText(status), Status: status, Code: code, Detail: cmp.Or(strings.Join(details, "; "), message)}
}
