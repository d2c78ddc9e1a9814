package show

import "onsale/domain"

// The codes of a show's refusals.
const (
	Exists             domain.Code = "show_exists"
	SeatExists         domain.Code = "seat_exists"
	PlanOutdated       domain.Code = "plan_outdated"
	PresalesOutdated   domain.Code = "presales_outdated"
	AllocationInUse    domain.Code = "allocation_in_use"
	NoRoom             domain.Code = "no_room"
	PassRequired       domain.Code = "pass_required"
	OfferLimit         domain.Code = "offer_limit"
	NotOnSaleYet       domain.Code = "not_on_sale_yet"
	SalesClosed        domain.Code = "sales_closed"
	Suspended          domain.Code = "sales_suspended"
	SeatsTaken         domain.Code = "seats_taken"
	OrderLimit         domain.Code = "order_limit"
	FanLimit           domain.Code = "fan_limit"
	HoldingLimit       domain.Code = "holding_limit"
	PaymentInProgress  domain.Code = "payment_in_progress"
	AttemptLimit       domain.Code = "attempt_limit"
	OtherProcessor     domain.Code = "other_processor"
	PaymentDeclined    domain.Code = "declined"
	Expired            domain.Code = "hold_expired"
	HoldEnded          domain.Code = "hold_ended"
	AlreadyPaid        domain.Code = "already_paid"
	NotPaid            domain.Code = "not_paid"
	CalledOff          domain.Code = "show_cancelled"
	NoSeatsMatch       domain.Code = "no_seats_match"
	StandingFull       domain.Code = "standing_full"
	AccessibleOnly     domain.Code = "accessible_seat"
	UnknownCoupon      domain.Code = "unknown_coupon"
	CouponExists       domain.Code = "coupon_exists"
	CouponUsedUp       domain.Code = "coupon_used_up"
	BelowMinimum       domain.Code = "below_minimum"
	NotExtendable      domain.Code = "not_extendable"
	UnderReview        domain.Code = "needs_review"
	NotUnderReview     domain.Code = "not_under_review"
	DearerSeat         domain.Code = "dearer_seat"
	WaitlistNotOpen    domain.Code = "waitlist_not_open"
	WaitlistFull       domain.Code = "waitlist_full"
	AlreadyRefunded    domain.Code = "already_refunded"
	HasBasket          domain.Code = "has_basket"
	OfferOpen          domain.Code = "offer_open"
	NotAsPreviewed     domain.Code = "not_as_previewed"
	UnknownTicketType  domain.Code = "unknown_ticket_type"
	TypeNotOffered     domain.Code = "ticket_type_not_offered"
	TypeLimit          domain.Code = "ticket_type_limit"
	TypeSoldOut        domain.Code = "ticket_type_sold_out"
	CouponEnded        domain.Code = "coupon_ended"
	CouponNotForSeats  domain.Code = "coupon_not_for_seats"
	TotalChanged       domain.Code = "total_changed"
	DateOrVenueChanged domain.Code = "show_changed"
	OverBalance        domain.Code = "over_balance"
	NoReceipt          domain.Code = "no_receipt"
	NotFailed          domain.Code = "refund_not_failed"
	TransfersClosed    domain.Code = "transfers_closed"
	TransferOpen       domain.Code = "transfer_open"
	TransferLimit      domain.Code = "transfer_limit"
	TransferOver       domain.Code = "transfer_ended"
	OwnAddress         domain.Code = "own_address"
	TicketUsed         domain.Code = "ticket_used"
	GivenAway          domain.Code = "ticket_transferred"
	RefundsClosed      domain.Code = "refunds_closed"
	NotRefundable      domain.Code = "not_refundable"
)

// The same refusal is given for something that does not exist and for something that belongs to
// another fan.
var (
	ErrNoShow     = domain.Refuse(domain.NotFound, "there is no show with this id")
	ErrNoOrder    = domain.Refuse(domain.NotFound, "there is no order with this id")
	ErrNoTicket   = domain.Refuse(domain.NotFound, "you hold no ticket with this id")
	ErrNoTransfer = domain.Refuse(domain.NotFound, "there is no transfer with this id")
)

// Refusals of an offer that its caller may find before the show does.
var (
	ErrOwnAddress   = domain.Refuse(OwnAddress, "this is your own address, and you hold the ticket already")
	ErrTransferOpen = domain.Refuse(TransferOpen, "this ticket is on offer already; take that offer back first")
)
