package staffapi

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
	"onsale/readmodels"
)

// roomsAPI runs waiting rooms.
type roomsAPI struct {
	rooms    *commands.Rooms
	sales    *commands.Sales
	statuses *web.Statuses
}

// RoomChange names what to change about a waiting room.
type RoomChange struct {
	RoomChanges
	Message *string `json:"message,omitempty" doc:"Shown to everyone in line, and kept in the log. Empty removes it."`
}

type roomInput struct {
	web.ShowPath
	web.Idempotent
}

type changeRoomInput struct {
	web.ShowPath
	web.Idempotent
	Body RoomChange
}

func (a *roomsAPI) roomRoutes(s *web.Server) {
	pause := func(paused bool) func(context.Context, web.Caller, *roomInput) (*web.Body[readmodels.Status], error) {
		return func(ctx context.Context, c web.Caller, in *roomInput) (*web.Body[readmodels.Status], error) {
			return a.statusAfter(ctx, c, func(phaseID string) error {
				return a.rooms.Pause(ctx, c.Meta(), phaseID, line.Pause{Cause: line.ByOperator, Paused: paused, Key: domain.NewIdempotencyKey("pause", in.Key, paused)})
			})
		}
	}
	web.Route(s, "POST /admin/events/{id}/room/pause", web.Staff(), huma.Operation{
		OperationID: "pauseRoom", Summary: "Stop calling fans", Description: "Fans keep their places and may still join. Those inside go on.", Parameters: byPresale(),
	}, pause(true))
	web.Route(s, "POST /admin/events/{id}/room/resume", web.Staff(), huma.Operation{OperationID: "resumeRoom", Summary: "Call fans again", Parameters: byPresale()}, pause(false))

	web.Route(s, "POST /admin/events/{id}/room/close", web.Staff(), huma.Operation{
		OperationID: "closeRoom", Summary: "Close the waiting room for good", Parameters: byPresale(),
		Description: "From then on nobody needs a pass. To stop selling, suspend the show instead. A presale's room is removed from its settings.",
	}, func(ctx context.Context, c web.Caller, _ *web.ShowPath) (*web.Body[readmodels.Status], error) {
		return a.statusAfter(ctx, c, func(phaseID string) error { return a.rooms.CloseRoom(ctx, c.Meta(), phaseID) })
	})

	web.Route(s, "PATCH /admin/events/{id}/room", web.Staff(), huma.Operation{
		OperationID: "changeRoom", Summary: "Change the room's capacity, rate, times or message", Parameters: byPresale(),
	}, func(ctx context.Context, c web.Caller, in *changeRoomInput) (*web.Body[readmodels.Status], error) {
		return a.statusAfter(ctx, c, func(phaseID string) error { return a.changeRoom(ctx, c, phaseID, in) })
	})
}

func byPresale() []*huma.Param { return []*huma.Param{web.PresaleParameter()} }

func (a *roomsAPI) changeRoom(ctx context.Context, c web.Caller, phaseID string, in *changeRoomInput) error {
	presaleID := show.PresaleOf(phaseID)
	key, err := in.KeyOf(show.PhaseID("room", presaleID), in.Body) // one key may serve each phase once
	if err != nil {
		return err
	}
	message := in.Body.Message
	if message != nil { // first, so that a bad message changes nothing
		if err := domain.CheckText("message", *message, line.MaxMessageLength); err != nil {
			return err
		}
	}
	if in.Body.RoomChanges != (RoomChanges{}) {
		changes := new(show.RoomChanges(in.Body.RoomChanges))
		if err := a.sales.CheckBeacon(show.Changes{Room: changes}.AsksForBeacon()); err != nil {
			return err
		}
		if presaleID == "" {
			_, err = a.sales.Correct(ctx, c.Meta(), in.ShowID, show.Correct{Changes: show.Changes{Room: changes}, Key: key})
		} else {
			_, err = commands.Operate(ctx, a.sales, c.Meta(), in.ShowID, show.ChangePresaleRoom{Presale: presaleID, Changes: changes, Key: key})
		}
		if err != nil {
			return err
		}
	}
	if message == nil {
		return nil
	}
	return a.rooms.SetMessage(ctx, c.Meta(), phaseID, line.SetMessage{Message: *message, Key: key})
}

// statusAfter acts on the phase that a request names, and answers with the status that this leaves.
func (a *roomsAPI) statusAfter(ctx context.Context, c web.Caller, act func(phaseID string) error) (*web.Body[readmodels.Status], error) {
	phaseID, err := web.PhaseIDOf(c.Request)
	if err != nil {
		return nil, err
	}
	if err := act(phaseID); err != nil {
		return nil, err
	}
	a.statuses.Forget(phaseID)
	status, err := a.statuses.Of(ctx, phaseID)
	return web.Reply(status), err
}
