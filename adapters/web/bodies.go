package web

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
)

// Limits of a body, unless its route states its own.
const (
	maxFanBodyBytes   = 32 << 10  // 100 seats with long ids
	maxStaffBodyBytes = 128 << 10 // prices for 200 categories with long names
	bodyTimeout       = 5 * time.Second
)

// harmlessBodyBytes is a body too small to cost much, whatever it holds. Most holds are.
const harmlessBodyBytes = 256

// bodyScreen reads a route's body before huma does. huma validates a body by parsing all of it into maps, and
// then makes an error for each wrong value in it, which takes over a hundred times the body's size. So the screen
// refuses a large body of the wrong shape itself, and spares a body that is certainly valid that validation.
type bodyScreen struct {
	api     huma.API
	limit   int64
	timeout time.Duration
	// serveValid is the route's handler without huma's validation of the body. It is nil if huma decodes no body.
	serveValid func(huma.Context)
}

// screenBody adds a screen to a route's middlewares. It must be the last, since a valid body skips the rest.
func (s *Server) screenBody(op *huma.Operation, who Access) *bodyScreen {
	screen := &bodyScreen{api: s.api, limit: cmp.Or(op.MaxBodyBytes, maxFanBodyBytes), timeout: cmp.Or(op.BodyReadTimeout, bodyTimeout)}
	if who.roles != nil {
		screen.limit = cmp.Or(op.MaxBodyBytes, maxStaffBodyBytes)
	}
	op.MaxBodyBytes = -1 // huma's own limit would make it copy the body piece by piece
	op.Middlewares = append(op.Middlewares, screen.serve)
	return screen
}

func (s *bodyScreen) serve(ctx huma.Context, next func(huma.Context)) {
	r, w := humago.Unwrap(ctx)
	described := ctx.Operation().RequestBody
	if described == nil || r.ContentLength == 0 {
		next(ctx)
		return
	}
	_ = ctx.SetReadDeadline(time.Now().Add(s.timeout)) // the server has a longer one of its own
	data, err := readBody(w, r, s.limit)
	valid := false
	if content := described.Content["application/json"]; err == nil && content != nil {
		valid, err = checkShape(s.api.OpenAPI().Components.Schemas, content.Schema, data)
		if r.ContentLength > 0 && r.ContentLength <= harmlessBodyBytes {
			err = nil // huma names every fault, and the screen only the first
		}
	}
	if err != nil {
		status, detail, cause := refusalOfBody(err)
		_ = huma.WriteErr(s.api, ctx, status, detail, cause) // it fails only if the client has gone
		return
	}
	r.Body = &onceReader{data}
	if valid && s.serveValid != nil {
		next = s.serveValid
	}
	next(ctx)
}

// withoutValidation is an operation as it goes on after its screen has found the body valid.
func withoutValidation(op huma.Operation) huma.Operation {
	op.Hidden, op.SkipValidateBody, op.Middlewares = true, true, nil
	op.BodyReadTimeout = -1 // the body has been read
	return op
}

// forValidBodies returns an API that hands the handler of an operation to the screen, and not to the router.
func (s *bodyScreen) forValidBodies() huma.API {
	return divertedAPI{s.api, divertedAdapter{s.api.Adapter(), &s.serveValid}}
}

type divertedAPI struct {
	huma.API
	adapter huma.Adapter
}

func (a divertedAPI) Adapter() huma.Adapter { return a.adapter }

type divertedAdapter struct {
	huma.Adapter
	to *func(huma.Context)
}

func (a divertedAdapter) Handle(_ *huma.Operation, handler func(huma.Context)) { *a.to = handler }

func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	switch {
	case r.ContentLength > limit:
		return nil, &http.MaxBytesError{Limit: limit}
	case r.ContentLength < 0:
		return io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	}
	data := make([]byte, r.ContentLength)
	_, err := io.ReadFull(r.Body, data)
	return data, err
}

func refusalOfBody(err error) (status int, detail string, cause error) {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return http.StatusRequestEntityTooLarge, fmt.Sprintf("the body is too large; this route takes %d KiB", tooLarge.Limit>>10), nil
	}
	if wrong, ok := errors.AsType[*shapeError](err); ok {
		return wrong.status, "", &huma.ErrorDetail{Location: "body" + wrong.where, Message: wrong.problem}
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return http.StatusRequestTimeout, "the body did not arrive in time", nil
	}
	return http.StatusBadRequest, fmt.Sprintf("the body cannot be read as JSON: %.200s", err), nil
}

// onceReader hands its bytes over in one piece and lets go of them, so that a large
// plan is not held twice while its show is made.
type onceReader struct{ data []byte }

func (o *onceReader) Read(p []byte) (int, error) {
	if len(o.data) == 0 {
		return 0, io.EOF
	}
	n := copy(p, o.data)
	o.data = o.data[n:]
	return n, nil
}

func (o *onceReader) WriteTo(w io.Writer) (int64, error) {
	n, err := w.Write(o.data)
	o.data = nil
	return int64(n), err
}

func (*onceReader) Close() error { return nil }
