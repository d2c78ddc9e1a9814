package readmodels

import (
	"fmt"
	"sync"

	"onsale/domain"
	"onsale/domain/line"
)

// Line is a node's copy of a waiting room's line. Any goroutine may read it.
type Line struct {
	mu   sync.RWMutex
	line *line.Line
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
	}
	return nil
}

// Read calls read, which must change nothing.
func (v *Line) Read(read func(*line.Line)) {
	v.mu.RLock()
	defer v.mu.RUnlock()
	read(v.line)
}
