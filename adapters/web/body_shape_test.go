package web

import (
	"context"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/domain/testkit/expect"
)

// everyRule has the kinds of rule that a schema can get from a struct's tags.
type everyRule struct {
	Name   string            `json:"name" minLength:"1" maxLength:"3" pattern:"^[a-z]*$"`
	Kind   string            `json:"kind,omitempty" enum:"a,b" default:"b"`
	Count  int8              `json:"count,omitempty" minimum:"0" multipleOf:"2"`
	Share  *float64          `json:"share,omitempty" maximum:"1" nullable:"true"`
	At     *time.Time        `json:"at,omitempty"`
	List   []string          `json:"list,omitempty" minItems:"1" maxItems:"2"`
	Unique []int             `json:"unique,omitempty" uniqueItems:"true"`
	Places []Standing        `json:"places,omitempty"`
	ByName map[string]int    `json:"by_name,omitempty"`
	Few    map[string]string `json:"few,omitempty" minProperties:"1"`
	Any    any               `json:"any,omitempty"`
	Pair   *struct {
		On   bool `json:"on,omitempty" dependentRequired:"then"`
		Then int  `json:"then,omitempty"`
	} `json:"pair,omitempty"`
}

// ruleValues has for each name a valid value, and then values that are wrong or odd.
var ruleValues = [][]string{
	{"name", `"ab"`, `""`, `"abcd"`, `"A"`, "\"\xff\""},
	{"kind", `"a"`, `"c"`, `"\u0061"`},
	{"count", `2`, `3`, `-2`, `2.0`, `2.5`, `2e3`, `1e999`},
	{"share", `0.5`, `1.5`},
	{"at", `"2027-03-01T10:00:00Z"`, `"tomorrow"`},
	{"list", `["a"]`, `["a","b","c"]`, `[null]`, `["a",]`},
	{"unique", `[1,2]`, `[1,1]`},
	{"places", `[{"section":"A","quantity":1}]`, `[{"section":"A"}]`, `[{"section":null,"quantity":1}]`, `[{"SECTION":"A","quantity":1}]`},
	{"by_name", `{"a":1}`, `{"a":null}`, `{"a":"1"}`, `{"a":"1","a":1}`},
	{"few", `{"a":"b"}`},
	{"any", `[{"a":null}]`, `[1e999]`},
	{"pair", `{"on":true,"then":1}`, `{"on":true}`},
	{"NAME", `"cd"`}, {"other", `1`},
}

func randomBody(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	var members []string
	for n := range 1 + random.IntN(3) {
		values := ruleValues[random.IntN(len(ruleValues))]
		if n == 0 && random.IntN(10) > 0 {
			values = ruleValues[0]
		}
		members = append(members, `"`+values[0]+`":`+pick(values[1], values[1], values[1], pick(values[1:]...), pick(values[1:]...), pick("null", "true", "[]", "{}")))
	}
	body := "{" + strings.Join(members, ",") + "}"
	if random.IntN(10) == 0 {
		return pick(body+"\n", body+"{}", body+"x", body[:len(body)-1], "null", " ", "["+body+"]")
	}
	return body
}

func TestASmallBodyGetsTheAnswerThatHumaAloneWouldGive(t *testing.T) {
	t.Parallel()
	type input struct {
		Limit int `query:"limit" maximum:"5"`
		Body  everyRule
	}
	s, err := NewServer(Config{Guard: NewGuard(GuardConfig{})})
	expect.OK(t, err)
	echo := func(_ context.Context, in *input) (*Body[everyRule], error) { return Reply(in.Body), nil }
	huma.Register(s.api, huma.Operation{OperationID: "plain", Method: http.MethodPost, Path: "/plain"}, echo)
	Route(s, "POST /screened", Anyone, huma.Operation{OperationID: "screened"}, func(ctx context.Context, _ Caller, in *input) (*Body[everyRule], error) {
		return echo(ctx, in)
	})
	send := func(path, body string) *httptest.ResponseRecorder {
		answer := httptest.NewRecorder()
		s.mux.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, path, strings.NewReader(body)))
		return answer
	}
	const bodies = 3000
	schemas, random, spared := s.api.OpenAPI().Components.Schemas, rand.New(rand.NewPCG(1, 2)), 0
	for range bodies {
		body, query := randomBody(random), []string{"", "", "", "?limit=9"}[random.IntN(4)]
		want, got := send("/plain"+query, body), send("/screened"+query, body)
		if got.Code != want.Code || got.Body.String() != want.Body.String() {
			t.Fatalf("%s%s: got %d %s, want %d %s", body, query, got.Code, got.Body, want.Code, want.Body)
		}
		if valid, _ := checkShape(schemas, schemas.Schema(reflect.TypeFor[everyRule](), true, ""), []byte(body)); valid {
			spared++
		}
	}
	if spared < bodies/5 {
		t.Errorf("only %d of %d bodies were spared huma's validation", spared, bodies)
	}
}
