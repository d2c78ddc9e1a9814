package ledgerfile

import (
	"cmp"
	"slices"
	"strings"

	"onsale/domain"
)

// layout is one kind of report. Its headings are as Stripe writes them.
type layout struct {
	download string // where to get it
	// A line that has one of the signs is this report's header.
	signs, needs                    []string
	id, created, reference, attempt string
	// add puts a row into its payment's entry, and reports whether the row moved that payment's money.
	add func(e *domain.StatementEntry, r row) (bool, error)
	// again takes a row whose id was read before. The entry is nil if that row moved no money.
	again func(e *domain.StatementEntry, r row) error
}

// balanceReport has a row for each change of the account's balance.
var balanceReport = &layout{
	download: `"Balance change from activity" in the Balance report, itemized and with all columns`,
	signs:    []string{"balance_transaction_id", "reporting_category"},
	needs:    []string{"balance_transaction_id", "created_utc", "reporting_category", "payment_intent_id", "currency", "gross", "customer_facing_currency", "customer_facing_amount"},
	id:       "balance_transaction_id", created: "created_utc", reference: "payment_intent_id", attempt: "payment_metadata[onsale_attempt]",
	add:   addMovement,
	again: func(*domain.StatementEntry, row) error { return nil }, // such a row never changes
}

// paymentsExport has a row for each charge, as it stood at the download.
var paymentsExport = &layout{
	download: "the export of the Payments list, with all columns",
	signs:    []string{"Amount Refunded", "PaymentIntent ID"},
	needs:    []string{"id", "Created date (UTC)", "Amount", "Amount Refunded", "Currency", "Status", "PaymentIntent ID", "Disputed Amount", "Dispute Status"},
	id:       "id", created: "Created date (UTC)", reference: "PaymentIntent ID", attempt: "onsale_attempt (metadata)",
	add: addCharge, again: checkUnchanged,
}

func addMovement(e *domain.StatementEntry, r row) (bool, error) {
	var sum *int64
	sign := int64(1)
	switch category := strings.ToLower(r.cell("reporting_category")); category {
	case "charge":
		sum, e.Charged = &e.Amount, true
	case "charge_failure", "partial_capture_reversal":
		sum, sign = &e.Amount, -1
	case "refund":
		sum = &e.Refunded
	case "refund_failure":
		sum, sign = &e.Refunded, -1
	case "dispute":
		sum = &e.Disputed
	case "dispute_reversal":
		sum, sign = &e.Disputed, -1
	case "":
		return false, r.refuse("reporting_category is empty")
	default:
		return false, nil
	}
	amountColumn, currencyColumn := "customer_facing_amount", "customer_facing_currency"
	if r.cell(amountColumn) == "" {
		amountColumn, currencyColumn = "gross", "currency"
	}
	currency := strings.ToUpper(r.cell(currencyColumn))
	amount, err := r.amount(amountColumn, currency)
	if e.Currency != "" && e.Currency != currency {
		e.Converted = true
		if amountColumn == "gross" {
			return true, err
		}
	}
	// The category says which way the money went, whatever sign the amount has.
	*sum, e.Currency = *sum+sign*amount, currency
	return true, err
}

var (
	paidStatuses   = []string{"paid", "succeeded", "refunded", "partially refunded", "partial refund", "refund pending", "disputed"}
	unpaidStatuses = []string{"failed", "blocked", "canceled", "incomplete", "pending", "uncaptured"}
)

func addCharge(e *domain.StatementEntry, r row) (bool, error) {
	words := func(column string) string { return strings.ReplaceAll(strings.ToLower(r.cell(column)), "_", " ") }
	switch status := words("Status"); {
	case slices.Contains(paidStatuses, status), strings.HasPrefix(status, "dispute "):
	case slices.Contains(unpaidStatuses, status), strings.HasPrefix(status, "requires "), r.has(r.attempt) && r.cell(r.attempt) == "":
		return false, nil
	default:
		return false, r.refuse("the status %.40q is unknown; download %s instead", r.cell("Status"), balanceReport.download)
	}
	e.Currency, e.Charged = strings.ToUpper(r.cell("Currency")), true
	amount, errAmount := r.amount("Amount", e.Currency)
	refunded, errRefunded := r.amountOrZero("Amount Refunded", e.Currency)
	disputed, errDisputed := r.amountOrZero("Disputed Amount", e.Currency)
	e.Undated = e.Undated || refunded+disputed > 0
	if status := words("Dispute Status"); status == "won" || status == "prevented" || strings.HasPrefix(status, "warning") { // a warning is an inquiry, and takes no money
		disputed = 0
	}
	e.Amount, e.Refunded, e.Disputed = e.Amount+amount, e.Refunded+refunded, e.Disputed+disputed
	return true, cmp.Or(errAmount, errRefunded, errDisputed)
}

// checkUnchanged refuses two downloads that disagree, since nothing says which is the later.
func checkUnchanged(e *domain.StatementEntry, r row) error {
	var now domain.StatementEntry
	paid, err := addCharge(&now, r)
	if err == nil && paid && (e == nil || now.Amount != e.Amount || now.Refunded != e.Refunded || now.Disputed != e.Disputed) {
		return r.refuse("the payment %.80q was read before with other amounts; give only the later download", r.cell(r.id))
	}
	return err
}
