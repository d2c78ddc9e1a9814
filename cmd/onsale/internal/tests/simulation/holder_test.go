package simulation

import (
	"context"
	"errors"
	"time"

	"onsale/commands"
	"onsale/domain"
	"onsale/domain/door"
	"onsale/domain/show"
)

// ReadDoor folds the door afresh, which is cheap since it has only the bars of buyers' refunds.
func (n *node) ReadDoor(ctx context.Context, showID string, read func(*door.Door)) error {
	state := door.New()
	err := n.Read(ctx, domain.DoorStreams.Stream(showID), 0, func(r domain.Record) error {
		fact, err := door.Codec.Decode(r)
		if err != nil {
			return err
		}
		return state.Apply(fact.Event, fact.At)
	})
	if err == nil {
		read(state)
	}
	return err
}

func (*node) ReadTickets(context.Context, string, func(*door.Tickets)) error {
	return errors.New("nobody is scanned in the simulation")
}

// openWindow lets buyers refund for a time that a dawdling fan outlasts.
func (f *fan) openWindow() {
	window := show.Correct{Changes: show.Changes{RefundsUntil: new(time.Now().Add(10 * time.Minute))}}
	f.untilAnswered(func(n *node) error { _, err := n.sales.Correct(f.ctx, byStaff, f.show, window); return err })
}

func (f *fan) refundOwn() {
	f.stripe.StartRefundsAs(pick(f.world, []string{"succeeded", "succeeded", "pending"}))
	refund := show.RefundOwn{OrderID: f.order, SeatIDs: f.oneSeatOrAll(), Key: f.newKey("own refund")}
	f.untilAnswered(func(n *node) error {
		_, err := commands.RefundWindow{Sales: n.sales, Doors: n.doors}.Refund(f.ctx, f.meta(), refund)
		f.fired["own refund refused: "+string(domain.CodeOf(err))]++
		return err
	})
}

// giveAway offers one of the fan's tickets to a friend, who mostly accepts.
func (f *fan) giveAway() {
	order := f.read()
	held := order.TicketsHeldBy(f.id)
	if len(held) == 0 {
		return
	}
	const friend = "friend"
	offer, err := commands.Operate(f.ctx, f.anyNode().sales, f.meta(), f.show, show.OfferTicket{TicketID: pick(f.world, held).ID, FromID: f.id, ToID: friend})
	if err == nil && f.chance(0.7) {
		byFriend := domain.Meta{Actor: domain.FanActor(friend)}
		_, err = commands.Operate(f.ctx, f.anyNode().sales, byFriend, f.show, show.AcceptTransfer{TransferID: offer.ID, FanID: friend})
		f.must(err)
	}
}
