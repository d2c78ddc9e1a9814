package mail

// Paused reports whether the server's trouble holds mail back.
func (s *Sender) Paused() bool {
	s.scheduler.mu.Lock()
	defer s.scheduler.mu.Unlock()
	return s.scheduler.all.pause > 0
}
