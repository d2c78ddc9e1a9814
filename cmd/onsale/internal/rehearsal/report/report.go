// Package report writes a rehearsal up as one HTML file that needs nothing else.
package report

import (
	_ "embed" // the template
	"fmt"
	"html/template"
	"io"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"onsale/cmd/onsale/internal/rehearsal/crowd"
)

// Report is the result of a rehearsal.
type Report struct {
	Show     string
	Made     time.Time
	Settings [][2]string // what was played, by name

	Fans, Seats, Sold int
	Ending            string        // why the sale ended
	Sale              time.Duration // from the on-sale to then
	Samples           []Sample
	OnsaleAt          time.Duration // into the samples; with presales, when the first phase opened
	Phases            []Phase       // in the order in which they opened; none without presales

	Requests []crowd.Requests
	Funnels  []Funnel
	Refusals []Refusals
	Outcomes map[crowd.Outcome]int
	Pushes   int
	// Of the waits that fans in line were told, how many were within a factor of two.
	Estimates, NearEstimates int
	// PollsDue is how often waiting fans would have asked for the status, in real
	// time. Only those in Requests were sent.
	PollsDue int

	PeakMemory int // bytes resident in the server's process
	Problems   []string
	Audit      string
}

// Phase is how one presale, or the general sale, went.
type Phase struct {
	Name               string
	Fans, Buyers, Sold int
	Took               time.Duration
	Ending             string
}

// Sample is how things stood at one moment.
type Sample struct {
	At                       time.Duration // from the first join
	Waiting, Inside, Sockets int
	Held, Sold               int
	Memory, Goroutines       int // the server's
}

// Peak is the highest that one of the samples' figures got.
func (r *Report) Peak(figure func(Sample) int) (most int) {
	for _, s := range r.Samples {
		most = max(most, figure(s))
	}
	return most
}

// PeakSockets is the most live maps that were open at once.
func (r *Report) PeakSockets() int { return r.Peak(func(s Sample) int { return s.Sockets }) }

// PollsSent counts the status requests that were really made.
func (r *Report) PollsSent() int {
	for _, requests := range r.Requests {
		if requests.Kind == crowd.Polling {
			return requests.Count
		}
	}
	return 0
}

// NearPercent is the share of estimates that were near. There must have been some.
func (r *Report) NearPercent() int { return 100 * r.NearEstimates / r.Estimates }

// Count writes a number with its thousands marked.
func Count(n int) string { return message.NewPrinter(language.English).Sprint(n) }

// Megabytes writes bytes for a person.
func Megabytes(bytes int) string { return Count((bytes+500_000)/1_000_000) + " MB" }

// Milliseconds writes a latency for a person.
func Milliseconds(d time.Duration) string {
	if d < 10*time.Millisecond {
		return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
	}
	return Count(int(d.Milliseconds())) + " ms"
}

var (
	//go:embed report.html
	source string
	page   = template.Must(template.New("").Funcs(template.FuncMap{"count": Count, "mb": Megabytes, "ms": Milliseconds}).Parse(source))
)

// Write writes the page.
func (r *Report) Write(w io.Writer) error {
	played := r.Samples // without the rest afterwards
	for len(played) > 2 && played[len(played)-2].At > r.OnsaleAt+r.Sale {
		played = played[:len(played)-1]
	}
	sale := played
	for len(sale) > 2 && sale[1].At <= r.OnsaleAt {
		sale = sale[1:]
	}
	return page.Execute(w, map[string]any{"R": r, "Charts": []chart{
		newChart("Sales", sale, r.OnsaleAt, series{"Seats sold", func(s Sample) int { return s.Sold }}, series{"Seats held", func(s Sample) int { return s.Held }}),
		newChart("The line", played, r.OnsaleAt, series{"Fans waiting", func(s Sample) int { return s.Waiting }}),
		newChart("Inside", sale, r.OnsaleAt, series{"Fans called or inside", func(s Sample) int { return s.Inside }}, series{"Open live maps", func(s Sample) int { return s.Sockets }}),
		newChart("The server's memory", r.Samples, r.OnsaleAt, series{"Resident, in MB", func(s Sample) int { return s.Memory / 1_000_000 }}),
	}})
}
