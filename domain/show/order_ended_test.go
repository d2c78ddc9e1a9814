package show

import (
	"fmt"
	"testing"
	"time"

	"onsale/domain/testkit/expect"
)

func TestEndedOrdersAndTheirFansAreFoundAlsoWhenTheirIDsHashAlike(t *testing.T) {
	var ids []string
	for n, seen := 0, map[uint64]string{}; len(ids) == 0; n++ {
		id := fmt.Sprint("gig.", n*7919)
		if other, collides := seen[hashOf(id)]; collides {
			ids = []string{id, other}
		}
		seen[hashOf(id)] = id
	}
	for n := range 3000 { // several pages
		ids = append(ids, fmt.Sprint("tour.", n))
	}
	var ended endedOrders
	add := func(number int, orderID, fanID string) {
		expect.OK(t, ended.add(&endedOrder{Order{ID: orderID, FanID: fanID, number: number}, &fan{usage: []usageBucket{{held: time.Duration(number)}}}}))
	}
	for n, id := range ids {
		expect.Equal(t, "an order that has not ended", ended.order(id), nil)
		expect.Equal(t, "a new fan", ended.fan(id), nil)
		add(n, id, id)
	}
	for n, id := range ids {
		add(len(ids)+n, "again."+id, id)
	}
	for n, id := range ids {
		expect.Equal(t, "the order's number", ended.order(id).number, n)
		expect.Equal(t, "the fan's latest state", ended.fan(id).usage[0].held, time.Duration(len(ids)+n))
	}
}
