package readmodels

import (
	"fmt"
	"sync"

	"onsale/domain"
	"onsale/domain/line"
)

// Line is a node's copy of a waiting room's line. Any goroutine may read it.
type Line struct {
	mu     sync.RWMutex
	line   *line.Line
	stream string
	head   domain.Head
}

// NewLine returns the copy of an empty stream.
func NewLine() *Line { return &Line{line: line.New()} }

// Apply folds the stream's next events.
func (v *Line) Apply(facts ...domain.Fact) error {
	v.mu.Lock()
	defer v.mu.Unlock()
	for _, f := range facts {
		if err := v.line.Apply(f.Event, f.At); err != nil {
			return fmt.Errorf("%s version %d: %w", f.Stream, f.Version, err)
		}
		v.stream, v.head = f.Stream, f.Head()
	}
	return nil
}

// Read calls read, which must change nothing.
func (v *Line) Read(read func(*line.Line)) {
	v.mu.RLock()
	defer v.mu.RUnlock()
	read(v.line)
}

// Checkpoint returns the line's head, and what the line says there.
func (v *Line) Checkpoint() Checkpoint {
	v.mu.RLock()
	defer v.mu.RUnlock()
	return Checkpoint{Stream: v.stream, Head: v.head, Line: v.line.Statement()}
}
