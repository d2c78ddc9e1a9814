package door

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"onsale/domain"
)

// Kind says what a Step is.
type Kind string

// The kinds of step. The first three are entries.
const (
	Entry       Kind = "entry"
	DoubleEntry Kind = "double_entry"
	VoidEntry   Kind = "void_entry"
	Exit        Kind = "exit"
	Refusal     Kind = "refusal"
	Undoing     Kind = "undoing"
)

// Step is one event in a chain's past. An Undoing has the Scanned of its entry.
type Step struct {
	Scanned
	Kind    Kind
	Type    string // as it is stored
	Version int64  // of the door's stream
	At      time.Time
	Meta    []byte // as it is stored; only ApplyFact sets it
	Result  Result // what the scan was told
	// FirstEntry is the digest of the entry that stood in this scan's way.
	FirstEntry string
	Void       bool // the entry was made on a void ticket
	// Left and Undone say what has become of an entry.
	Left, Undone bool
}

// IsEntry reports whether someone came in by this step.
func (s *Step) IsEntry() bool { return s.Kind == Entry || s.Kind == DoubleEntry || s.Kind == VoidEntry }

// Inside reports whether the step is an entry whose fan is still in.
func (s *Step) Inside() bool { return s.counts() && !s.Left }

func (s *Step) counts() bool { return s.IsEntry() && !s.Undone }

// Door is the fold of a door's stream. The steps that its methods return as pointers are its own:
// later events change them.
type Door struct {
	version  int64
	lastVoid int64 // the highest that an entry has recorded
	steps    []*Step
	byChain  map[string][]*Step
	byScan   map[string]*Step
	barred   map[string]time.Time // by chain
}

// New returns the door of a show that nobody has scanned for.
func New() *Door {
	return &Door{byChain: map[string][]*Step{}, byScan: map[string]*Step{}, barred: map[string]time.Time{}}
}

// Apply folds the stream's next event.
func (d *Door) Apply(e domain.Event, at time.Time) error {
	d.version++
	var step Step
	switch e := e.(type) {
	case *FanEntered:
		step = Step{Scanned: e.Scanned, Kind: Entry, Result: Admitted}
	case *DoubleEntryFound:
		step = Step{Scanned: e.Scanned, Kind: DoubleEntry, Result: AlreadyUsed, FirstEntry: e.FirstEntry, Void: e.Void}
	case *VoidEntryFound:
		step = Step{Scanned: e.Scanned, Kind: VoidEntry, Result: Void, Void: true}
	case *ScanRefused:
		step = Step{Scanned: e.Scanned, Kind: Refusal, Result: e.Result, FirstEntry: e.FirstEntry}
	case *FanExited:
		step = Step{Scanned: e.Scanned, Kind: Exit, Result: Left}
		for _, s := range d.byChain[e.Chain()] {
			s.Left = s.Left || s.Inside()
		}
	case *EntryUndone:
		entry := d.Entry(e.ScanDigest)
		if entry == nil {
			return fmt.Errorf("there is no entry %q to undo", e.ScanDigest)
		}
		entry.Undone, step = true, Step{Scanned: entry.Scanned, Kind: Undoing}
	case *TicketsBarred:
		for _, chain := range e.FirstTicketIDs {
			d.barred[chain] = e.Until
		}
		return nil
	default:
		return domain.Unhandled(e)
	}
	step.Type, step.Version, step.At = e.EventType(), d.version, at
	d.steps, d.byChain[step.Chain()] = append(d.steps, &step), append(d.byChain[step.Chain()], &step)
	if step.Kind != Undoing {
		d.byScan[step.ScanDigest] = &step
	}
	if step.IsEntry() {
		d.lastVoid = max(d.lastVoid, step.LastVoid)
	}
	return nil
}

// ApplyFact is Apply, and also keeps who caused the event.
func (d *Door) ApplyFact(f domain.Fact) error {
	before := len(d.steps)
	err := d.Apply(f.Event, f.At)
	if len(d.steps) > before {
		d.steps[before].Meta = f.Meta
	}
	return err
}

// Due returns nothing: a bar ends without an event.
func (*Door) Due(time.Time) []domain.Event { return nil }

// NextDue is always zero.
func (*Door) NextDue(time.Time) time.Time { return time.Time{} }

// Version is that of the last event.
func (d *Door) Version() int64 { return d.version }

// StepsAfter returns the steps that follow a version, oldest first.
func (d *Door) StepsAfter(version int64) []*Step {
	from, _ := slices.BinarySearchFunc(d.steps, version+1, func(s *Step, v int64) int { return cmp.Compare(s.Version, v) })
	return d.steps[from:]
}

// StepsOf returns a chain's steps, oldest first.
func (d *Door) StepsOf(chain string) []*Step { return d.byChain[chain] }

// Entry returns the entry with this digest, or nil.
func (d *Door) Entry(scanDigest string) *Step {
	if s := d.byScan[scanDigest]; s != nil && s.IsEntry() {
		return s
	}
	return nil
}

// Use returns the entry that makes a chain used, or nil: the one by which its fan is inside, or else
// its first. A chain stays used after an exit, but not after its entries are undone.
func (d *Door) Use(chain string) *Step {
	return cmp.Or(d.first(chain, (*Step).Inside), d.first(chain, (*Step).counts))
}

// Occupant returns the entry of whoever is inside for a ticket's chain or its seat, or nil.
func (d *Door) Occupant(t *Ticket) *Step {
	entry := d.first(t.Chain, (*Step).Inside)
	for _, rival := range t.Rivals {
		entry = cmp.Or(entry, d.first(rival, (*Step).Inside))
	}
	return entry
}

func (d *Door) first(chain string, is func(*Step) bool) *Step {
	if i := slices.IndexFunc(d.byChain[chain], is); i >= 0 {
		return d.byChain[chain][i]
	}
	return nil
}
