package postgres_test

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/adapters/postgres"
	"onsale/commands"
	"onsale/domain/testkit/expect"
)

// together makes n calls at once, so that they share batches.
func together(n int, call func(i int)) {
	var calls sync.WaitGroup
	for i := range n {
		calls.Go(func() { call(i) })
	}
	calls.Wait()
}

func codeFor(t *testing.T, fan int, digest string) commands.Code {
	return commands.Code{To: emails(t, fmt.Sprint("fan", fan, "@example.com"))[0], Digest: []byte(digest), LongDigest: []byte("long " + digest), Asker: []byte("asker"), Guesses: 5}
}

func TestCodesThatAreAskedForTogetherOnTwoNodesKeepEachMailboxsQuota(t *testing.T) {
	t.Parallel()
	_, pool := migrated(t)
	nodes := []*postgres.SignInCodes{{Pool: pool}, {Pool: pool}}
	limits := commands.CodeLimits{Quotas: []commands.Quota{{Count: 3, Per: time.Hour}}, LongestWait: time.Hour}
	const fans, each = 20, 8
	together(fans*each, func(i int) {
		code := codeFor(t, i/each, fmt.Sprint(i))
		wait, err := nodes[i%2].Add(t.Context(), code, limits)
		if stored := holds(t, pool, fmt.Sprintf(`EXISTS (SELECT FROM personal.signin_codes WHERE digest = '%s')`, code.Digest)); err != nil || stored != (wait == 0) {
			t.Errorf("a code was told to wait %v, and is stored: %t; %v", wait, stored, err)
		}
	})
	expect.Equal(t, "each mailbox has 3 codes", holds(t, pool, `(SELECT count(*) = 20 AND bool_and(n = 3) FROM (SELECT count(*) AS n FROM personal.signin_codes GROUP BY mailbox) m)`), true)
}

func TestGuessesThatShareABatchOpenOnlyTheirOwnAccounts(t *testing.T) {
	t.Parallel()
	_, pool := migrated(t)
	codes, contacts := &postgres.SignInCodes{Pool: pool}, &postgres.Contacts{Fans: postgres.Fans{Pool: pool}}
	const fans = 60
	known, err := contacts.Fans.Register(t.Context(), emails(t, "fan10@example.com"))
	expect.OK(t, err)
	together(fans, func(i int) {
		if _, err := codes.Add(t.Context(), codeFor(t, i, fmt.Sprint(i)), commands.CodeLimits{}); err != nil {
			t.Error(err)
		}
	})
	guest, tookGuestsID := uuid.NullUUID{UUID: uuid.New(), Valid: true}, atomic.Int64{}
	together(fans, func(i int) {
		// Those with an odd number try their neighbour's code. All come as one guest, whom only one can take over.
		code := codeFor(t, i, fmt.Sprint(i-i%2))
		fan, ok, err := codes.Redeem(t.Context(), commands.Guess{Email: code.To, Digests: [][]byte{[]byte("of an old key"), code.Digest}, Asker: code.Asker, Guest: guest})
		contact, found, _ := contacts.Contact(t.Context(), fan.ID.String())
		if right := i%2 == 0; err != nil || ok != right || found != right || right && (fan.Address != code.To.Address || contact.Address != fan.Address) || (i == 10) != (fan.ID == known[0]) {
			t.Errorf("%s signed in as %+v, whose address is %q: %t, %v", code.To.Address, fan, contact.Address, ok, err)
		}
		if fan.ID == guest.UUID || holds(t, pool, fmt.Sprintf(`EXISTS (SELECT FROM personal.guests WHERE fan_id = '%s')`, fan.ID)) {
			tookGuestsID.Add(1)
		}
	})
	expect.Equal(t, "fans who took the guest over", tookGuestsID.Load(), 1)
	expect.Equal(t, "a right guess ends the code, and a wrong one costs one guess", holds(t, pool, `(
		SELECT count(*) FILTER (WHERE (guesses_left, asker_guesses_left, long_digest IS NULL) = (0, 0, true)) = 30
		   AND count(*) FILTER (WHERE (guesses_left, asker_guesses_left, long_digest IS NULL) = (5, 4, false)) = 30 FROM personal.signin_codes)`), true)
}
