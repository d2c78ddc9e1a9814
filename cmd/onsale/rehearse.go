package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"onsale/adapters/files/showfile"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/rehearsal"
	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/rehearsal/report"
	"onsale/domain/show"
)

type rehearseCmd struct {
	File   string `arg:"" optional:"" help:"A show's YAML file; of several showtimes, the first is played. Default: the demo stadium."`
	Report string `help:"Where to write the report." default:"rehearsal.html" placeholder:"FILE"`

	Fans        int           `help:"Fans in line at the on-sale." default:"200000" group:"Crowd"`
	PresaleFans int           `help:"Fans in line for each presale, each with a code." default:"20000" group:"Crowd"`
	NoShow      float64       `help:"The share of called fans who never show up." default:"0.1" group:"Crowd"`
	Watch       float64       `help:"The share of fans inside who open the live map." default:"1" group:"Crowd"`
	HandPick    float64       `help:"The share of those who pick seats on it; the rest ask for the best available." default:"0.6" group:"Crowd"`
	Abandon     float64       `help:"The share of baskets that are left to lapse." default:"0.05" group:"Crowd"`
	Decline     float64       `help:"The share of first cards that are declined." default:"0.05" group:"Crowd"`
	Think       time.Duration `help:"A fan's mean time from getting in to paying." default:"5m" group:"Crowd"`
	Poll        time.Duration `help:"The time between a waiting fan's looks at the status." default:"10s" group:"Crowd"`

	RoomCapacity *int     `help:"Try this many fans inside, in place of the show's." placeholder:"N" group:"Room"`
	RoomRate     *float64 `help:"Try this many calls a second, in place of the show's." placeholder:"N" group:"Room"`

	Seed        uint64        `help:"Decides who the fans are and what each does." default:"1" group:"Run"`
	Speed       float64       `help:"How many times faster than real time the sale runs." default:"15" group:"Run"`
	JoinRate    float64       `help:"Joins a second, on the clock." default:"10000" group:"Run"`
	PollRate    float64       `help:"Status requests a second that are sent; a CDN is taken to absorb the rest." default:"100" group:"Run"`
	Limit       time.Duration `help:"The longest that the sale may run, on the clock." default:"10m" group:"Run"`
	Rest        time.Duration `help:"How long to watch the server's memory after the sale." default:"0s" group:"Run"`
	PostgresBin string        `help:"Where PostgreSQL's programs are, if they are not found." placeholder:"DIR" group:"Run"`
}

func (cmd rehearseCmd) Validate() error {
	between := func(flag string, value, least, most float64) error {
		if !(least <= value && value <= most) {
			return fmt.Errorf("--%s must be from %.10g to %.10g", flag, least, most)
		}
		return nil
	}
	const day = 24 * 60 * 60
	return errors.Join(
		between("fans", float64(cmd.Fans), 1, 20_000_000), between("no-show", cmd.NoShow, 0, 1), between("watch", cmd.Watch, 0, 1),
		between("presale-fans", float64(cmd.PresaleFans), 1, 1_000_000),
		between("hand-pick", cmd.HandPick, 0, 1), between("abandon", cmd.Abandon, 0, 1), between("decline", cmd.Decline, 0, 1),
		between("think, in seconds,", cmd.Think.Seconds(), 0, day), between("poll, in seconds,", cmd.Poll.Seconds(), 1, day),
		between("speed", cmd.Speed, 1, 600), between("join-rate", cmd.JoinRate, 1, 1_000_000), between("poll-rate", cmd.PollRate, 0, 5000),
		between("limit, in seconds,", cmd.Limit.Seconds(), 1, day), between("rest, in seconds,", cmd.Rest.Seconds(), 0, day),
	)
}

