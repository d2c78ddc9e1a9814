package web

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
)

// Unanswered keeps the idempotency keys that the server makes for requests without one.
type Unanswered interface {
	// Begin returns the key of an identical request whose caller was not told its outcome, or a new one.
	Begin(ctx context.Context, fingerprint []byte, requestID string) (key string, err error)
	End(ctx context.Context, fingerprint []byte, requestID string, told bool) error
}

// stateSetters are safe to repeat with no key. A key would harm them: after a pause
// whose answer was lost, and a resumption, the next pause would pass for a retry.
var stateSetters = []string{"correctShow", "changeRoom", "pauseRoom", "resumeRoom", "blockSeats", "unblockSeats", "allocateSeats", "releaseAllocation"}

type keyedInput interface{ idempotencyKey() *string }

func (i *Idempotent) idempotencyKey() *string { return &i.Key }

// keylessTry is a request that may be given a key.
type keylessTry struct {
	fingerprint []byte // nil unless it was given one
}

type keylessTryKey struct{}

// keyed makes a staff write safe to retry without an Idempotency-Key. The request
// gets a key of the server's, and so does every identical one until one of them
// has been answered.
func keyed[I, O any](s *Server, op *huma.Operation, handle func(context.Context, Caller, *I) (*O, error)) func(context.Context, Caller, *I) (*O, error) {
	if _, takesKey := any(new(I)).(keyedInput); !takesKey || slices.Contains(stateSetters, op.OperationID) {
		return handle
	}
	op.Middlewares = append(op.Middlewares, s.endKeylessTry)
	return func(ctx context.Context, c Caller, in *I) (out *O, err error) {
		key := any(in).(keyedInput).idempotencyKey()
		// The staff key stands for the actor, and keeps an address in the body from being guessed.
		mac := hmac.New(sha256.New, []byte(Bearer(c.Request)))
		if *key != "" || json.NewEncoder(mac).Encode([]any{op.OperationID, in}) != nil { // only a time with an impossible offset fails
			return handle(ctx, c, in)
		}
		fingerprint := mac.Sum(nil)
		if *key, err = s.unanswered.Begin(ctx, fingerprint, c.id); err != nil {
			return nil, err
		}
		ctx.Value(keylessTryKey{}).(*keylessTry).fingerprint = fingerprint
		return handle(ctx, c, in)
	}
}

// endKeylessTry sends the whole answer before it lets a key be forgotten, so that a
// crash between the two cannot make a retry count twice.
func (s *Server) endKeylessTry(ctx huma.Context, next func(huma.Context)) {
	try, answer := &keylessTry{}, &heldAnswer{humaContext: ctx}
	next(huma.WithValue(answer, keylessTryKey{}, try))
	hungUp := ctx.Context().Err() != nil
	err := answer.send()
	if try.fingerprint == nil {
		return
	}
	told := !hungUp && err == nil && answer.status < http.StatusInternalServerError && answer.status != http.StatusTooManyRequests
	ending, cancel := context.WithTimeout(context.WithoutCancel(ctx.Context()), 5*time.Second)
	defer cancel()
	request := callerOf(ending).id
	if err := s.unanswered.End(ending, try.fingerprint, request, told); err != nil {
		slog.WarnContext(ending, "the next identical staff request will count as a retry", "request", request, "error", err)
	}
}

type humaContext = huma.Context // embedded under its own name, it would hide its method Context

// heldAnswer gathers an answer, so that it can be sent whole before its handler returns.
type heldAnswer struct {
	humaContext
	status int
	body   bytes.Buffer
}

func (a *heldAnswer) SetStatus(status int)  { a.status = status }
func (a *heldAnswer) Status() int           { return a.status }
func (a *heldAnswer) BodyWriter() io.Writer { return &a.body }
func (a *heldAnswer) Unwrap() huma.Context  { return a.humaContext }

func (a *heldAnswer) send() error {
	_, w := humago.Unwrap(a)
	a.SetHeader("Content-Length", strconv.Itoa(a.body.Len()))
	a.humaContext.SetStatus(a.status)
	if _, err := a.body.WriteTo(w); err != nil {
		return err
	}
	return http.NewResponseController(w).Flush()
}
