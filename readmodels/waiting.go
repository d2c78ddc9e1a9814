package readmodels

// AnyWaiting reports whether somebody in the line has yet to be called.
func (s *Status) AnyWaiting() bool { return s.line.Joined > s.line.CalledUpTo || s.line.Latecomers > 0 }
