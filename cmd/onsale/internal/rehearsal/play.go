package rehearsal

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/rehearsal/report"
	"onsale/commands"
	"onsale/commands/wait"
	"onsale/domain/show"
)

// play is a rehearsal while it runs.
type play struct {
	Script
	sales    *commands.Sales // for the operator's commands
	server   *server
	token    func(fanID string) string
	report   *report.Report
	presales []show.PresaleChange // as the show now has them

	began  time.Time
	phases []*phase
	tally  crowd.Tally
	newest atomic.Pointer[crowd.Crowd] // of the phase whose fans joined last
}

const (
	statusInterval = 100 * time.Millisecond // between reads of the status, made once for all waiting fans
	sampleInterval = time.Second
)

func (p *play) run(ctx context.Context) error {
	var steps []step
	p.phases, steps = schedule(p.Script)
	p.began = time.Now()

	// Fans stop when the sale ends, but each request that they have sent is answered.
	fans, stopFans := context.WithCancel(ctx)
	var polling sync.WaitGroup
	polling.Go(func() { p.poll(fans) })
	err := p.sell(fans, steps)
	stopFans()
	polling.Wait()
	reached := slices.DeleteFunc(slices.Clone(p.phases), func(ph *phase) bool { return ph.crowd == nil })
	for _, ph := range reached {
		ph.crowd.Wait()
	}
	if err == nil {
		err = p.compareFunnels(ctx, reached)
	}
	for _, ph := range reached {
		err = errors.Join(err, ph.crowd.Close())
	}
	if err != nil {
		return err
	}
	p.sumUp()
	rested := time.Now().Add(p.Rest)
	return p.during(ctx, "Resting", func() (bool, error) { return !time.Now().Before(rested), nil })
}

// gather has all a phase's fans join its line, each with a code of their own in a presale.
func (p *play) gather(ctx context.Context, ph *phase) (err error) {
	b := p.Behaviour
	b.Think, b.Poll = time.Duration(float64(b.Think)/p.Speed), max(time.Duration(float64(b.Poll)/p.Speed), statusInterval)
	fans := &crowd.Crowd{Addr: p.server.addr, ShowID: p.Show.ID, Presale: ph.presaleID, Seed: p.Seed, Behaviour: b, Token: p.token, Tally: &p.tally}
	if ph.presaleID != "" {
		fans.Seed += uint64(1+slices.Index(p.phases, ph)) << 32 // other people than in any other phase
		if fans.Codes, err = p.server.generateCodes(p.Show.ID, ph.presaleID, ph.fans); err != nil {
			return err
		}
	}
	ph.crowd = fans
	if err := fans.Start(ctx); err != nil {
		return err
	}
	p.newest.Store(fans)
	joined := make(chan error, 1)
	go func() { joined <- fans.Join(ctx, 0, ph.fans, p.JoinsPerSecond) }()
	err = p.during(ctx, p.doing("Joining"), func() (bool, error) {
		_, err := p.readStatuses(ctx)
		return len(joined) > 0, err
	})
	return errors.Join(err, <-joined)
}

// doing adds the newest phase to a word of progress, if that is a presale.
func (p *play) doing(word string) string {
	if presaleID := p.newest.Load().Presale; presaleID != "" {
		return word + " (" + presaleID + ")"
	}
	return word
}

// readStatuses reports whether no phase has anything left to do.
func (p *play) readStatuses(ctx context.Context) (quiet bool, err error) {
	quiet = true
	for _, ph := range p.phases {
		if ph.running() {
			if err := ph.follow(ctx); err != nil {
				return false, err
			}
			quiet = quiet && ph.ending != ""
		} else if ph.closed {
			paying, _ := ph.crowd.Inside()
			quiet = quiet && paying == 0
		}
	}
	return quiet, nil
}

// poll sends the share of the polling that is assumed to get past a CDN. The tally counts any that fails.
func (p *play) poll(ctx context.Context) {
	if p.PollsPerSecond == 0 {
		return
	}
	for due := time.Now(); ctx.Err() == nil; due = due.Add(time.Duration(float64(time.Second) / p.PollsPerSecond)) {
		if wait.For(ctx, time.Until(due)) == nil && p.newest.Load() != nil {
			_, _ = p.newest.Load().Status(ctx, due)
		}
	}
}

// during takes samples until a part of the play is over, and one at its end.
func (p *play) during(ctx context.Context, doing string, over func() (bool, error)) error {
	var sampled time.Time
	for {
		done, err := over()
		if err != nil {
			return err
		}
		if done || time.Since(sampled) >= sampleInterval {
			sampled = time.Now()
			if err := p.sample(doing); err != nil || done {
				return err
			}
		}
		if wait.For(ctx, statusInterval) != nil {
			return ctx.Err()
		}
	}
}

func (p *play) sample(doing string) (err error) {
	s := report.Sample{At: time.Since(p.began), Sold: p.tally.Seats()}
	s.Memory, s.Goroutines, err = p.server.usage()
	if err != nil {
		return err
	}
	for _, ph := range p.phases {
		if !ph.running() {
			continue
		}
		_, sockets := ph.crowd.Inside()
		if s.Sockets += sockets; ph.ending != "" || p.report.Ending != "" {
			continue
		}
		s.Waiting, s.Inside = s.Waiting+ph.status.Joined-ph.status.AdmittedUpTo, s.Inside+ph.status.Inside
		held := 0
		for _, left := range ph.status.Left {
			held += left.Held
		}
		s.Held = max(s.Held, held) // phases that share an allocation each count its seats
	}
	if n := len(p.report.Samples); n > 0 {
		// In real time the sale is Speed times as long; joining is counted as it ran.
		last, stretch := p.report.Samples[n-1], 1.0
		if p.report.OnsaleAt > 0 {
			stretch = p.Speed
		}
		p.report.PollsDue += int(float64(last.Waiting) * stretch * float64(s.At-last.At) / float64(p.Behaviour.Poll))
	}
	p.report.Samples = append(p.report.Samples, s)
	p.Progress(doing, s)
	return nil
}

func (p *play) sumUp() {
	tally := &p.tally
	outcomes, failure := tally.Outcomes()
	p.report.Requests, p.report.Outcomes, p.report.Pushes = tally.Requests(), outcomes, tally.Pushes()
	for _, ph := range p.phases {
		near, all := ph.waits.WithinFactorOfTwo()
		p.report.NearEstimates, p.report.Estimates = p.report.NearEstimates+near, p.report.Estimates+all
		summary := ph.summary()
		if p.report.Fans += summary.Fans; len(p.phases) > 1 {
			p.report.Phases = append(p.report.Phases, summary)
		}
		if ph.presaleID == "" {
			p.report.Ending = cmp.Or(p.report.Ending, summary.Ending)
		}
	}
	if failure != nil {
		p.problem("%d fans got an answer that no fan should. The first: %v", outcomes[crowd.Failed], failure)
	}
	for _, r := range p.report.Requests {
		if r.Errors > 0 {
			p.problem("%s: %d of %d requests failed.", r.Kind, r.Errors, r.Count)
		}
	}
}
