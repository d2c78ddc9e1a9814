package rehearsal

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/rehearsal/report"
	"onsale/commands"
	"onsale/commands/wait"
	"onsale/domain/show"
	"onsale/readmodels"
)

// play is a rehearsal while it runs.
type play struct {
	Script
	sales  *commands.Sales // for the operator's commands
	server *server
	crowd  *crowd.Crowd
	report *report.Report

	began  time.Time
	waits  crowd.Estimates
	status atomic.Pointer[readmodels.Status] // the latest
}

const (
	statusInterval = 100 * time.Millisecond // between reads of the status, made once for all waiting fans
	sampleInterval = time.Second
)

func (p *play) run(ctx context.Context, token func(fanID string) string) (err error) {
	b := p.Behaviour
	b.Think, b.Poll = time.Duration(float64(b.Think)/p.Speed), max(time.Duration(float64(b.Poll)/p.Speed), statusInterval)
	p.crowd = &crowd.Crowd{Addr: p.server.addr, ShowID: p.Show.ID, Seed: p.Seed, Behaviour: b, Token: token}
	p.began = time.Now()

	// Fans stop when the sale ends, but each request that they have sent is answered.
	fans, stopFans := context.WithCancel(ctx)
	var polling sync.WaitGroup
	if err = p.crowd.Start(ctx); err == nil {
		polling.Go(func() { p.poll(fans) })
		err = p.sell(fans)
	}
	stopFans()
	polling.Wait()
	if err = errors.Join(err, p.crowd.Close()); err != nil {
		return err
	}
	p.sumUp()
	rested := time.Now().Add(p.Rest)
	return p.during(ctx, "Resting", func() (bool, error) { return !time.Now().Before(rested), nil })
}

func (p *play) sell(ctx context.Context) error {
	joined := make(chan error, 1)
	go func() { joined <- p.crowd.Join(ctx, 0, p.Fans, p.JoinsPerSecond) }()
	err := p.during(ctx, "Joining", func() (bool, error) {
		_, err := p.readStatus(ctx)
		return len(joined) > 0, err
	})
	if err := errors.Join(err, <-joined); err != nil {
		return err
	}

	onsale := time.Now()
	if _, err := p.sales.Correct(ctx, operator, p.Show.ID, show.Correct{Changes: show.Changes{OnsaleAt: &onsale}}); err != nil {
		return err
	}
	p.report.OnsaleAt = onsale.Sub(p.began)
	return p.during(ctx, "Selling", func() (bool, error) {
		status, err := p.readStatus(ctx)
		p.report.Sale = time.Since(onsale)
		switch inside, _ := p.crowd.Inside(); {
		case status.SoldOut:
			p.report.Ending = "The show sold out."
		case status.Shuffle != nil && status.AdmittedUpTo == p.Fans && inside == 0:
			p.report.Ending = "Everyone in line had their turn."
		case p.report.Sale > p.Limit:
			p.report.Ending = "The time limit ended the sale."
			p.problem("The sale had not ended after %s. Raise --limit or --speed.", p.Limit)
		}
		return p.report.Ending != "", err
	})
}

func (p *play) readStatus(ctx context.Context) (readmodels.Status, error) {
	status, err := p.crowd.Status(ctx, time.Now())
	if err != nil {
		return status, err
	}
	p.status.Store(&status)
	p.waits.See(status, time.Now())
	return status, p.crowd.SendIn(ctx, status)
}

// poll sends the share of the polling that is assumed to get past a CDN. The tally counts any that fails.
func (p *play) poll(ctx context.Context) {
	if p.PollsPerSecond == 0 {
		return
	}
	for due := time.Now(); ctx.Err() == nil; due = due.Add(time.Duration(float64(time.Second) / p.PollsPerSecond)) {
		if wait.For(ctx, time.Until(due)) == nil {
			_, _ = p.crowd.Status(ctx, due)
		}
	}
}

// during takes samples until a phase is over, and one at its end.
func (p *play) during(ctx context.Context, phase string, over func() (bool, error)) error {
	var sampled time.Time
	for {
		done, err := over()
		if err != nil {
			return err
		}
		if done || time.Since(sampled) >= sampleInterval {
			sampled = time.Now()
			if err := p.sample(phase); err != nil || done {
				return err
			}
		}
		if wait.For(ctx, statusInterval) != nil {
			return ctx.Err()
		}
	}
}

func (p *play) sample(phase string) (err error) {
	s := report.Sample{At: time.Since(p.began), Sold: p.crowd.Tally.Seats()}
	s.Memory, s.Goroutines, err = p.server.usage()
	if err != nil {
		return err
	}
	_, s.Sockets = p.crowd.Inside()
	if status := p.status.Load(); p.report.Ending == "" {
		s.Waiting, s.Inside = status.Joined-status.AdmittedUpTo, status.Inside
		for _, left := range status.Left {
			s.Held += left.Held
		}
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
	p.Progress(phase, s)
	return nil
}

func (p *play) sumUp() {
	tally := &p.crowd.Tally
	outcomes, failure := tally.Outcomes()
	p.report.Requests, p.report.Outcomes, p.report.Pushes = tally.Requests(), outcomes, tally.Pushes()
	p.report.NearEstimates, p.report.Estimates = p.waits.WithinFactorOfTwo()
	if failure != nil {
		p.problem("%d fans got an answer that no fan should. The first: %v", outcomes[crowd.Failed], failure)
	}
	for _, r := range p.report.Requests {
		if r.Errors > 0 {
			p.problem("%s: %d of %d requests failed.", r.Kind, r.Errors, r.Count)
		}
	}
}
