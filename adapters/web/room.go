package web

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
	"onsale/readmodels"
)

// RoomChange names what to change about a waiting room.
type RoomChange struct {
	show.RoomChanges
	Message *string `json:"message,omitempty" doc:"Shown to everyone in line, and kept in the log. Empty removes it."`
}

type roomInput struct {
	ShowPath
	Idempotent
}

type changeRoomInput struct {
	ShowPath
	Idempotent
	Body RoomChange
}

func (s *Server) roomRoutes() {
	pause := func(paused bool) func(context.Context, caller, *roomInput) (*body[readmodels.Status], error) {
		return func(ctx context.Context, c caller, in *roomInput) (*body[readmodels.Status], error) {
			return s.statusAfter(ctx, in.ShowID, s.Rooms.Pause(ctx, c.meta(), in.ShowID, line.Pause{
				Cause: line.ByOperator, Paused: paused, Key: domain.NewIdempotencyKey("pause", in.Key, paused),
			}))
		}
	}
	route(s, "POST /admin/events/{id}/room/pause", staff(), huma.Operation{
		OperationID: "pauseRoom", Summary: "Stop calling fans", Description: "Fans keep their places and may still join. Those inside go on.",
	}, pause(true))
	route(s, "POST /admin/events/{id}/room/resume", staff(), huma.Operation{OperationID: "resumeRoom", Summary: "Call fans again"}, pause(false))

	route(s, "POST /admin/events/{id}/room/close", staff(), huma.Operation{
		OperationID: "closeRoom", Summary: "Close the waiting room for good",
		Description: "From then on nobody needs a pass. To stop selling, suspend the show instead.",
	}, func(ctx context.Context, c caller, in *ShowPath) (*body[readmodels.Status], error) {
		return s.statusAfter(ctx, in.ShowID, s.Rooms.CloseRoom(ctx, c.meta(), in.ShowID))
	})

	route(s, "PATCH /admin/events/{id}/room", staff(), huma.Operation{
		OperationID: "changeRoom", Summary: "Change the room's capacity, rate, times or message",
	}, func(ctx context.Context, c caller, in *changeRoomInput) (*body[readmodels.Status], error) {
		return s.statusAfter(ctx, in.ShowID, s.changeRoom(ctx, c, in))
	})
}

func (s *Server) changeRoom(ctx context.Context, c caller, in *changeRoomInput) error {
	key, err := in.keyOf("room", in.Body)
	if err != nil {
		return err
	}
	message := in.Body.Message
	if message != nil { // first, so that a bad message changes nothing
		if err := domain.CheckText("message", *message, line.MaxMessageLength); err != nil {
			return err
		}
	}
	if in.Body.RoomChanges != (show.RoomChanges{}) {
		_, err := s.Sales.Correct(ctx, c.meta(), in.ShowID, show.Correct{Changes: show.Changes{Room: &in.Body.RoomChanges}, Key: key})
		if err != nil {
			return err
		}
	}
	if message == nil {
		return nil
	}
	return s.Rooms.SetMessage(ctx, c.meta(), in.ShowID, line.SetMessage{Message: *message, Key: key})
}

// statusAfter answers with the status that an action has left, unless it failed.
func (s *Server) statusAfter(ctx context.Context, showID string, failed error) (*body[readmodels.Status], error) {
	if failed != nil {
		return nil, failed
	}
	s.statuses.Delete(showID)
	status, err := s.cachedStatus(ctx, showID)
	return &body[readmodels.Status]{status}, err
}
