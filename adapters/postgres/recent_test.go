package postgres

import (
	"testing"
	"testing/synctest"
	"time"

	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func TestANodeKeepsItsLatestAppendsWithinABudgetAndForAMoment(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var r recent
		data := make([]byte, recentBytes/4)
		kept := func(n byte) bool {
			hash := domain.Hash{n}
			return r.find(span{First: 1, Last: 1, LastHash: hash[:]}) != nil
		}
		for n := range byte(10) {
			r.keep([]domain.Record{{Version: 1, Data: data, Hash: domain.Hash{n}}})
		}
		for n := range byte(10) {
			expect.Equal(t, "an append is kept", kept(n), n >= 7)
		}
		time.Sleep(recentLifetime + time.Millisecond)
		expect.Equal(t, "the last is kept later", kept(9), false)
		expect.Equal(t, "bytes kept", r.bytes, 0)
	})
}
