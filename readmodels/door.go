package readmodels

import (
	"slices"
	"sync"

	"onsale/domain"
	"onsale/domain/door"
)

// DoorTickets is a show's tickets in memory, for the door.
type DoorTickets struct {
	mu      sync.RWMutex
	tickets door.Tickets
}

// NewDoorTickets returns those of an empty stream.
func NewDoorTickets() *DoorTickets { return &DoorTickets{} }

// Apply folds a show's next events. It runs on the show's writer, so holds do not take its lock.
func (v *DoorTickets) Apply(facts ...domain.Fact) error {
	if !slices.ContainsFunc(facts, func(f domain.Fact) bool { return door.ChangesTickets(f.Event) }) {
		return nil
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	for _, f := range facts {
		if err := v.tickets.Apply(f); err != nil {
			return err
		}
	}
	return nil
}

// Read calls read, which must change nothing.
func (v *DoorTickets) Read(read func(*door.Tickets)) {
	v.mu.RLock()
	defer v.mu.RUnlock()
	read(&v.tickets)
}

// DoorEntries is a door's stream in memory.
type DoorEntries struct {
	mu   sync.RWMutex
	door *door.Door
}

// NewDoorEntries returns that of an empty stream.
func NewDoorEntries() *DoorEntries { return &DoorEntries{door: door.New()} }

// Apply folds the door's next events.
func (v *DoorEntries) Apply(facts ...domain.Fact) error {
	v.mu.Lock()
	defer v.mu.Unlock()
	for _, f := range facts {
		if err := v.door.ApplyFact(f); err != nil {
			return err
		}
	}
	return nil
}

// Read calls read, which must change nothing.
func (v *DoorEntries) Read(read func(*door.Door)) {
	v.mu.RLock()
	defer v.mu.RUnlock()
	read(v.door)
}

// SeatsInside returns the seats that have someone inside, each with its earliest open entry's gate. An
// entry follows its fan to the seat that they were moved to.
func SeatsInside(d *door.Door, tickets *door.Tickets) (gates map[string]string) {
	gates = map[string]string{}
	for _, step := range slices.Backward(d.StepsAfter(0)) {
		if step.Inside() {
			gates[tickets.SeatOf(step.TicketID)] = step.Gate
		}
	}
	return gates
}
