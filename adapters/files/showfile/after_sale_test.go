package showfile_test

import (
	"strings"
	"testing"

	"onsale/adapters/files/showfile"
	"onsale/domain/testkit/expect"
)

func TestAFileSetsTransfersAndTheRefundWindowAndAnUpdateListsTheChange(t *testing.T) {
	stored := draft(t, mustRead(t, tour+"transfers_until: 2027-06-01 12:00\n")[0]).Blocks()
	update, err := mustRead(t, "id: tour\ntransfers: false\nrefunds_until: 2027-05-01T12:00+03\n")[0].Update(stored, showfile.Matching{})
	expect.OK(t, err)
	changes, err := showfile.Changes("tour", stored, update.After)
	expect.OK(t, err)
	expect.Equal(t, "the changes", strings.Join(strings.Fields(changes), " "),
		"- Transfers until Tue 1 Jun 2027, 12:00 (UTC+03:00) + Transfers off + Refunds buyers may refund their own tickets until Sat 1 May 2027, 12:00 (UTC+03:00)")
}
