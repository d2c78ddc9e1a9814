package support

import (
	"cmp"
	"fmt"
	"strings"

	"onsale/domain/money"
	"onsale/domain/show"
)

// reasonWords explain the processor's codes for a refund that is pending or has failed.
var reasonWords = map[string]string{
	"insufficient_funds":                 "The balance at the payment processor is too low. Top it up.",
	"processing":                         "The bank has yet to confirm it.",
	"charge_pending":                     "The payment itself has not settled yet.",
	"requires_action":                    "The fan must first answer a mail from the payment processor.",
	"expired_or_canceled_card":           "The card has expired or been cancelled.",
	"lost_or_stolen_card":                "The card has been reported lost or stolen.",
	"declined":                           "The fan's bank declined it.",
	"merchant_request":                   "It was cancelled in the payment processor's dashboard.",
	"charge_already_refunded":            "The payment has been paid back in full already.",
	"amount_too_large":                   "The payment processor has less than this left of the payment.",
	"resource_missing":                   "The payment processor does not know this payment. It may belong to another account.",
	"unknown":                            "The bank gave no reason.",
	"charge_disputed":                    "The payment was disputed.",
	"refund_disputed_payment":            "The payment was disputed.",
	"charge_for_pending_refund_disputed": "The payment was disputed.",
}

// WhyUnpaid says why a refund is pending or has failed. It is empty if the processor has not said.
func WhyUnpaid(r show.Refund) string {
	if r.Reason == "" {
		return ""
	}
	return cmp.Or(reasonWords[r.Reason], "The payment processor says: "+spaced(r.Reason)+".")
}

func spaced(code string) string { return cmp.Or(strings.ReplaceAll(code, "_", " "), "none") }

var disputeWords = map[show.DisputeState]string{
	show.DisputeOpen: "The fan has disputed the payment, and their bank has taken %s back until it decides. Do not pay it again.",
	show.DisputeLost: "The dispute was decided for the fan, who has got %s back from their bank.",
	show.DisputeWon:  "The dispute was decided against the fan, and their bank has returned %s.",
}

// balanceWords describes an order's money. Each sentence starts with a space. The result is
// empty if no money was taken.
func balanceWords(o *show.Order) string {
	var text strings.Builder
	say := func(format string, amount int64, currency string) {
		if amount > 0 {
			fmt.Fprintf(&text, format, money.Format(amount, currency))
		}
	}
	for _, b := range o.Balances() {
		if b.Taken > 0 {
			say(" %s was taken", b.Taken, b.Currency)
			say(", and %s has been paid back", b.PaidBack, b.Currency)
			text.WriteString(".")
			say(" A refund of %s is still owed.", b.Owed, b.Currency)
		}
	}
	var kept, goodwill int64
	for _, note := range o.CreditNotes {
		if kept += note.FeeKept; note.Cause == show.Goodwill {
			goodwill += note.Amount
		}
	}
	say(" Fees of %s were kept when tickets were refunded.", kept, o.Currency)
	say(" Of the refunds, %s is goodwill.", goodwill, o.Currency)
	for _, r := range o.Refunds {
		if why := WhyUnpaid(r); why != "" && !strings.Contains(text.String(), why) {
			text.WriteString(" " + why)
		}
	}
	for _, d := range o.Disputes {
		say(" "+disputeWords[d.State], d.Amount, o.Attempt(d.AttemptID).Currency)
	}
	return text.String()
}
