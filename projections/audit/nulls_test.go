package audit_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"onsale/domain/show"
)

// The feed and webhooks give an event's bytes as they were stored, and the OpenAPI document says that no list is null.
func TestNoEventOfARandomSaleStoresANull(t *testing.T) {
	t.Parallel()
	reported := map[string]bool{}
	for seed := range uint64(12) {
		s, r := newVariedSale(t), rand.New(rand.NewPCG(seed, 29))
		for range 1000 {
			s.step(r)
		}
		s.try(show.Cancel{})
		s.wait(0)
		for _, record := range s.records {
			if bytes.Contains(record.Data, []byte(":null")) && !reported[record.Type] {
				reported[record.Type] = true
				t.Errorf("seed %d: %s is stored as %.600s; give it an empty list, or omitempty", seed, record.Type, record.Data)
			}
		}
	}
}
