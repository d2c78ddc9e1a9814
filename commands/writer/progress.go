package writer

import (
	"log/slog"
	"time"
)

// aheadTolerance is how much the clocks of two nodes, or of a primary and its standby, may differ.
const aheadTolerance = 5 * time.Second

// Trouble describes a writer that is not keeping up. A zero duration means no trouble of that kind.
type Trouble struct {
	ShowID string // for a line, its show.PhaseID
	// Stalled is how long the writer has tried without completing a turn.
	Stalled time.Duration
	// Behind is how long the writer has had a backlog of due events.
	Behind time.Duration
	// Ahead is how far the stream's last event is in the store's future. The stream's
	// time stands still until the clock gets there.
	Ahead time.Duration
}

// progress is what a writer notes for Troubles.
type progress struct {
	tryingSince time.Time // the first attempt since the last complete turn
	gaveUpAt    time.Time // zero during an attempt
	behindSince time.Time
	ahead       time.Duration
}

// Troubles lists the streams that have had some trouble for at least the given time.
func (ws *Writers[S]) Troubles(least time.Duration) (troubles []Trouble) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	for id, w := range ws.byShow {
		p, t := &w.progress, Trouble{ShowID: id, Ahead: w.progress.ahead}
		switch {
		case !p.gaveUpAt.IsZero():
			t.Stalled = p.gaveUpAt.Sub(p.tryingSince)
		case !p.tryingSince.IsZero():
			t.Stalled = time.Since(p.tryingSince)
		}
		if !p.behindSince.IsZero() {
			t.Behind = time.Since(p.behindSince)
		}
		if max(t.Stalled, t.Behind, t.Ahead) > least {
			troubles = append(troubles, t)
		}
	}
	return troubles
}

func (w *writer[S]) beginAttempt() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.progress.tryingSince.IsZero() {
		w.progress.tryingSince = time.Now()
	}
	w.progress.gaveUpAt = time.Time{}
}

func (w *writer[S]) endAttempt(b *batch[S], err error) {
	var ahead time.Duration
	if err == nil && b.ahead > aheadTolerance {
		ahead = b.ahead
		if w.progress.ahead == 0 {
			slog.Error("a stream is ahead of the clock", "stream", w.stream, "by", ahead)
		}
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if err != nil {
		w.progress.gaveUpAt = time.Now()
		return
	}
	w.confirmed = b.head
	w.progress.tryingSince = time.Time{}
	w.progress.ahead = ahead
	w.setBehind(b.behind)
}

// setBehind needs Writers.mu.
func (w *writer[S]) setBehind(behind bool) {
	switch was := !w.progress.behindSince.IsZero(); {
	case behind && !was:
		w.progress.behindSince = time.Now()
		w.behind++
	case was && !behind:
		w.progress.behindSince = time.Time{}
		w.behind--
	}
}

// Waiting counts the commands in a show's queue, and says whether it has a writer.
func (ws *Writers[S]) Waiting(showID string) (commands int, running bool) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if w := ws.byShow[showID]; w != nil {
		return len(w.queue), true
	}
	return 0, false
}
