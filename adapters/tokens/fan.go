package tokens

import (
	"time"

	"github.com/golang-jwt/jwt/v5"
)

// FanLifetime is how long a fan's token lasts.
const FanLifetime = 30 * 24 * time.Hour

// Fan is whom a token signs in.
type Fan struct {
	ID string
	// ByEmail says that the fan signed in with a code, and that no other site's
	// accounts vouch for them.
	ByEmail bool
}

// Fan returns a token that signs the fan in.
func (s *Signer) Fan(fanID string, byEmail bool) (string, error) {
	return s.sign(s.fans, &claims{Kind: "fan", ByEmail: byEmail}, fanID, s.now().Add(FanLifetime))
}

// CheckFan returns the fan whom a live token signs in.
func (s *Signer) CheckFan(token string) (fan Fan, ok bool) {
	c, ok := s.check(s.fans, "fan", token)
	return Fan{ID: c.Subject, ByEmail: c.ByEmail}, ok
}

type claims struct {
	jwt.RegisteredClaims
	Kind    string `json:"kind"`
	ByEmail bool   `json:"by_email,omitempty"`
}

func (s *Signer) sign(keys ring, c *claims, subject string, until time.Time) (string, error) {
	c.Subject, c.ExpiresAt = subject, jwt.NewNumericDate(until)
	return jwt.NewWithClaims(jwt.SigningMethodHS256, c).SignedString(keys[0])
}

func (s *Signer) check(keys ring, kind, token string) (c claims, ok bool) {
	parser := jwt.NewParser(
		jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Alg()}), jwt.WithStrictDecoding(),
		jwt.WithExpirationRequired(), jwt.WithTimeFunc(s.now),
	)
	_, err := parser.ParseWithClaims(token, &c, func(*jwt.Token) (any, error) {
		var set jwt.VerificationKeySet
		for _, key := range keys {
			set.Keys = append(set.Keys, key)
		}
		return set, nil
	})
	if err != nil || c.Kind != kind {
		return claims{}, false
	}
	return c, true
}
