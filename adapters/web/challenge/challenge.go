// Package challenge sets and checks the ALTCHA proof of work that a fan does
// before joining a line. It stores nothing, so any node can check any solution.
package challenge

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	altcha "github.com/altcha-org/altcha-lib-go/v2"

	"onsale/domain"
)

// Failed is the code of every refusal. The remedy is always a new challenge.
const Failed domain.Code = "challenge_failed"

const (
	// Lifetime is how long a challenge and its solution count.
	Lifetime = 10 * time.Minute
	// MaxPayloadBytes is about three times what the widget sends.
	MaxPayloadBytes = 2048
	// DefaultWork makes a solution cost 1.5 million rounds of PBKDF2 on average.
	DefaultWork = 4000

	// The server derives one key to set a challenge and none to check it. Fewer
	// rounds would spend a browser's time on calls instead of hashing.
	algorithm, rounds = "PBKDF2/SHA-256", 500

	// The end of a challenge goes in its signed data. The library's own field would
	// be judged by the clocks of the node and of the fan's phone.
	untilField = "until"
)

// Challenge marshals to the JSON that the altcha widget fetches.
type Challenge = altcha.Challenge

// Issuer sets and checks challenges.
type Issuer struct {
	// Work is the most keys that a solver derives, and twice the fewest. Checking
	// does not depend on it.
	Work int

	keys [][]byte
	now  func() time.Time
}

// New takes signing keys, newest first, and the clock that all nodes share. The
// keys may serve other purposes too.
func New(keys [][]byte, now func() time.Time) *Issuer {
	return &Issuer{Work: DefaultWork, keys: keys, now: now}
}

// Issue sets a challenge whose solution counts only for this fan and show.
func (i *Issuer) Issue(fanID, showID string) (Challenge, error) {
	secret := secretFor(i.keys[0], fanID, showID)
	c, err := altcha.CreateChallenge(altcha.CreateChallengeOptions{
		Algorithm: algorithm, Cost: rounds, DeriveKey: altcha.DeriveKeyPBKDF2(),
		Counter:             new(i.Work - rand.IntN(i.Work/2+1)),
		Data:                map[string]any{untilField: i.now().Add(Lifetime).UTC().Format(time.RFC3339)},
		HMACSignatureSecret: secret, HMACKeySignatureSecret: "key " + secret,
	})
	if err != nil {
		return Challenge{}, fmt.Errorf("set a challenge: %w", err)
	}
	return c, nil
}

// Verify checks the widget's payload: base64 of the JSON {challenge, solution}.
// The same payload passes again until it lapses.
func (i *Issuer) Verify(fanID, showID, payload string) error {
	if payload == "" {
		return domain.Refuse(Failed, "fetch a challenge and send its solution")
	}
	p, ok := decode(payload)
	if !ok {
		return domain.Refuse(Failed, "the solution is not an ALTCHA payload, which is JSON in base64")
	}
	if !slices.ContainsFunc(i.keys, func(key []byte) bool { return solves(p, secretFor(key, fanID, showID)) }) {
		return domain.Refuse(Failed, "this does not solve a challenge that was set for you and this show; fetch a new one")
	}
	text, _ := p.Challenge.Parameters.Data[untilField].(string)
	if until, err := time.Parse(time.RFC3339, text); err != nil || i.now().After(until) {
		return domain.Refuse(Failed, "the challenge has lapsed; fetch a new one")
	}
	return nil
}

func decode(payload string) (p altcha.Payload, ok bool) {
	if len(payload) > MaxPayloadBytes {
		return p, false
	}
	text, err := base64.StdEncoding.DecodeString(payload)
	ok = err == nil && json.Unmarshal(text, &p) == nil
	return p, ok
}

// solves gives the library no DeriveKey, so no payload can make the server work.
func solves(p altcha.Payload, secret string) bool {
	result, err := altcha.VerifySolution(altcha.VerifySolutionOptions{
		Challenge: p.Challenge, Solution: p.Solution,
		HMACSignatureSecret: secret, HMACKeySignatureSecret: "key " + secret,
	})
	return err == nil && result.Verified
}

func secretFor(key []byte, fanID, showID string) string {
	mac := hmac.New(sha256.New, key)
	mac.Write(fmt.Appendf(nil, "challenge %q %q", fanID, showID))
	return string(mac.Sum(nil))
}

// Solve does a browser's work, on one core, and returns the payload for Verify.
func Solve(ctx context.Context, c Challenge) (string, error) {
	solution, err := altcha.SolveChallenge(altcha.SolveChallengeOptions{
		Challenge: c, DeriveKey: altcha.DeriveKeyPBKDF2(), StopChan: ctx.Done(),
	})
	if solution == nil {
		return "", errors.Join(errors.New("the challenge was not solved"), err, ctx.Err())
	}
	text, err := json.Marshal(altcha.Payload{Challenge: c, Solution: *solution})
	return base64.StdEncoding.EncodeToString(text), err
}
