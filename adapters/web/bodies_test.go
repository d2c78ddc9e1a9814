package web_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/adapters/web/fanapi"
	"onsale/adapters/web/staffapi"
	"onsale/domain/testkit/expect"
)

// bodyRoutes has the real bodies of a fan's route and of staff's large ones, and no guard.
func bodyRoutes(t *testing.T) http.Handler {
	s, err := web.NewServer(web.Config{Guard: web.NewGuard(web.GuardConfig{})})
	expect.OK(t, err)
	accept[fanapi.HoldRequest](s, "/hold", 0)
	accept[staffapi.BlockRequest](s, "/block", 16<<20)
	accept[staffapi.TokenRequest](s, "/tokens", 4<<20)
	accept[staffapi.NewShow](s, "/show", 64<<20)
	return s.Handler()
}

func accept[B any](s *web.Server, path string, limit int64) {
	web.Route(s, "POST "+path, web.Anyone, huma.Operation{OperationID: path, MaxBodyBytes: limit},
		func(context.Context, web.Caller, *web.Body[B]) (*struct{}, error) { return nil, nil })
}

func numbered(format string, n int) string {
	items := make([]string, n)
	for i := range items {
		items[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(items, ",")
}

// It is not parallel, since it counts all that the process allocates.
func TestAWrongBodyIsRefusedWithinAFewTimesItsSize(t *testing.T) {
	routes := bodyRoutes(t)
	list := func(name, item string, bytes int) string {
		return `{"` + name + `":[` + strings.Repeat(item+",", bytes/(len(item)+1)) + item + `]}`
	}
	const small, large = 30 << 10, 2 << 20
	for _, c := range []struct {
		path, body string
		status     int
		detail     string
	}{
		{"/hold", list("seat_ids", "1", 500<<10), 413, "takes 32 KiB"},
		{"/hold", list("seat_ids", "1", small), 422, "body.seat_ids[0]: expected string"},
		{"/hold", list("standing", "{}", small), 422, "body.standing[0]: expected required property"},
		{"/hold", list("seat_ids", `""`, small), 413, "too many values"},
		{"/block", list("seat_ids", "1", large), 422, "body.seat_ids[0]: expected string"},
		{"/block", list("SEAT_IDS", "null   ", large), 422, "expected string"},
		{"/block", list("seat_ids", `""`, large), 413, "too many values"},
		{"/block", list("rows", `"a-b-c-d"`, large), 422, "body.rows[0]: expected object"},
		{"/block", `{"seat_ids":` + strings.Repeat("[", large), 422, "expected string"},
		{"/block", `{"seat_ids":[` + numbered(`"A-1-%d"`, 100_000), 400, "JSON"},
		{"/block", `{` + numbered(`"x%d":0`, 200_000) + `}`, 422, "body.x0: unexpected property"},
		{"/tokens", list("emails", `"a@b.example"`, large), 422, "<= 10000"},
		{"/show", `{"prices":{` + numbered(`"x%d":0.5`, 200_000) + `}}`, 422, "at most 5000 properties"},
	} {
		for _, lengthKnown := range []bool{true, false} {
			request, answer := httptest.NewRequest(http.MethodPost, c.path, strings.NewReader(c.body)), httptest.NewRecorder()
			if !lengthKnown {
				request.ContentLength = -1
			}
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			routes.ServeHTTP(answer, request)
			runtime.ReadMemStats(&after)
			times := float64(after.TotalAlloc-before.TotalAlloc) / float64(len(c.body))
			t.Logf("%s %.30s: %.1f times its size", c.path, c.body, times)
			if answer.Code != c.status || !strings.Contains(strings.ReplaceAll(answer.Body.String(), `\u003c`, "<"), c.detail) || times > 6 {
				t.Errorf("%s %.30s: got %d %.200s in %.1f times its size, want %d %q", c.path, c.body, answer.Code, answer.Body, times, c.status, c.detail)
			}
		}
	}
}

func TestTheLargestRealBodiesPass(t *testing.T) {
	routes := bodyRoutes(t)
	for _, c := range [][2]string{
		{"/hold", `{"Coupon": null, "best_available": null, "seat_ids":[` + numbered(`"`+strings.Repeat("x", 240)+`%d"`, 100) + `]}`},
		{"/block", `{"reason":"","seat_ids":[` + numbered(`"A-1-%d"`, 500_000) + `]}`},
		{"/block", `{"reason":"","sections":[` + numbered(`"%d"`, 5000) + `],"rows":[` + numbered(`{"section":"A","row":"%d"}`, 25_000) + `]}`},
		{"/tokens", `{"emails":[` + numbered(`"%d@b.example"`, 10_000) + `]}`},
	} {
		answer := httptest.NewRecorder()
		routes.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, c[0], io.NopCloser(strings.NewReader(c[1]))))
		if answer.Code != http.StatusNoContent {
			t.Errorf("%s %.30s: got %d %.200s", c[0], c[1], answer.Code, answer.Body)
		}
	}
}
