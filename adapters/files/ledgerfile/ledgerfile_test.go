package ledgerfile_test

import (
	"strings"
	"testing"
	"time"

	"onsale/adapters/files/ledgerfile"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

const (
	balanceHead  = "balance_transaction_id,created_utc,currency,gross,fee,reporting_category,customer_facing_amount,customer_facing_currency,payment_intent_id,payment_metadata[onsale_attempt]\n"
	paymentsHead = "id,Created date (UTC),Amount,Amount Refunded,Currency,Status,PaymentIntent ID,Disputed Amount,Dispute Status,onsale_attempt (metadata)\n"
)

func read(stated domain.Period, files ...string) (*domain.Statement, error) {
	r := ledgerfile.Reader{Stated: stated}
	for _, file := range files {
		if err := r.Read(strings.NewReader(file)); err != nil {
			return nil, err
		}
	}
	return r.Statement(), nil
}

func mustRead(t *testing.T, files ...string) *domain.Statement {
	t.Helper()
	s, err := read(domain.Period{}, files...)
	expect.OK(t, err)
	return s
}

func day(n int) time.Time { return time.Date(2027, 1, n, 10, 0, 0, 0, time.UTC) }

func entry(attemptID, reference, currency string, amount, refunded, disputed int64) domain.LedgerEntry {
	return domain.LedgerEntry{AttemptID: attemptID, Reference: reference, Currency: currency, Amount: amount, Refunded: refunded, Disputed: disputed}
}

func TestBalanceReportIsSummedByPaymentInTheFansCurrency(t *testing.T) {
	t.Parallel()
	s := mustRead(t, balanceHead+`txn_1,2027-01-01 10:00:00,eur,90.12,2.00,charge,95.00,usd,pi_1,gig.1.p1
txn_2,2027-01-02 10:00:00,eur,-38.00,0.00,refund,-40.00,usd,pi_1,gig.1.p1
txn_3,2027-01-03 10:00:00,eur,38.00,0.00,refund_failure,40.00,usd,pi_1,gig.1.p1
txn_4,2027-01-04 10:00:00,eur,-9.50,0.00,refund,10.00,usd,pi_1,gig.1.p1
txn_5,2027-01-04 10:00:00,eur,-20.00,15.00,dispute,-20.00,eur,pi_2,gig.2.p1
txn_6,2027-01-05 10:00:00,eur,5.00,0.00,dispute_reversal,,,pi_2,gig.2.p1
txn_7,2027-01-05 10:00:00,eur,30.00,1.00,charge,5000,jpy,pi_3,
txn_8,2027-01-06 10:00:00,eur,30.00,0.00,refund_failure,,,pi_3,
txn_9,2027-01-07 10:00:00,eur,-1.00,0.00,fee,,,,
`)
	expect.Equal(t, "the statement", *s, domain.Statement{
		Processor: "stripe", NamesAttempts: true, Periods: []domain.Period{{From: day(1), Until: day(7)}},
		Payments: []domain.StatementEntry{
			{LedgerEntry: entry("gig.1.p1", "pi_1", "USD", 9500, 1000, 0), Charged: true, First: day(1), Last: day(4)},
			{LedgerEntry: entry("gig.2.p1", "pi_2", "EUR", 0, 0, 1500), First: day(4), Last: day(5)},
			{LedgerEntry: entry("", "pi_3", "JPY", 5000, 0, 0), Charged: true, First: day(5), Last: day(6), Converted: true},
		},
	})
}

func TestPaymentsExportCountsOnlyMoneyThatWasTaken(t *testing.T) {
	t.Parallel()
	s := mustRead(t, paymentsHead+`ch_0,2027-01-01 10:00:00,95.00,0.00,eur,Failed,pi_1,,,gig.1.p1
ch_1,2027-01-02 10:00,"1.095,00","40,00",eur,Paid,pi_1,,,gig.1.p1
ch_2,2027-01-03 10:00:00,20.00,0.00,eur,Paid,pi_2,20.00,lost,gig.2.p1
ch_3,2027-01-03 10:00:00,20.00,0.00,eur,Paid,pi_3,20.00,won,gig.3.p1
,2027-01-04 10:00:00,20.00,,eur,requires_payment_method,pi_4,,,gig.4.p1
ch_5,2027-01-04 10:00:00,20.00,,eur,Unheard of,pi_5,,,
`)
	expect.Equal(t, "the payments", s.Payments, []domain.StatementEntry{
		{LedgerEntry: entry("gig.1.p1", "pi_1", "EUR", 109500, 4000, 0), Charged: true, First: day(2), Last: day(2), Undated: true},
		{LedgerEntry: entry("gig.2.p1", "pi_2", "EUR", 2000, 0, 2000), Charged: true, First: day(3), Last: day(3), Undated: true},
		{LedgerEntry: entry("gig.3.p1", "pi_3", "EUR", 2000, 0, 0), Charged: true, First: day(3), Last: day(3), Undated: true},
	})
}

func charge(id, date, amount, currency string) string {
	return "txn_" + id + "," + date + " 10:00:00,eur,1.00,0,charge,\"" + amount + "\"," + currency + ",pi_" + id + ",gig." + id + ".p1\n"
}

func TestReportsThatOverlapCountARowOnceAndAGapStaysAGap(t *testing.T) {
	t.Parallel()
	on := func(n string) string { return charge(n, "2027-01-0"+n, "1.00", "eur") }
	s := mustRead(t, balanceHead+on("7")+on("8"), balanceHead+on("1")+on("2"), "A title\n\n"+balanceHead+on("2")+on("3"))
	expect.Equal(t, "periods", s.Periods, []domain.Period{{From: day(1), Until: day(3)}, {From: day(7), Until: day(8)}})
	expect.Equal(t, "the payment that is in both", s.Payments[1].Amount, 100)
	unnamed := mustRead(t, balanceHead+on("1"), strings.Replace(balanceHead, "onsale_attempt", "other", 1)+on("2"))
	expect.Equal(t, "names attempts", unnamed.NamesAttempts, false)
}

func TestAmountsAreReadExactlyOrRefused(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		text, currency string
		want           int64 // zero for a refusal
	}{
		{"95", "eur", 9500}, {"95.5", "eur", 9550}, {"95,50", "EUR", 9550}, {"1,234.50", "usd", 123450}, {"1 234,50", "eur", 123450},
		{"12,000", "jpy", 12000}, {"500.00", "isk", 500}, {"1.234", "kwd", 1234},
		{"1.234", "eur", 0}, {"1,000", "eur", 0}, {"5.50", "jpy", 0}, {"9.5E+2", "eur", 0}, {"95.00", "xyz", 0}, {"99999999999999999999", "eur", 0},
	} {
		s, err := read(domain.Period{}, balanceHead+charge("1", "2027-01-01", c.text, c.currency))
		if c.want == 0 && (err == nil || !strings.HasPrefix(err.Error(), "line 2: ")) || c.want != 0 && (err != nil || s.Payments[0].Amount != c.want) {
			t.Errorf("%s %s: got %+v (error: %v), want %d", c.text, c.currency, s, err, c.want)
		}
	}
}

func TestFileThatCouldMisleadIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	good, paid := balanceHead+charge("1", "2027-01-01", "1.00", "eur"), paymentsHead+"ch_1,2027-01-02 10:00,5.00,0,eur,Paid,pi_1,,,gig.1.p1\n"
	for want, files := range map[string][]string{
		"no line has the headings":             {"a,b\n1,2\n"},
		"headings but no rows":                 {balanceHead},
		"lacks created_utc, payment_intent_id": {"balance_transaction_id,created,currency,gross,reporting_category,customer_facing_amount,customer_facing_currency\n"},
		"two columns are headed":               {"gross," + good},
		`"01/02/2027 10:00:00"`:                {balanceHead + charge("1", "01/02/2027", "1.00", "eur")},
		"another kind of report":               {good, paid},
		"give only the later download":         {paid, strings.Replace(paid, ",0,", ",5.00,", 1)},
		`the status "Odd"`:                     {strings.Replace(paid, "Paid", "Odd", 1)},
		"one processor's reports":              {good, "processor," + balanceHead + "sandbox," + charge("2", "2027-01-01", "1.00", "eur")},
	} {
		if _, err := read(domain.Period{}, files...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := read(domain.Period{From: day(2), Until: day(3)}, good); err == nil || !strings.Contains(err.Error(), "outside the period") {
		t.Errorf("a row outside the stated period: %v", err)
	}
}
