package show

// WithoutCaches returns a show that has forgotten what its searches found. It
// shares the rest with s.
func WithoutCaches(s *Show) *Show {
	c := *s
	c.cache = searchCache{}
	return &c
}

var Spread = spread
