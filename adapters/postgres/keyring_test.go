package postgres

import (
	"crypto/sha256"
	"testing"
	"time"

	"onsale/domain"
)

func TestAnOldReadingOfTheKeysIsTrustedLessAndThenNotAtAll(t *testing.T) {
	t.Parallel()
	const key = StaffKeyPrefix + "A"
	for _, c := range []struct {
		age                  time.Duration
		live                 bool
		identified, recalled bool
	}{
		{0, true, true, true},
		{RevocationDelay, true, false, true},
		{recallLimit, true, false, false},
		{0, false, false, false},
	} {
		k := &Keyring{}
		k.latest.Store(&keyReading{
			holders: map[[sha256.Size]byte]keyHolder{sha256.Sum256([]byte(key)): {domain.Staff{Name: "a"}, c.live}},
			asOf:    time.Now().Add(-c.age), failed: true,
		})
		_, identified, err := k.Identify(t.Context(), key)
		if _, recalled := k.Recall(key); identified != c.identified || recalled != c.recalled || (err != nil) != (c.live && !c.identified) {
			t.Errorf("%+v: identified %v (error: %v), recalled %v", c, identified, err, recalled)
		}
	}
}
