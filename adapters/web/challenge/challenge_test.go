package challenge_test

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	altcha "github.com/altcha-org/altcha-lib-go/v2"

	"onsale/adapters/web/challenge"
	"onsale/domain"
)

// Far from the machine's own clock, which must not matter.
var issued = time.Date(2001, 1, 15, 10, 0, 0, 0, time.UTC)

func issuer(after time.Duration, keys ...string) *challenge.Issuer {
	var ring [][]byte
	for _, key := range keys {
		ring = append(ring, []byte(key))
	}
	return challenge.New(ring, func() time.Time { return issued.Add(after) })
}

func issue(tb testing.TB, work int) challenge.Challenge {
	tb.Helper()
	i := issuer(0, "key")
	i.Work = work
	c, err := i.Issue("fan", "show")
	if err != nil {
		tb.Fatal(err)
	}
	return c
}

func solved(tb testing.TB, work int) string {
	tb.Helper()
	payload, err := challenge.Solve(tb.Context(), issue(tb, work))
	if err != nil {
		tb.Fatal(err)
	}
	return payload
}

func altered(t *testing.T, payload string, change func(*altcha.Payload)) string {
	t.Helper()
	var p altcha.Payload
	if err := json.NewDecoder(base64.NewDecoder(base64.StdEncoding, strings.NewReader(payload))).Decode(&p); err != nil {
		t.Fatal(err)
	}
	change(&p)
	text, err := json.Marshal(p)
	if err != nil {
		t.Fatal(err)
	}
	return base64.StdEncoding.EncodeToString(text)
}

func TestASolutionCountsOnlyForItsFanAndShowUntilItLapses(t *testing.T) {
	payload := solved(t, 10)
	for name, c := range map[string]struct {
		issuer    *challenge.Issuer
		fan, show string
		want      domain.Code
	}{
		"at the last moment":   {issuer(challenge.Lifetime, "key"), "fan", "show", ""},
		"after a new key":      {issuer(0, "newer", "key"), "fan", "show", ""},
		"too late":             {issuer(challenge.Lifetime+time.Second, "key"), "fan", "show", challenge.Failed},
		"another fan":          {issuer(0, "key"), "other", "show", challenge.Failed},
		"another show":         {issuer(0, "key"), "fan", "other", challenge.Failed},
		"ids split elsewhere":  {issuer(0, "key"), "fans", "how", challenge.Failed},
		"another installation": {issuer(0, "other"), "fan", "show", challenge.Failed},
	} {
		if err := c.issuer.Verify(c.fan, c.show, payload); domain.CodeOf(err) != c.want || (err == nil) != (c.want == "") {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestJunkAndAlteredPayloadsAreRefused(t *testing.T) {
	payload := solved(t, 10)
	if err := issuer(0, "key").Verify("fan", "show", altered(t, payload, func(*altcha.Payload) {})); err != nil {
		t.Fatalf("encoding the payload again spoils it: %v", err)
	}
	for name, junk := range map[string]string{
		"empty":           "",
		"not base64":      "{}",
		"not JSON":        "AAAA",
		"too long":        payload + strings.Repeat("\n", challenge.MaxPayloadBytes),
		"the test mode's": base64.StdEncoding.EncodeToString([]byte(`{"challenge":null,"solution":null,"test":true}`)),
		"unsolved":        altered(t, payload, func(p *altcha.Payload) { p.Solution.DerivedKey = p.Challenge.Parameters.KeyPrefix }),
		"extended":        altered(t, payload, func(p *altcha.Payload) { p.Challenge.Parameters.Data["until"] = "2099-01-01T00:00:00Z" }),
		"endless to check": altered(t, payload, func(p *altcha.Payload) {
			p.Challenge.Parameters.Cost, p.Challenge.Parameters.KeySignature = 1<<50, ""
		}),
	} {
		if err := issuer(0, "key").Verify("fan", "show", junk); domain.CodeOf(err) != challenge.Failed {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestNoChallengeIsMuchEasierThanAnother(t *testing.T) {
	for range 20 {
		altered(t, solved(t, 10), func(p *altcha.Payload) {
			if n := p.Solution.Counter; n < 5 || n > 10 {
				t.Errorf("solved at try %d, want 5 to 10", n)
			}
		})
	}
}

func TestSolvingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := challenge.Solve(ctx, issue(t, 1<<30)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkChallenge sets the server's two costs beside the solver's.
func BenchmarkChallenge(b *testing.B) {
	i, payload := issuer(0, "key"), solved(b, 10)
	for name, step := range map[string]func(*testing.B) error{
		"solve":  func(b *testing.B) error { solved(b, challenge.DefaultWork); return nil },
		"issue":  func(*testing.B) error { _, err := i.Issue("fan", "show"); return err },
		"verify": func(*testing.B) error { return i.Verify("fan", "show", payload) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := step(b); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
