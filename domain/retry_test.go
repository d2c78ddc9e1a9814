package domain_test

import (
	"testing"

	"onsale/domain"
)

func TestKeyIsRecalledOnlyInItsScopeAndForItsRequest(t *testing.T) {
	retries := domain.Retries{}
	retries.Remember(domain.NewRetry("pay", "key", 1), "first")
	retries.Remember(domain.NewRetry("pay", "", 1), "keyless")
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
		result, done, err := retries.Recall(domain.NewRetry(c.scope, c.key, c.request))
		if result != c.result || done != (c.result != "") || domain.CodeOf(err) != c.code {
			t.Errorf("%+v: got %q, %t, %v", c, result, done, err)
		}
	}
}
