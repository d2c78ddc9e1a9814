package commands

import (
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/domain/testkit/expect"
)

func TestAddedCodesLeaveTheUsedUpOnesUsedUp(t *testing.T) {
	t.Parallel()
	p := newPresaleCopy("tour.club")
	p.apply(PresaleChanges{Whole: true, Codes: []CodeDigest{50, -10, 30}, UsedUp: []CodeDigest{30}}, time.Now())
	p.apply(PresaleChanges{Codes: []CodeDigest{60, 20, -20}, UsedUp: []CodeDigest{-10}}, time.Now())
	for code, want := range map[CodeDigest]error{-20: nil, -10: errCodeUsedUp, 20: nil, 30: errCodeUsedUp, 40: errUnknownCode, 50: nil, 60: nil} {
		if got := p.codes.check(code); got != want { //nolint:errorlint // none is wrapped
			t.Errorf("code %d: got %v, want %v", code, got, want)
		}
	}
}

func TestAReadingThatBeganBeforeThisNodeLetAFanInGivesNoLease(t *testing.T) {
	t.Parallel()
	p, began := newPresaleCopy("tour.club"), time.Now().Add(-time.Millisecond)
	p.learn([]Claim{{Fan: uuid.New()}}, Redemption{Outcomes: []ClaimOutcome{ClaimGranted}, Version: 2})
	p.apply(PresaleChanges{Whole: true, Revision: Revision{Version: 1}}, began)
	expect.Equal(t, "the copy may refuse", time.Since(p.readAt) < unlocksLease, false)
}

func TestAnUnlockThatWasRevokedMeanwhileIsNotLearnt(t *testing.T) {
	t.Parallel()
	p, fan := newPresaleCopy("tour.club"), uuid.New()
	p.apply(PresaleChanges{Whole: true, Revision: Revision{Version: 3, Removed: 3}}, time.Now())
	p.learn([]Claim{{Fan: fan}}, Redemption{Outcomes: []ClaimOutcome{ClaimGranted}, Version: 2})
	expect.Equal(t, "the fan is in", p.fans.has(fan), false)
}

func TestGeneratedCodesDifferAndHaveNoCharactersThatLookAlike(t *testing.T) {
	t.Parallel()
	digests, err := digestAll([]byte("key"), GenerateCodes([32]byte{1}, 10_000))
	expect.OK(t, err)
	expect.Equal(t, "different codes", len(digests), 10_000)
	if all := strings.Join(GenerateCodes([32]byte{2}, 1000), ""); strings.ContainsAny(all, "0OQ1IL2Z5S8BGUV") {
		t.Errorf("these codes have a character that can be misread: %.200s", all)
	}
}
