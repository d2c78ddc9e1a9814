package postgres_test

import (
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"onsale/adapters/postgres"
	"onsale/domain/testkit/expect"
)

func TestSpellingsOfACodeAreOneCouponAndOlderOnesThatCollideStayApart(t *testing.T) {
	t.Parallel()
	_, pool := migrated(t)
	codes := postgres.CouponCodes{Pool: pool}
	_, err := pool.Exec(t.Context(), `INSERT INTO secrets.coupon_codes (show_id, code) VALUES ('old', 'SPAß'), ('old', 'CAFÉ'), ('both', 'SPAß'), ('both', 'SPASS')`)
	expect.OK(t, err)

	var racing errgroup.Group
	for _, typed := range []string{"SPAß", "SPASS", "SPAẞ", "ＳＰＡＳＳ"} {
		racing.Go(func() error { _, err := codes.Reserve(t.Context(), "new", typed); return err })
	}
	expect.OK(t, racing.Wait())
	made, err := codes.List(t.Context(), "new")
	expect.OK(t, err)
	expect.Equal(t, "coupons made of four spellings", len(made), 1)

	for _, c := range []struct{ show, typed, want string }{
		{"old", "spass", "SPAß"}, {"old", "ｓｐａｓｓ", "SPAß"}, {"old", "\u200bspaẞ", "SPAß"}, {"old", "cafe\u0301", "CAFÉ"}, {"old", "cafe", ""},
		{"both", "spaß", "SPAß"}, {"both", "spass", "SPASS"}, {"both", "ｓｐａｓｓ", "SPASS"},
	} {
		id, err := codes.Find(t.Context(), c.show, strings.ToUpper(c.typed))
		expect.OK(t, err)
		all, err := codes.List(t.Context(), c.show)
		expect.OK(t, err)
		expect.Equal(t, c.typed+" in "+c.show, all[id], c.want)
	}
}
