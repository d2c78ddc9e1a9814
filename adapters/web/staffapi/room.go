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
			return a.statusAfter(ctx, in.ShowID, a.rooms.Pause(ctx, c.Meta(), in.ShowID, line.Pause{
				Cause: line.ByOperator, Paused: paused, Key: domain.NewIdempotencyKey("pause", in.Key, paused),
			}))
		}
	}
	web.Route(s, "POST /admin/events/{id}/room/pause", web.Staff(), huma.Operation{
		OperationID: "pauseRoom", Summary: "Stop calling fans", Description: "Fans keep their places and may still join. Those inside go on.",
	}, pause(true))
	web.Route(s, "POST /admin/events/{id}/room/resume", web.Staff(), huma.Operation{OperationID: "resumeRoom", Summary: "Call fans again"}, pause(false))

	web.Route(s, "POST /admin/events/{id}/room/close", web.Staff(), huma.Operation{
		OperationID: "closeRoom", Summary: "Close the waiting room for good",
		Description: "From then on nobody needs a pass. To stop selling, suspend the show instead.",
	}, func(ctx context.Context, c web.Caller, in *web.ShowPath) (*web.Body[readmodels.Status], error) {
		return a.statusAfter(ctx, in.ShowID, a.rooms.CloseRoom(ctx, c.Meta(), in.ShowID))
	})

	web.Route(s, "PATCH /admin/events/{id}/room", web.Staff(), huma.Operation{
		OperationID: "changeRoom", Summary: "Change the room's capacity, rate, times or message",
	}, func(ctx context.Context, c web.Caller, in *changeRoomInput) (*web.Body[readmodels.Status], error) {
		return a.statusAfter(ctx, in.ShowID, a.changeRoom(ctx, c, in))
	})
}

func (a *roomsAPI) changeRoom(ctx context.Context, c web.Caller, in *changeRoomInput) error {
	key, err := in.KeyOf("room", in.Body)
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
		_, err := a.sales.Correct(ctx, c.Meta(), in.ShowID, show.Correct{Changes: show.Changes{Room: new(show.RoomChanges(in.Body.RoomChanges))}, Key: key})
		if err != nil {
			return err
		}
	}
	if message == nil {
		return nil
	}
	return a.rooms.SetMessage(ctx, c.Meta(), in.ShowID, line.SetMessage{Message: *message, Key: key})
}

// statusAfter answers with the status that an action has left, unless it failed.
func (a *roomsAPI) statusAfter(ctx context.Context, showID string, failed error) (*web.Body[readmodels.Status], error) {
	if failed != nil {
		return nil, failed
	}
	a.statuses.Forget(showID)
	status, err := a.statuses.Of(ctx, showID)
	return web.Reply(status), err
}
