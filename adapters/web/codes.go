package web

import (
	"cmp"
	"net/http"

	"onsale/adapters/web/challenge"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// Codes that only HTTP has.
const (
	Malformed       domain.Code = "malformed_request"
	unauthenticated domain.Code = "unauthenticated"
	forbidden       domain.Code = "forbidden"
	crossSite       domain.Code = "cross_site"
	wrongMethod     domain.Code = "method_not_allowed"
	internal        domain.Code = "internal"
)

// Codes of the waiting room that only HTTP has.
const (
	ChallengeRequired domain.Code = "challenge_required"
	BadPass           domain.Code = "bad_pass"
	PassLapsed        domain.Code = "pass_lapsed"
)

// statuses maps codes to HTTP. Any other refusal is a 409.
var statuses = map[domain.Code]int{
	Malformed:              http.StatusBadRequest,
	unauthenticated:        http.StatusUnauthorized,
	show.PaymentDeclined:   http.StatusPaymentRequired,
	forbidden:              http.StatusForbidden,
	crossSite:              http.StatusForbidden,
	ChallengeRequired:      http.StatusForbidden,
	challenge.Failed:       http.StatusForbidden,
	line.BadTicket:         http.StatusForbidden,
	line.NotYourTurn:       http.StatusForbidden,
	line.PassSpent:         http.StatusForbidden,
	show.PassRequired:      http.StatusForbidden,
	BadPass:                http.StatusForbidden,
	PassLapsed:             http.StatusForbidden,
	commands.Banned:        http.StatusForbidden,
	commands.PresaleLocked: http.StatusForbidden,
	commands.UnknownCode:   http.StatusUnprocessableEntity,
	commands.WrongCode:     http.StatusForbidden,
	commands.MailRefused:   http.StatusUnprocessableEntity,
	commands.SignInOff:     http.StatusNotFound,
	domain.NotFound:        http.StatusNotFound,
	wrongMethod:            http.StatusMethodNotAllowed,
	show.Expired:           http.StatusGone,
	show.HoldEnded:         http.StatusGone,
	domain.TooLarge:        http.StatusRequestEntityTooLarge,
	domain.Invalid:         http.StatusUnprocessableEntity,
	domain.KeyReused:       http.StatusUnprocessableEntity,
	seating.UnknownSeat:    http.StatusUnprocessableEntity,
	show.UnknownCoupon:     http.StatusUnprocessableEntity,
	show.UnknownTicketType: http.StatusUnprocessableEntity,
	show.TypeNotOffered:    http.StatusUnprocessableEntity,
	show.OwnAddress:        http.StatusUnprocessableEntity,
	seating.RepeatedSeat:   http.StatusUnprocessableEntity,
	domain.RateLimited:     http.StatusTooManyRequests,
	internal:               http.StatusInternalServerError,
	domain.Overloaded:      http.StatusServiceUnavailable,
	domain.Unavailable:     http.StatusServiceUnavailable,
}

// StatusFor returns the HTTP status of a refusal.
func StatusFor(code domain.Code) int { return cmp.Or(statuses[code], http.StatusConflict) }

// ErrCrossSite refuses a request that a page of another site has caused.
var ErrCrossSite = domain.Refuse(crossSite, "this request comes from another site; behind a proxy, set --public-url to the address that browsers use")
