package show

// WithoutCaches returns a show that has forgotten what its searches found. It
// shares the rest with s.
func WithoutCaches(s *Show) *Show {
	c := *s
	c.finder, c.waitlist.round = nil, nil
	return &c
}

var (
	Spread    = spread
	NewFinder = newFinder
	SetOpen   = (*finder).set
)

// Nearest returns the first seat of the best group in the plan's first category.
func Nearest(f *finder, size int, target *Point) int {
	return int(f.nearest(question{size, categorySet{1}}, Section{End: len(f.plan.Seats)}, target).first)
}
