package web

import (
	"context"
	"math"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"onsale/domain"
	"onsale/domain/line"
)

// JoinRequest comes with a first join, where the show asks for a proof of work.
type JoinRequest struct {
	Challenge string `json:"challenge,omitempty" doc:"The ALTCHA widget's payload."`
}

// Place is a fan's place in line.
type Place struct {
	Ticket   string `json:"ticket" doc:"Bring it to ask for the pass."`
	Number   int    `json:"number" doc:"Counts joins. With the status's shuffle, it gives the position."`
	Position *int   `json:"position" doc:"Counts from 1. Null until the shuffle."`
}

// PassRequest names the place whose turn has come.
type PassRequest struct {
	Ticket string `json:"ticket" maxLength:"1000"`
}

// Pass lets a fan see the map and hold seats.
type Pass struct {
	Pass      string    `json:"pass" doc:"Send it as X-Pass."`
	ExpiresIn int       `json:"expires_in" doc:"Seconds. Asking again does not renew it."`
	ExpiresAt time.Time `json:"expires_at"`
}

type joinInput struct {
	ShowPath
	Body *JoinRequest
}

type passInput struct {
	ShowPath
	Body PassRequest
}

func (s *Server) queueRoutes() {
	route(s, "POST /events/{id}/queue", fans, huma.Operation{
		OperationID: "joinLine", Summary: "Join the line", Description: "Joining again returns the same place, until its pass is spent.",
	}, s.join)

	route(s, "GET /events/{id}/queue/challenge", fans, huma.Operation{
		OperationID: "getChallenge", Summary: "Get a proof of work to solve", Description: "Joining answers 403 challenge_required when it needs one.",
	}, func(ctx context.Context, c caller, in *ShowPath) (*body[any], error) {
		if _, err := s.Live.SeatMap(ctx, in.ShowID); err != nil {
			return nil, err
		}
		issued, err := s.Challenges.Issue(c.fan.ID, in.ShowID)
		return &body[any]{issued}, err
	})

	route(s, "POST /events/{id}/queue/pass", fans, huma.Operation{
		OperationID: "claimPass", Summary: "Get the pass, once your position is called",
	}, s.claimPass)
}

func (s *Server) join(ctx context.Context, c caller, in *joinInput) (*body[Place], error) {
	fan, err := uuid.Parse(c.fan.ID)
	if err != nil {
		return nil, err
	}
	place, err := s.Rooms.Join(ctx, in.ShowID, fan, func() error {
		switch {
		case !c.fan.ByEmail: // whoever issued the token answers for the fan
			return nil
		case in.Body == nil || in.Body.Challenge == "":
			return domain.Refuse(challengeRequired, "solve the proof of work at /events/%s/queue/challenge, and send it as challenge", in.ShowID)
		}
		return s.Challenges.Verify(c.fan.ID, in.ShowID, in.Body.Challenge)
	})
	if err != nil {
		return nil, err
	}
	answer := Place{Ticket: s.Signer.LineTicket(in.ShowID, c.fan.ID, place.Number), Number: place.Number}
	if place.Position > 0 {
		answer.Position = &place.Position
	}
	return &body[Place]{answer}, nil
}

func (s *Server) claimPass(ctx context.Context, c caller, in *passInput) (*body[Pass], error) {
	number, ok := s.Signer.CheckLineTicket(in.ShowID, c.fan.ID, in.Body.Ticket)
	fan, err := uuid.Parse(c.fan.ID)
	if !ok || err != nil {
		return nil, line.ErrNoPlace
	}
	until, err := s.Rooms.Claim(ctx, c.meta(), in.ShowID, fan, number)
	if err != nil {
		return nil, err
	}
	now, signed := s.Now(), until
	if until.IsZero() { // nothing checks this pass, and it must not open a room that the show gets later
		until, signed = now.Add(time.Hour), time.Unix(0, 0)
	}
	left := int(math.Ceil(until.Sub(now).Seconds()))
	return &body[Pass]{Pass{Pass: s.Signer.Pass(in.ShowID, c.fan.ID, signed), ExpiresIn: max(left, 0), ExpiresAt: until}}, nil
}

// admit checks a pass with no query, and returns when it lapses: never, where the
// show needs none.
func (s *Server) admit(ctx context.Context, showID, fanID, pass string) (until time.Time, err error) {
	listing, err := s.Live.Listing(ctx, showID)
	if err != nil || !listing.NeedsPass() {
		return until, err
	}
	if pass == "" {
		return until, errNoPass
	}
	until, ok := s.Signer.CheckPass(showID, fanID, pass)
	switch {
	case !ok:
		return until, errBadPass
	case !s.Now().Before(until):
		return until, errPassLapsed
	}
	return until, nil
}

var (
	errNoPass     = domain.Refuse(passRequired, "this show has a waiting room; join its line, and send the pass as X-Pass")
	errBadPass    = domain.Refuse(badPass, "this is not your pass for this show")
	errPassLapsed = domain.Refuse(passLapsed, "your pass has lapsed; you can still pay for seats that you hold, or join the line again")
)

// Codes of the waiting room that only HTTP has.
const (
	challengeRequired domain.Code = "challenge_required"
	badTicket         domain.Code = line.BadTicket
	passRequired      domain.Code = "pass_required"
	badPass           domain.Code = "bad_pass"
	passLapsed        domain.Code = "pass_lapsed"
)
