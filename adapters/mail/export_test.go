package mail

// Paused reports whether the server's trouble holds mail back.
func (s *Sender) Paused() bool {
	s.gate.mu.Lock()
	defer s.gate.mu.Unlock()
	return s.gate.pause > 0
}
