package web

import (
	"bytes"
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

// screenBody refuses a body that is too large, or of the wrong shape, before huma sees it.
// huma parses all of a body into maps, and then makes an error for each wrong value in it,
// which takes over a hundred times the body's size.
func (s *Server) screenBody(op *huma.Operation, who Access) {
	limit := cmp.Or(op.MaxBodyBytes, maxFanBodyBytes)
	if who.roles != nil {
		limit = cmp.Or(op.MaxBodyBytes, maxStaffBodyBytes)
	}
	op.MaxBodyBytes = -1 // huma's own limit would make it copy the body piece by piece
	op.Middlewares = append(op.Middlewares, func(ctx huma.Context, next func(huma.Context)) {
		r, w := humago.Unwrap(ctx)
		described := ctx.Operation().RequestBody
		if described == nil || r.ContentLength >= 0 && r.ContentLength <= harmlessBodyBytes {
			next(ctx)
			return
		}
		_ = ctx.SetReadDeadline(time.Now().Add(cmp.Or(op.BodyReadTimeout, bodyTimeout))) // the server has a longer one of its own
		data, err := readBody(w, r, limit)
		if content := described.Content["application/json"]; err == nil && content != nil {
			err = checkShape(s.api.OpenAPI().Components.Schemas, content.Schema, data)
		}
		if err != nil {
			status, detail, cause := refusalOfBody(err)
			_ = huma.WriteErr(s.api, ctx, status, detail, cause) // it fails only if the client has gone
			return
		}
		r.Body = io.NopCloser(&onceReader{data})
		next(ctx)
	})
}

func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	if r.ContentLength > limit {
		return nil, &http.MaxBytesError{Limit: limit}
	}
	data := bytes.NewBuffer(make([]byte, 0, max(r.ContentLength, 0)+bytes.MinRead))
	_, err := data.ReadFrom(http.MaxBytesReader(w, r.Body, limit))
	return data.Bytes(), err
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
