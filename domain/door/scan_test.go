package door_test

import (
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/door"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/foldtest"
)

func TestTheFoldHandlesEveryEvent(t *testing.T) {
	foldtest.HandlesAll(t, door.Codec, func(e domain.Event) error { return door.New().Apply(e, time.Time{}) })
}

func TestTheFirstScanWinsAndALaterOneIsToldWhenAndWhere(t *testing.T) {
	v := newVenue(t)
	v.sell("a", "S")
	entered := v.now
	v.want(v.in("a"), door.Admitted, "FanEntered")
	v.now = v.now.Add(time.Minute)
	second := v.in("a")
	second.Gate = "South"
	first := v.want(second, door.AlreadyUsed, "ScanRefused").First
	expect.Equal(t, "the first entry", []any{first.At, first.Gate}, []any{entered, "North"})
}

func TestARepeatedScanGetsItsFirstAnswerWhateverHasHappenedSince(t *testing.T) {
	v := newVenue(t)
	v.sell("a", "S")
	early, admitted, refused := v.out("a"), v.in("a"), v.in("a")
	v.want(early, door.NotInside, "ScanRefused")
	v.want(admitted, door.Admitted, "FanEntered")
	v.want(early, door.NotInside)
	v.want(refused, door.AlreadyUsed, "ScanRefused")
	v.want(v.out("a"), door.Left, "FanExited")
	expect.Equal(t, "the entry in its way", v.want(refused, door.AlreadyUsed).First.ScanDigest, admitted.Digest)
	v.refund("a")
	admitted.Ticket, _ = v.tickets.Find("a")
	v.want(admitted, door.Admitted)
}

func TestAScanIDAdmitsNoOtherTicketAndRecordsNoExit(t *testing.T) {
	v := newVenue(t)
	v.sell("a", "S")
	v.sell("b", "T")
	first, other, exit := v.in("a"), v.in("b"), v.out("a")
	other.Digest, exit.Digest = first.Digest, first.Digest
	v.want(first, door.Admitted, "FanEntered")
	v.want(other, door.ScanIDReused)
	v.want(exit, door.ScanIDReused)
}

func TestATicketThatReplacesAUsedOneAdmitsNobodyUntilAnExit(t *testing.T) {
	v := newVenue(t)
	v.sell("a", "S")
	v.want(v.in("a"), door.Admitted, "FanEntered")
	v.reissue("a", "b")
	v.want(v.in("a"), door.Void)
	v.want(v.in("b"), door.AlreadyUsed, "ScanRefused")
	v.want(v.out("a"), door.Left, "FanExited")
	v.want(v.in("b"), door.Admitted, "FanEntered")
}

func TestAFormerHoldersCodeCannotScanTheNewOneOut(t *testing.T) {
	v := newVenue(t)
	v.sell("a", "S")
	v.reissue("a", "b")
	v.want(v.in("b"), door.Admitted, "FanEntered")
	v.want(v.out("a"), door.NotInside, "ScanRefused")
	v.want(v.in("b"), door.AlreadyUsed, "ScanRefused")
}

func TestAnEntryFollowsItsFanToTheirNewSeatAndFreesTheOld(t *testing.T) {
	v := newVenue(t)
	v.sell("a", "S")
	v.want(v.in("a"), door.Admitted, "FanEntered")
	v.move("a", "moved", "T")
	v.sell("next", "S")
	v.want(v.in("moved"), door.AlreadyUsed, "ScanRefused")
	v.want(v.in("next"), door.Admitted, "FanEntered")
	v.refund("moved")
	v.sell("third", "T")
	v.want(v.in("third"), door.AlreadyUsed, "ScanRefused")
}

func TestASeatThatIsSoldAgainAfterItsEntryAdmitsOnlyAfterAnExitOrAnUndoing(t *testing.T) {
	for name, clear := range map[string]func(*venue, door.Scan){
		"exit":    func(v *venue, _ door.Scan) { v.want(v.out("a"), door.Left, "FanExited") },
		"undoing": func(v *venue, entry door.Scan) { v.do(door.Undo{ScanDigest: entry.Digest}) },
	} {
		t.Run(name, func(t *testing.T) {
			v := newVenue(t)
			v.sell("a", "S")
			entry := v.in("a")
			v.want(entry, door.Admitted, "FanEntered")
			v.refund("a")
			v.sell("b", "S")
			v.want(v.in("b"), door.AlreadyUsed, "ScanRefused")
			v.want(v.out("b"), door.NotInside, "ScanRefused")
			clear(v, entry)
			v.want(v.in("b"), door.Admitted, "FanEntered")
		})
	}
}

func TestAScanThatMissedAVoidWhichAnEntryKnewOfMustReadTheTicketsAgain(t *testing.T) {
	v := newVenue(t)
	v.sell("a", "S")
	v.sell("bystander", "T")
	slow, bystander := v.in("a"), v.in("bystander")
	v.sell("later", "U")
	v.want(v.in("later"), door.Admitted, "FanEntered")
	v.want(bystander, door.Admitted, "FanEntered") // missing a sale does no harm

	v.refund("a")
	refundedAt := v.version
	v.sell("b", "S")
	v.want(v.in("b"), door.Admitted, "FanEntered")
	_, err := slow.Decide(v.door, v.now)
	expect.Equal(t, "the slow scan", err, error(&door.BehindError{LastVoid: refundedAt}))
}

