package bench

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

func BenchmarkBoxOffice(b *testing.B) {
	fmt.Println("\nThe box office's actions in bulk, on a sold-out stadium of 25,000 orders")
	site := nodetest.Start(b, nodetest.Config(b))
	id, fans := stadiumAt(b, site), site.Fans(orders)
	buyAll(b, site.URL, id, fans)
	site.CatchUp()
	path := "/admin/events/" + id
	timed := func(what string, status int, send func() nodetest.Answer) (a nodetest.Answer) {
		figure(what, slowest(1, func(int) { a = send().Want(status) }), "ms")
		return a
	}
	paid := func() {
		for nodetest.As[staffapi.RefundProgress](site.Admin.Get(path+"/refunds")).Waiting > 0 {
			time.Sleep(200 * time.Millisecond)
		}
	}

	timed("the buyers, with their domains", 200, func() nodetest.Answer { return site.Admin.Get(path + "/buyers?sort=to_pay") })
	timed("a preview of refunding a domain that has them all", 200, func() nodetest.Answer {
		return site.Admin.Post(path+"/refunds/preview", nodetest.M{"domains": []string{"example.com"}})
	})

	const many = orders / 5
	var bots, seats []string
	for i := range many {
		bots, seats = append(bots, fans[orders-1-i].FanID), append(seats, pairs()[i]...)
	}
	timed("refunding 5,000 fans, until their seats are free", 202, func() nodetest.Answer {
		return site.Admin.Post(path+"/refunds", nodetest.M{"fan_ids": bots, "reason": "bots"})
	})
	figure("  and until the sandbox has paid them", slowest(1, func(int) { paid() }), "ms")

	request := nodetest.M{"seat_ids": seats, "upgrade": true}
	preview := timed("a preview of moving 5,000 orders", 200, func() nodetest.Answer { return site.Admin.Post(path+"/moves/preview", request) })
	request["moves"], request["reason"] = nodetest.As[struct{ Moves json.RawMessage }](preview).Moves, "a stage"
	cleared := timed("moving them", 200, func() nodetest.Answer { return site.Admin.Post(path+"/moves", request) })
	figure("  orders moved", float64(len(nodetest.As[staffapi.Cleared](cleared).Moved)), "")
	// The seats that were freed are in the top tier, which has no wheelchair places.
	unseated := nodetest.As[staffapi.ClearingPreview](preview).Unseated
	for _, o := range unseated {
		if !strings.Contains(o.Detail, "no wheelchair place is free") {
			b.Errorf("%v cannot be moved: %s", o.SeatIDs, o.Detail)
		}
	}
	figure("  orders that stay, as no wheelchair place is free", float64(len(unseated)), "")
	paid()
}
