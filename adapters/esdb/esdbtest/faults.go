package esdbtest

import (
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// faults is what is wrong with the server. Faults for a next call queue up.
type faults struct {
	appendFaults         []appendFault
	readFaults           []int
	drops, stalls        int // a subscription is hit when these change
	away, frozen, denied bool
}

// appendFault handles an append in the server's place.
type appendFault func(pendingAppend) (stored bool, err error)

type pendingAppend struct {
	abandoned <-chan struct{}
	size      int
	commit    func(count int) bool // the first count events
}

var errAborted = status.Error(codes.Aborted, "Operation timed out")

func (s *Server) onNextAppend(fault appendFault) {
	s.update(func() { s.appendFaults = append(s.appendFaults, fault) })
}

// ConflictNextAppend refuses the next append for its expected revision.
func (s *Server) ConflictNextAppend() {
	s.onNextAppend(func(pendingAppend) (bool, error) { return false, nil })
}

// DelayNextAppend stores the next append only after its caller has given up on it.
// A URL with defaultDeadline, in milliseconds, makes the log give up sooner.
func (s *Server) DelayNextAppend() {
	s.onNextAppend(func(a pendingAppend) (bool, error) {
		<-a.abandoned
		return a.commit(a.size), errAborted
	})
}

// AbortNextAppend stores at most keep events of the next append, calls meanwhile
// unless that is nil, and answers Aborted. Only a server before 23.10 keeps a part.
func (s *Server) AbortNextAppend(keep int, meanwhile func()) {
	s.onNextAppend(func(a pendingAppend) (bool, error) {
		if keep > 0 {
			a.commit(min(keep, a.size))
		}
		if meanwhile != nil {
			meanwhile()
		}
		return false, errAborted
	})
}

// BreakNextRead fails the next read of more than after events, once it has sent
// that many.
func (s *Server) BreakNextRead(after int) {
	s.update(func() { s.readFaults = append(s.readFaults, after) })
}

// DropSubscriptions ends the open subscriptions with an error.
func (s *Server) DropSubscriptions() { s.update(func() { s.drops++ }) }

// StallSubscriptions leaves the open subscriptions open, and silent for good.
func (s *Server) StallSubscriptions() { s.update(func() { s.stalls++ }) }

// LoseLeader elects a new node on another port, and drops the subscriptions. The
// old leader names it to calls that require the leader, and serves other reads
// from what it had.
func (s *Server) LoseLeader() {
	s.addNode()
	s.DropSubscriptions()
}

// GoAway cuts every connection, and each new one, until Recover.
func (s *Server) GoAway() {
	s.update(func() {
		s.away = true
		for c := range s.conns {
			_ = c.Close()
		}
	})
}

// Freeze keeps connections open but answers no read, append or gossip until Recover.
func (s *Server) Freeze() { s.update(func() { s.frozen = true }) }

// Deny refuses access to every new read and append until Recover.
func (s *Server) Deny() { s.update(func() { s.denied = true }) }

// Recover ends GoAway, Freeze and Deny. The events are as they were.
func (s *Server) Recover() { s.update(func() { s.away, s.frozen, s.denied = false, false, false }) }
