package line

import "onsale/domain"

// The line's refusal codes.
const (
	NotOpen     domain.Code = "line_not_open"
	Full        domain.Code = "line_full"
	NotYourTurn domain.Code = "not_your_turn"
	BadTicket   domain.Code = "bad_ticket"
	PassSpent   domain.Code = "pass_spent"
)

// Refusals with fixed text. They are built once, because a waiting crowd gets millions of them.
var (
	ErrNotYourTurn = domain.Refuse(NotYourTurn, "your position has not been called yet; watch admitted_up_to in the line's status")
	ErrLatecomer   = domain.Refuse(NotYourTurn, "you missed your call, and get one of the next free slots; ask again every few seconds")
	ErrNoPlace     = domain.Refuse(BadTicket, "this is not your ticket for this show's line; join again to get it")
	ErrPassSpent   = domain.Refuse(PassSpent, "this place has had its pass, or missed too many calls; join again for a new place at the back")
	// ErrNotReady says that the line must be opened or shuffled before anyone joins.
	ErrNotReady = domain.Refuse(domain.Unavailable, "the line is not ready; try again in a moment")
)
