package e2e

import (
	"testing"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func TestARefundCanKeepTheFeeAndGoodwillIsPaidOnceAndTakenOffTheNext(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		sites := []*nodetest.Site{nodetest.Start(t, c), nodetest.Start(t, c)}
		site := sites[0]
		id, fan := site.CreateShow(asInTheManual(M{"tax": M{"percent": 8.875}})), site.Fan()
		order := fan.Buy(id, "C-1-1", "C-1-2")
		path := "/admin/orders/" + order.ID + "/refunds"
		refunded := func(a nodetest.Answer) staffapi.Refund { return nodetest.As[staffapi.Refund](a.Want(201)) }
		const total, feeWithTax = 11541, 1198

		first := refunded(site.Admin.Post(path, M{"seat_ids": []string{"C-1-1"}, "keep_fee": true, "reason": "ill"}))
		expect.Equal(t, "without the fee", first.Amount, total-feeWithTax)
		twice := atOnce(2, func(i int) nodetest.Answer {
			return sites[i].Admin.With("Idempotency-Key", "k").Post(path, M{"amount": 500, "reason": "a pillar"})
		})
		expect.Equal(t, "goodwill under one key", refunded(twice[0]).ID, refunded(twice[1]).ID)
		site.Admin.With("Idempotency-Key", "k").Post(path, M{"amount": 501, "reason": "a pillar"}).Refused(422, "idempotency_key_reused")
		site.Admin.Post(path, M{"amount": total + feeWithTax - 499, "reason": "x"}).Refused(409, "over_balance")
		site.Admin.Post(path, M{"amount": 0, "reason": "x"}).Refused(422, "invalid_request")
		site.Admin.Post(path, M{"amount": nil, "reason": "a blank field"}).Refused(422, "invalid_request")
		site.Admin.Post(path, M{"amount": 1, "keep_fee": true, "reason": "x"}).Refused(422, "invalid_request")
		now := fan.Order(order.ID)
		expect.Equal(t, "tickets and refunds", []int64{int64(len(now.Tickets)), now.Refunded}, []int64{1, first.Amount + 500})

		expect.Equal(t, "the other ticket", refunded(site.Admin.Post(path, M{"reason": "ill too"})).Amount, total-500)
		site.Admin.Post(path, M{"amount": feeWithTax, "reason": "the fee after all"}).Want(201)
		site.Admin.Post(path, M{"amount": 1, "reason": "x"}).Refused(409, "over_balance")
		now = fan.Order(order.ID)
		expect.Equal(t, "the order", []any{now.Status, now.Refunded}, []any{show.OrderRefunded, order.Amount})
	})
}

func TestChildrenKeepTheirTypeAndFeeWhenEveryoneIsMoved(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id, fans := site.CreateShow(asInTheManual(M{"plan": rangeHeader + "C,1,1,4,Gold\nC,2,1,2,Gold\nC,3,1,2,Silver\n"})), site.Fans(2)
		var orders []string
		for i, seats := range [][]string{{"C-1-1", "C-1-2"}, {"C-1-3", "C-1-4"}} {
			held := choose(fans[i], id, M{"seat_ids": seats, "seat_types": childrenIn(seats[1])}).Want(201).Order()
			orders = append(orders, fans[i].Pay(held.ID, "sandbox_ok").Want(200).Order().ID)
		}
		site.Admin.Patch("/admin/events/"+id, M{"fee": M{"amount": 3000}}).Want(200)

		path, row := "/admin/events/"+id+"/moves", rowOfC("1")
		preview := nodetest.As[staffapi.ClearingPreview](site.Admin.Post(path+"/preview", M{"rows": row}).Want(200))
		done := nodetest.As[staffapi.Cleared](site.Admin.Post(path, M{"rows": row, "reason": "a camera"}).Want(200))
		expect.Equal(t, "moved and left", []int{len(done.Moved), len(done.Left)}, []int{2, 0})
		byRow := map[string][]any{}
		for i, orderID := range orders {
			o := fans[i].Order(orderID)
			byRow[o.Tickets[0].Row] = []any{o.Tickets[0].Type, o.Tickets[1].Type, o.Prices, o.Refunded}
		}
		// Silver sells no child's ticket, so both seats there have the standard face value and the old fee.
		expect.Equal(t, "types, prices and refunds", byRow, map[string][]any{
			"2": {"standard", "child", []int64{10600, 5100}, int64(0)},
			"3": {"standard", "child", []int64{6750, 6750}, int64(2200)},
		})
		expect.Equal(t, "the previewed refund", preview.Refund, 2200)
	})
}

func TestATicketChangesItsTypeOnItsOwnSeat(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id, fan := site.CreateShow(asInTheManual(nil)), site.Fan()
		order, seat := fan.Buy(id, "C-1-1"), []string{"C-1-1"}
		path := "/admin/orders/" + order.ID + "/move"
		site.Admin.Post(path, M{"from": seat, "to": seat, "new_types": childrenIn(seat...), "reason": "she is twelve"}).Want(200)
		back := M{"from": seat, "to": seat, "new_types": M{"C-1-1": "standard"}, "reason": "her father comes"}
		site.Admin.Post(path, back).Refused(409, "dearer_seat")
		back["upgrade"] = true
		site.Admin.Post(path, back).Want(200)
		now := fan.Order(order.ID)
		expect.Equal(t, "the order", []any{now.Tickets[0].Type, now.Prices, now.Refunded}, []any{"standard", []int64{5100}, int64(5500)})
		expect.Equal(t, "the old ticket and the new one admit", []bool{admits(site, order.Tickets[0]), admits(site, now.Tickets[0])}, []bool{false, true})
	})
}
