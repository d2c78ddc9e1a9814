package domain_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func TestARefusalKeepsItsParametersApartUntilItIsWorded(t *testing.T) {
	closed := time.Date(2027, 1, 15, 8, 0, 0, 0, time.UTC)
	err := fmt.Errorf("wrapped: %w", domain.Refuse("taken", "since %s, %s are %s", closed, domain.List{"C-1-1", "100%"}, domain.Say("sold")))
	refusal, _ := errors.AsType[*domain.Refusal](err)

	expect.Equal(t, "the code", refusal.Code, "taken")
	expect.Equal(t, "the format", refusal.Format, "since %s, %s are %s")
	expect.Equal(t, "in English", refusal.Error(), "since 2027-01-15T08:00:00Z, C-1-1, 100% are sold")
}
