package postgres_test

import (
	"context"
	"testing"
	"time"

	"onsale/adapters/postgres"
	"onsale/domain/testkit/expect"
)

func TestALanguageThatIsWrittenLateDoesNotUndoANewerOne(t *testing.T) {
	t.Parallel()
	_, pool := migrated(t)
	fans := postgres.Fans{Pool: pool}
	ids, err := fans.Register(t.Context(), emails(t, "ann@example.com", "bob@example.com"))
	expect.OK(t, err)

	slow, quick := postgres.NewLanguages(pool, time.Now), postgres.NewLanguages(pool, func() time.Time { return time.Now().Add(time.Second) })
	slow.Note(ids[0], "de")
	slow.Note(ids[1], "es")
	quick.Save(t.Context(), ids[0], "fr")
	stopped, stop := context.WithCancel(t.Context())
	stop()
	slow.Run(stopped) // a node that stops writes what it has noted

	for n, want := range []string{"fr", "es"} {
		contact, _, err := fans.Contact(t.Context(), ids[n].String())
		expect.OK(t, err)
		expect.Equal(t, "the language of "+contact.Address, contact.Language, want)
	}
}
