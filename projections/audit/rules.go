package audit

// Rule names what a finding breaks. Scripts match on it, so a name never changes.
type Rule string

// Rules of every stream.
const (
	VersionGap    Rule = "version-gap"    // versions count from 1, one by one
	HashChain     Rule = "hash-chain"     // a hash follows from its record and the hash before
	TimeOrder     Rule = "time-order"     // time never goes back
	ForeignRecord Rule = "foreign-record" // a record names the stream that holds it
	RepeatedID    Rule = "repeated-id"    // no id of an event, order, attempt, ticket, refund or coupon is used twice
	UnknownStream Rule = "unknown-stream"
	UnknownType   Rule = "unknown-type"
	Malformed     Rule = "malformed"
)

// Rules of a show and its seats.
const (
	Creation       Rule = "creation"         // a show is created once, on a whole plan, before all else
	PlanChange     Rule = "plan-change"      // a change of the plan is stored whole, gets the next version, and leaves every seat in one order
	Settings       Rule = "settings"         // prices and rates are in range, and the currency never changes
	UnknownID      Rule = "unknown-id"       // what an event names exists, and belongs to its order
	Counts         Rule = "counts"           // seats add up to the capacity, and agree with the orders
	OneOwner       Rule = "one-owner"        // no order gets a seat that is taken or blocked
	ExpiryMissing  Rule = "expiry-missing"   // an expiry is recorded before the seat's next owner
	ExpiryEarly    Rule = "expiry-early"     // and never before the deadline
	PayingFreed    Rule = "paying-freed"     // seats stay with an order until its payment ends
	OrderSeats     Rule = "order-seats"      // an event moves exactly its order's seats
	OutOfTurn      Rule = "out-of-turn"      // an event fits the state of its order or attempt
	NotOnSale      Rule = "not-on-sale"      // holds are made only while sales are open
	Deadline       Rule = "deadline"         // deadlines follow from the settings, and are not moved
	OneUnpaidOrder Rule = "one-unpaid-order" // a fan has one, unless the next supersedes it
	Limit          Rule = "limit"            // seats per order, per fan and of a type, and holding per day
	Extension      Rule = "extension"        // a fan extends a live hold once; an outage, by as long as it lasts
	Cancellation   Rule = "cancellation"     // a show is cancelled once, and nothing is held or sold after that
	Blocking       Rule = "blocking"         // seats move only to another allocation, one that the show has, and are released on time
	Accessible     Rule = "accessible"       // companion seats go with a wheelchair place, until they are released
	ByStaff        Rule = "by-staff"         // only staff offer or give seats, give a free upgrade or goodwill, or refund in bulk
	Waitlist       Rule = "waitlist"         // an offer is what its party waited for, and jumps no party like it
)

// Rules of money.
const (
	Price              Rule = "price"               // seats cost what their categories did, and add up
	Tariff             Rule = "tariff"              // tariffs count from 1; a new item has today's, and a kept or moved one its old one
	TicketType         Rule = "ticket-type"         // an item's type is sold in its category, under that name
	Fee                Rule = "fee"                 // an item's fee is its tariff's
	Tax                Rule = "tax"                 // and so is its tax
	FeeKept            Rule = "fee-kept"            // a refund keeps exactly its tickets' fees with their tax, or nothing
	ReceiptNumber      Rule = "receipt-number"      // sales are numbered from 1, with no gap or repeat
	CreditNoteNumber   Rule = "credit-note-number"  // and so are refunds of more than nothing
	LateStart          Rule = "late-start"          // no payment starts after the hold's deadline
	PaymentAmount      Rule = "payment-amount"      // a payment that buys tickets is of its order's amount and currency
	UnpaidTicket       Rule = "unpaid-ticket"       // tickets have a settlement of their own behind them
	UnaccountedPayment Rule = "unaccounted-payment" // money taken ends in tickets or a refund, or is under review
	ChargedTwice       Rule = "charged-twice"       // an order has one open attempt, and keeps one payment
	OverRefund         Rule = "over-refund"         // no more is returned than was paid
	RefundAmount       Rule = "refund-amount"       // a refund is of its tickets' price, or of a whole unused payment
	VoidedTwice        Rule = "voided-twice"        // a ticket is voided once
	CouponCap          Rule = "coupon-cap"          // a coupon is in use no more often than it allows, in all and per fan
	CouponLimit        Rule = "coupon-limit"        // a coupon is used before its end, for its categories and its number of seats
	Discount           Rule = "discount"            // a discount is its coupon's, and is spread over the seats to the cent
	Replacement        Rule = "replacement"         // a moved or reissued ticket replaces one of the same payment
	Review             Rule = "review"              // only money that cannot buy its seats waits for staff
	Dispute            Rule = "dispute"             // a dispute is of money that was taken, and withholds no more than it took
	OneProcessor       Rule = "one-processor"       // all of a show's payments go through the same one
)

// Rules of what the log is compared with.
const (
	Rewritten     Rule = "rewritten"      // the record at a saved head has that head's hash
	Shortened     Rule = "shortened"      // a stream reaches its saved head, and as far as the views have read
	Vanished      Rule = "vanished"       // a stream with a saved head exists
	ViewDiffers   Rule = "view-differs"   // the SQL views say what the log did at their checkpoint
	LedgerDiffers Rule = "ledger-differs" // the processor took and refunded what the log says
)