func (cmd rehearseCmd) Run(ctx context.Context, t terminal) (err error) {
	script := rehearsal.Script{
		Fans: cmd.Fans, PresaleFans: cmd.PresaleFans, Seed: cmd.Seed, Speed: cmd.Speed, JoinsPerSecond: cmd.JoinRate, PollsPerSecond: cmd.PollRate,
		Limit: cmd.Limit, Rest: cmd.Rest, PostgresBin: cmd.PostgresBin, Progress: rehearsalProgress(t),
		Behaviour: crowd.Behaviour{
			NoShow: cmd.NoShow, Watch: cmd.Watch, HandPick: cmd.HandPick, Abandon: cmd.Abandon, Decline: cmd.Decline, Think: cmd.Think, Poll: cmd.Poll,
		},
	}
	script.Show, err = cmd.draft()
	if err != nil {
		return err
	}
	script.Show.Settings = script.Show.Settings.With(show.Changes{Room: &show.RoomChanges{Capacity: cmd.RoomCapacity, RatePerSecond: cmd.RoomRate}})
	if err := script.Show.Settings.Check(script.Show.Plan); err != nil {
		return err
	}
	// Open the file first, so a wrong path fails before the run. Truncate it only once there is a report.
	file, err := os.OpenFile(cmd.Report, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	r, err := rehearsal.Run(ctx, script)
	if ctx.Err() != nil {
		return errors.New("the rehearsal was interrupted")
	}
	if r == nil {
		return err
	}
	if err := errors.Join(err, file.Truncate(0), r.Write(file), cmd.print(t, r)); err != nil || len(r.Problems) == 0 {
		return err
	}
	return errReported
}

func (cmd rehearseCmd) draft() (show.Draft, error) {
	if cmd.File == "" {
		return node.Stadium(node.DemoShow, time.Now())
	}
	shows, err := showfile.Read(cmd.File)
	if err != nil {
		return show.Draft{}, err
	}
	draft, _, err := shows[0].Draft()
	return draft, err
}

// rehearsalProgress prints a line for each new phase, and every few seconds.
func rehearsalProgress(t terminal) func(string, report.Sample) {
	var lastPhase string
	var printed time.Time
	return func(phase string, s report.Sample) {
		if phase == lastPhase && time.Since(printed) < 5*time.Second {
			return
		}
		if lastPhase, printed = phase, time.Now(); s == (report.Sample{}) {
			t.remark("%s", phase)
			return
		}
		t.remark("%-8s %4.0f s  %9s waiting  %6s inside  %6s watching  %7s sold  server: %s, %s goroutines", phase, s.At.Seconds(),
			report.Count(s.Waiting), report.Count(s.Inside), report.Count(s.Sockets), report.Count(s.Sold), report.Megabytes(s.Memory), report.Count(s.Goroutines))
	}
}

func (cmd rehearseCmd) print(t terminal, r *report.Report) error {
	rows := [][]string{nil, {"Request", "Sent", "Refused", "Shed", "Failed", "Median", "p99"}}
	for _, q := range r.Requests {
		rows = append(rows, []string{
			string(q.Kind), report.Count(q.Count), report.Count(q.Refused), report.Count(q.Shed), report.Count(q.Errors),
			report.Milliseconds(q.P50), report.Milliseconds(q.P99),
		})
	}
	for _, table := range [][][]string{rows, append([][]string{nil}, r.FunnelTable()...), append([][]string{nil}, r.RefusalTable()...)} {
		if err := t.table(table); err != nil {
			return err
		}
	}
	rows = nil
	if len(r.Phases) > 0 {
		rows = [][]string{nil, {"Phase", "Fans", "Buyers", "Seats", "Took", "How it ended"}}
	}
	for _, p := range r.Phases {
		rows = append(rows, []string{p.Name, report.Count(p.Fans), report.Count(p.Buyers), report.Count(p.Sold), fmt.Sprintf("%.0f s", p.Took.Seconds()), p.Ending})
	}
	rows = append(rows, nil, []string{fmt.Sprintf("%s %s of %s seats went in %.0f s, with up to %s live maps open. The server's peak was %s.",
		r.Ending, report.Count(r.Sold), report.Count(r.Seats), r.Sale.Seconds(), report.Count(r.PeakSockets()), report.Megabytes(r.PeakMemory))})
	if r.Estimates > 0 {
		rows = append(rows, []string{fmt.Sprintf("Of the waits that fans in line were told, %d%% were within a factor of two.", r.NearPercent())})
	}
	for _, problem := range r.Problems {
		rows = append(rows, []string{"Problem: " + problem})
	}
	return errors.Join(t.table(rows), t.printf("The report is %s.\n\n%s", cmd.Report, r.Audit))
}
