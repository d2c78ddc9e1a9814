package postgres_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"onsale/adapters/postgres"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func emails(t *testing.T, typed ...string) (parsed []domain.Email) {
	for _, address := range typed {
		email, err := domain.ParseEmail(address)
		expect.OK(t, err)
		parsed = append(parsed, email)
	}
	return parsed
}

func TestSpellingsOfAnAddressAreOneFanWhoKeepsTheFirst(t *testing.T) {
	t.Parallel()
	_, pool := migrated(t)
	fans := postgres.Fans{Pool: pool}
	ids, err := fans.Register(t.Context(), emails(t, " Fan+Tour@Example.com ", "other@example.com", "fan@example.com"))
	expect.OK(t, err)
	later, err := fans.Register(t.Context(), emails(t, "FAN+x@EXAMPLE.COM"))
	expect.OK(t, err)
	if ids[0] != ids[2] || ids[0] != later[0] || ids[0] == ids[1] {
		t.Errorf("got the fans %v and %v", ids, later)
	}
	if !holds(t, pool, `EXISTS (SELECT FROM personal.fans WHERE email = 'Fan+Tour@Example.com')`) {
		t.Error("the address is not kept as it was typed")
	}
}

func TestBothFormsOfADomainAreOneFanUnlessEachHasAnAccount(t *testing.T) {
	t.Parallel()
	_, pool := migrated(t)
	fans := postgres.Fans{Pool: pool}
	stored := map[string]uuid.UUID{}
	for _, mailbox := range []string{"ascii@xn--hme-qla.example", "unicode@häme.example", "both@xn--hme-qla.example", "both@häme.example"} {
		stored[mailbox] = uuid.New()
		_, err := pool.Exec(t.Context(), `INSERT INTO personal.fans (id, email, mailbox) VALUES ($1, $2, $2)`, stored[mailbox], mailbox)
		expect.OK(t, err)
	}
	for typed, mailbox := range map[string]string{
		"ascii@HÄME.example": "ascii@xn--hme-qla.example", "unicode+x@xn--hme-qla.example": "unicode@häme.example",
		"Both@xn--hme-qla.example": "both@xn--hme-qla.example", "Both@häme.example": "both@häme.example",
	} {
		ids, err := fans.Register(t.Context(), emails(t, typed))
		expect.OK(t, err)
		found, _, err := fans.Find(t.Context(), emails(t, typed)[0])
		expect.OK(t, err)
		expect.Equal(t, "the fan behind "+typed, []uuid.UUID{ids[0], found}, []uuid.UUID{stored[mailbox], stored[mailbox]})
	}
	ids, err := fans.Register(t.Context(), emails(t, "new@xn--hme-qla.example", "new@häme.example"))
	expect.OK(t, err)
	expect.Equal(t, "a new fan's second spelling", ids[1], ids[0])

	eraser := postgres.Eraser{Pool: pool, OwnsOrder: func(string, string) bool { return false }}
	erased, err := eraser.Erase(t.Context(), stored["both@häme.example"])
	expect.OK(t, err)
	expect.Equal(t, "what is erased of a fan with two accounts", erased, commands.Erasure{Accounts: 2})
	expect.Equal(t, "only the other three are left", holds(t, pool, `(SELECT count(*) FROM personal.fans) = 3`), true)
}

func TestOverlappingRegistrationsInOppositeOrderAgree(t *testing.T) {
	t.Parallel()
	_, pool := migrated(t)
	var forward []domain.Email
	for n := range 2000 {
		forward = append(forward, emails(t, fmt.Sprintf("fan%d@example.com", n))...)
	}
	backward := slices.Clone(forward)
	slices.Reverse(backward)
	var ids [2][]uuid.UUID
	var calls errgroup.Group
	for i, list := range [][]domain.Email{forward, backward} {
		calls.Go(func() (err error) {
			ids[i], err = postgres.Fans{Pool: pool}.Register(t.Context(), list)
			return err
		})
	}
	expect.OK(t, calls.Wait())
	if slices.Reverse(ids[1]); len(ids[0]) != len(forward) || !slices.Equal(ids[0], ids[1]) {
		t.Error("the calls got different fans")
	}
}

func TestAFanIsFoundByAnySpellingAndAStrangerHasNoAddress(t *testing.T) {
	t.Parallel()
	_, pool := migrated(t)
	fans := postgres.Fans{Pool: pool}
	ids, err := fans.Register(t.Context(), emails(t, "Fan+Tour@Example.com"))
	expect.OK(t, err)
	for typed, want := range map[string]uuid.UUID{"FAN@example.com": ids[0], "other@example.com": uuid.Nil} {
		if id, ok, err := fans.Find(t.Context(), emails(t, typed)[0]); id != want || ok != (want != uuid.Nil) || err != nil {
			t.Errorf("%s is %v, %v, %v", typed, id, ok, err)
		}
	}
	for id, want := range map[string]string{ids[0].String(): "Fan+Tour@Example.com", uuid.NewString(): "", "no\x00id": ""} {
		if address, ok, err := fans.Address(t.Context(), id); address != want || ok != (want != "") || err != nil {
			t.Errorf("%q has %q, %v, %v", id, address, ok, err)
		}
	}
}
