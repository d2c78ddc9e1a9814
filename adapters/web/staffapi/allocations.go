package staffapi

import (
	"context"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain/show"
)

// Allocations is how a show's seats are divided.
type Allocations struct {
	Allocations []AllocationCount `json:"allocations" doc:"general, blocked, and then the rest by name."`
	BySeat      string            `json:"by_seat,omitempty" doc:"If asked for: a character for each seat in plan order. It is the place of the seat's allocation in the list, counted by 0-9, a-z and A-Z."`
}

// AllocationCount is how the seats of one allocation stand.
type AllocationCount struct {
	Name       show.Allocation `json:"name"`
	Seats      int             `json:"seats"`
	Available  int             `json:"available" doc:"No order has them."`
	Held       int             `json:"held" doc:"Held, or being paid for."`
	Sold       int             `json:"sold"`
	ReleaseAt  time.Time       `json:"release_at,omitzero" required:"false" doc:"When its seats will go on general sale."`
	ReleasedAt time.Time       `json:"released_at,omitzero" required:"false" doc:"The last release_at that has been carried out."`
}

// allocationDigits has a character for each allocation that a show can have.
const allocationDigits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

var _ = allocationDigits[2+show.MaxAllocations-1]

func allocationsOf(counts []show.AllocationCount) Allocations {
	all := Allocations{Allocations: make([]AllocationCount, len(counts))}
	for n, c := range counts {
		all.Allocations[n] = AllocationCount{
			Name: c.Name, Seats: c.Free + c.Held + c.Sold, Available: c.Free, Held: c.Held, Sold: c.Sold, ReleaseAt: c.ReleaseAt, ReleasedAt: c.ReleasedAt,
		}
	}
	return all
}

type allocationsInput struct {
	web.ShowPath
	BySeat bool `query:"by_seat" doc:"Also say which allocation each seat is in."`
}

type allocationPath struct {
	web.ShowPath
	Name show.Allocation `path:"name" doc:"The allocation's."`
}

type allocationInput[B any] struct {
	web.ShowPath
	Name show.Allocation `path:"name" doc:"The allocation's."`
	web.Idempotent
	Body B
}

func (a *showsAPI) allocationRoutes(s *web.Server) {
	web.Route(s, "GET /admin/events/{id}/allocations", allStaff, huma.Operation{
		OperationID: "listAllocations", Summary: "Count a show's seats by allocation",
	}, a.listAllocations)

	web.Route(s, "POST /admin/events/{id}/allocations/{name}/seats", web.Staff(), huma.Operation{
		OperationID: "allocateSeats", Summary: "Move seats to an allocation, which may be a new one", MaxBodyBytes: selectionBytes,
		Description: "Taken seats move too, and stay with their orders. The name general gives seats back.",
	}, func(ctx context.Context, c web.Caller, in *allocationInput[BlockRequest]) (*web.Body[Blocking], error) {
		result, err := a.sales.Allocate(ctx, c.Meta(), in.ShowID, in.Body.domain(), in.Name, in.Body.Reason, in.Key)
		return web.Reply(blockingOf(result)), err
	})

	web.Route(s, "POST /admin/events/{id}/allocations/{name}/release", web.Staff(), huma.Operation{
		OperationID: "releaseAllocation", Summary: "Put all of an allocation's seats on general sale, to the waitlist first",
	}, func(ctx context.Context, c web.Caller, in *allocationInput[Reason]) (*web.Body[Allocations], error) {
		counts, err := a.sales.ReleaseAllocation(ctx, c.Meta(), in.ShowID, in.Name, in.Body.Reason)
		return web.Reply(allocationsOf(counts)), err
	})

	web.Route(s, "DELETE /admin/events/{id}/allocations/{name}", web.Staff(), huma.Operation{
		OperationID: "removeAllocation", Summary: "Remove an allocation that has no seats and is in no presale",
	}, func(ctx context.Context, c web.Caller, in *allocationPath) (*struct{}, error) {
		_, err := commands.Operate(ctx, a.sales, c.Meta(), in.ShowID, show.RemoveAllocation{Name: in.Name})
		return nil, err
	})
}

func (a *showsAPI) listAllocations(ctx context.Context, c web.Caller, in *allocationsInput) (*web.Body[Allocations], error) {
	if !in.BySeat {
		counts, err := commands.Operate(ctx, a.sales, c.Meta(), in.ShowID, show.ReadAllocations{})
		return web.Reply(allocationsOf(counts)), err
	}
	m, err := commands.Operate(ctx, a.sales, c.Meta(), in.ShowID, show.ReadAllocationMap{})
	if err != nil {
		return nil, err
	}
	digits := make([]byte, len(m.BySeat))
	for i, n := range m.BySeat {
		digits[i] = allocationDigits[n]
	}
	all := allocationsOf(m.Counts)
	all.BySeat = string(digits)
	return web.Reply(all), nil
}
