package line

import (
	"slices"

	"github.com/google/uuid"
)

// turnout is what it takes to count fans and not places: one bit for each place, and the places
// of those who joined again.
type turnout struct {
	letIn     []uint64 // by number: its fan has had a pass, at this place or an earlier one
	fansLetIn int
	// rejoined ascends. Only a spent place lets its fan join again, so these fans had been called,
	// and their new numbers come after the shuffle and are their positions.
	rejoined []int32
}

func (t *turnout) wasLetIn(number int) bool {
	return number/64 < len(t.letIn) && t.letIn[number/64]>>(number%64)&1 == 1
}

func (t *turnout) mark(number int) {
	t.letIn = append(t.letIn, make([]uint64, max(number/64+1-len(t.letIn), 0))...)
	t.letIn[number/64] |= 1 << (number % 64)
}

// join takes a new place, and its fan's earlier one or zero.
func (t *turnout) join(number, earlier int) {
	if earlier == 0 {
		return
	}
	t.rejoined = append(t.rejoined, int32(number))
	if t.wasLetIn(earlier) {
		t.mark(number)
	}
}

func (t *turnout) issuePass(number int) {
	if number > 0 && !t.wasLetIn(number) {
		t.mark(number)
		t.fansLetIn++
	}
}

// Turnout counts the fans who have got how far, each once.
type Turnout struct {
	Joined, Called, LetIn int
	// Expected is those of Called who have never had a pass, and have an open call or are back for another.
	Expected int
}

// Turnout takes time in proportion to the room's capacity, and not to the line's length.
func (l *Line) Turnout() Turnout {
	calledAgain, _ := slices.BinarySearch(l.turnout.rejoined, int32(len(l.stages)+1))
	t := Turnout{Joined: l.joined.fans, Called: len(l.stages) - calledAgain, LetIn: l.turnout.fansLetIn}
	expect := func(position int) {
		if _, again := slices.BinarySearch(l.turnout.rejoined, int32(position)); !again || !l.turnout.wasLetIn(position) {
			t.Expected++
		}
	}
	for position, taken := range l.slots.byPosition {
		if taken.issuedAt.IsZero() {
			expect(position)
		}
	}
	for _, position := range l.latecomers {
		expect(position)
	}
	return t
}

// WasLetIn reports whether a fan has ever had a pass.
func (l *Line) WasLetIn(fan uuid.UUID) bool { return l.turnout.wasLetIn(l.joined.number(fan)) }
