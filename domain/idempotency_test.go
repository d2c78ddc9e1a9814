package domain_test

import (
	"testing"

	"onsale/domain"
)

type keyed struct {
	domain.IdempotencyKey
	made string
}

func (*keyed) EventType() string  { return "Keyed.v1" }
func (e *keyed) ResultID() string { return e.made }

func TestKeyIsRecalledOnlyInItsScopeAndForItsRequest(t *testing.T) {
	usedKeys := domain.UsedKeys{}
	usedKeys.Remember(&keyed{domain.NewIdempotencyKey("pay", "key", 1), "first"})
	usedKeys.Remember(&keyed{domain.NewIdempotencyKey("pay", "", 1), "keyless"})
	for _, c := range []struct {
		scope, key string
		request    int
		result     string
		code       domain.Code
	}{
		{"pay", "key", 1, "first", ""},
		{"pay", "key", 2, "", domain.KeyReused},
		{"refund", "key", 1, "", ""},
		{"payk", "ey", 1, "", ""},
		{"pay", "", 1, "", ""},
	} {
		result, done, err := usedKeys.Recall(domain.NewIdempotencyKey(c.scope, c.key, c.request))
		if result != c.result || done != (c.result != "") || domain.CodeOf(err) != c.code {
			t.Errorf("%+v: got %q, %t, %v", c, result, done, err)
		}
	}
}