func TestACancelledShowAdmitsNobodyEvenBeforeItsRefunds(t *testing.T) {
	v := newVenue(t)
	v.sell("a", "S")
	v.inShow(&show.Cancelled{})
	v.want(v.in("a"), door.Void)
}

func TestAnOfflineEntryIsRecordedAsWhatItWas(t *testing.T) {
	v := newVenue(t)
	v.sell("a", "S")
	v.sell("stolen", "T")
	v.reissue("stolen", "b")
	double := offline(v.in("a"))
	double.ScannedAt = time.Date(9999, 12, 31, 23, 0, 0, 0, time.FixedZone("", -5*3600)) // in UTC, JSON has no such year
	v.want(offline(v.in("a")), door.Admitted, "FanEntered")
	v.want(double, door.AlreadyUsed, "DoubleEntryFound")
	v.want(double, door.AlreadyUsed)
	v.want(offline(v.in("stolen")), door.Void, "VoidEntryFound")
	v.want(v.in("b"), door.AlreadyUsed, "ScanRefused")
	expect.Equal(t, "a double entry is void too", v.want(offline(v.in("stolen")), door.AlreadyUsed, "DoubleEntryFound").Entry.Void, true)
}

func TestAScanWhoseAnswerWasLostCountsOnceWhenItIsUploaded(t *testing.T) {
	v := newVenue(t)
	v.sell("a", "S")
	admitted, refused := v.in("a"), v.in("a")
	v.want(admitted, door.Admitted, "FanEntered")
	v.want(refused, door.AlreadyUsed, "ScanRefused")
	v.want(offline(admitted), door.Admitted)
	v.want(offline(refused), door.AlreadyUsed, "DoubleEntryFound")
	v.want(offline(refused), door.AlreadyUsed)
}

func TestScansOfOneChainCannotFillTheStream(t *testing.T) {
	v := newVenue(t)
	v.sell("a", "S")
	for range 100 {
		v.do(v.in("a"))
	}
	expect.Equal(t, "events after 100 scans", v.door.Version(), 1+door.MaxRefusals)
	expect.Equal(t, "an unrecorded refusal names the entry", v.want(v.in("a"), door.AlreadyUsed).First.ScanDigest, "scan1")
	for range door.MaxSteps {
		v.do(v.out("a"))
		v.do(v.in("a"))
		v.do(offline(v.in("a")))
	}
	if n := v.door.Version(); n < door.MaxSteps || n > door.MaxSteps+1 {
		t.Errorf("the stream has %d events", n)
	}
	v.want(v.out("a"), door.TooManyScans)
	v.want(offline(v.in("a")), door.TooManyScans)
}

func TestABarKeepsOnlineScansOutForAMinute(t *testing.T) {
	v := newVenue(t)
	v.sell("a", "S")
	v.sell("b", "T")
	bar := door.Bar{Chains: []string{"a", "b"}}
	expect.Equal(t, "barring", v.do(bar), []string{"TicketsBarred"})
	deadline := v.now.Add(30 * time.Second)
	v.now = v.now.Add(10 * time.Second)
	expect.Equal(t, "a repeat", v.do(bar), nil)
	expect.Equal(t, "the refund's deadline", bar.Answer(v.door), deadline)
	v.now = v.now.Add(10 * time.Second)
	expect.Equal(t, "a later repeat", v.do(bar), []string{"TicketsBarred"})

	v.now = v.now.Add(door.BarTime - time.Microsecond)
	expect.Equal(t, "it is barred", v.want(v.in("a"), door.Void, "ScanRefused").Barred, true)
	v.want(offline(v.in("b")), door.Admitted, "FanEntered")
	v.now = v.now.Add(time.Microsecond)
	v.want(v.in("a"), door.Admitted, "FanEntered")
}

func TestAUsedTicketCannotBeBarredEvenAfterAnExitUntilItsEntryIsUndone(t *testing.T) {
	v := newVenue(t)
	v.sell("a", "S")
	v.sell("unused", "T")
	entry, bar := v.in("a"), door.Bar{Chains: []string{"unused", "a"}}
	v.do(entry)
	v.do(v.out("a"))
	_, err := bar.Decide(v.door, v.now)
	expect.Equal(t, "barring", err, door.ErrUsed)
	undo := door.Undo{ScanDigest: entry.Digest}
	expect.Equal(t, "undoing", v.do(undo), []string{"EntryUndone"})
	expect.Equal(t, "undoing again", v.do(undo), nil)
	expect.Equal(t, "barring then", v.do(bar), []string{"TicketsBarred"})
	_, err = door.Undo{ScanDigest: "scan2"}.Decide(v.door, v.now)
	expect.Equal(t, "undoing the exit", err, door.ErrNoEntry)
}
