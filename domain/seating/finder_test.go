package seating

import (
	"fmt"
	"strconv"
	"testing"

	"onsale/domain/testkit/expect"
)

// A tree that rescans too little after a change goes stale only for a few pairs of
// seats, which chance seldom finds. So this tries all pairs around a block's edge.
// The tests of package show compare whole searches with brute force.
func TestSearchSeesEveryChangeAcrossTheEdgeOfABlock(t *testing.T) {
	var seats []Seat
	for i := range 200 {
		seats = append(seats, Seat{Section: "A", Row: "1", Number: strconv.Itoa(i), Category: "A", X: float64(i)})
	}
	plan, err := NewPlan(seats)
	expect.OK(t, err)
	for _, size := range []int{1, 3} {
		q := Search{Size: size, Categories: plan.CategoriesNamed(), Span: plan.Whole()}
		for x := 58; x < 70; x++ {
			stage := Point{X: float64(x)}
			f := NewFinder(plan, stage, func(int) bool { return true })
			for seat := 54; seat < 74; seat++ {
				for _, open := range []bool{false, true} {
					f.Set(seat, open)
					fresh, what := NewFinder(plan, stage, f.isOpen), fmt.Sprint("size, stage, seat and open ", size, x, seat, open)
					expect.Equal(t, what, f.nearest(q, nil), fresh.nearest(q, nil))
					expect.Equal(t, what+", to a point", f.nearest(q, &stage), fresh.nearest(q, &stage))
				}
			}
		}
	}
}
