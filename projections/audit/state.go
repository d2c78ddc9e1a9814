package audit

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"onsale/domain"
)

// State is what an auditor keeps from one audit to the next. Nothing in it comes from the store
// unchecked. The zero State knows no show.
type State struct {
	shows map[string]*audited
}

// audited is what the audits of one show have left. It is one line of the file.
type audited struct {
	Show    string    `json:"show"`
	At      time.Time `json:"audited_at"`
	Release string    `json:"release"`
	// Clean says that it had no finding, and that nothing of it moved or was in flight meanwhile.
	// Only such a show can be passed over.
	Clean bool `json:"clean"`
	// Views says that its views were compared at its head.
	Views bool `json:"views,omitzero"`
	// Heads are those that each stream must have, by version. A clean show's streams ended at their last.
	Heads     map[string][]savedHead `json:"heads"`
	Processor string                 `json:"processor,omitzero"`
	// Ledgers has a digest of the show's part of each ledger that it was compared with. An empty
	// one stands for a downloaded report, or for a ledger of which an earlier finding remains.
	Ledgers  map[string]string `json:"ledgers,omitempty"`
	Findings []Finding         `json:"findings,omitempty"`
	// Resolved are earlier findings that are gone, until a report has said so.
	Resolved []Finding `json:"resolved,omitempty"`
}

type savedHead domain.Head

func (h savedHead) MarshalText() ([]byte, error) {
	return fmt.Append(nil, h.Version, " ", h.Hash), nil
}

func (h *savedHead) UnmarshalText(text []byte) error {
	version, hash, _ := strings.Cut(string(text), " ")
	head, err := parseHead(version, hash)
	*h = savedHead(head)
	return err
}

// of returns nil for a show that the state lacks, and if there is no state.
func (s *State) of(showID string) *audited {
	if s == nil {
		return nil
	}
	return s.shows[showID]
}

func (e *audited) heads(stream string) (heads []domain.Head) {
	if e != nil {
		for _, h := range e.Heads[stream] {
			heads = append(heads, domain.Head(h))
		}
	}
	return heads
}

// streams names, some more than once, those of one show or with an empty showID of all.
func (s *State) streams(showID string) (names []string) {
	if s == nil {
		return nil
	}
	for id, e := range s.shows {
		if showID == "" || id == showID {
			names = slices.AppendSeq(names, maps.Keys(e.Heads))
			for _, f := range e.Findings {
				names = append(names, f.Stream)
			}
		}
	}
	return names
}

// The file's first and last lines. Without the last, a file that was cut short would look whole.
const (
	stateTitle = "# onsale audit state 1"
	stateEnd   = "# end"
)

// ReadState reads what State.Write wrote.
func ReadState(file io.Reader) (*State, error) {
	s, begun, ended := &State{shows: map[string]*audited{}}, false, false
	err := eachLine(file, func(line []byte) error {
		switch {
		case bytes.ContainsRune(line, '\r'):
			return errLoneCR
		case string(line) == headsTitle:
			return errors.New("it is a file of saved heads; give it with --heads, and name a new file for --state")
		case !begun && string(line) != stateTitle:
			return fmt.Errorf("it is %.80q, but a state that this release can read begins with %q", line, stateTitle)
		case !begun:
			begun = true
		case ended:
			return fmt.Errorf("it comes after %q, which is a state's last line", stateEnd)
		case string(line) == stateEnd:
			ended = true
		default:
			return s.readShow(line)
		}
		return nil
	})
	if err == nil && !ended {
		err = fmt.Errorf("it does not end with %q, so it is empty or was cut short; %s", stateEnd, stateRemedy)
	}
	return s, err
}

const stateRemedy = "put back a whole copy, or remove it to start anew"

func (s *State) readShow(line []byte) error {
	e := &audited{}
	if err := json.Unmarshal(line, e, json.RejectUnknownMembers(true)); err != nil {
		return fmt.Errorf("it is not a show's line as the audit writes it, so the file is damaged or was cut short; %s (%w)", stateRemedy, err)
	}
	if s.shows[e.Show] != nil {
		return fmt.Errorf("the show %.80q has a line already", e.Show)
	}
	s.shows[e.Show] = e
	streams := slices.Collect(maps.Keys(e.Heads))
	for _, f := range e.Findings {
		streams = append(streams, f.Stream)
	}
	for _, stream := range streams {
		if _, id, _ := domain.SplitStream(stream); id != e.Show {
			return fmt.Errorf("the stream %.80q is not of the show %.80q", stream, e.Show)
		}
	}
	return nil
}

// Write writes one show a line.
func (s *State) Write(w io.Writer) error {
	out := bufio.NewWriter(w)
	_, _ = out.WriteString(stateTitle + "\n") // Flush reports a failed write
	lines := jsontext.NewEncoder(out, jsontext.AllowInvalidUTF8(true))
	for _, id := range slices.Sorted(maps.Keys(s.shows)) {
		if err := json.MarshalEncode(lines, s.shows[id], json.Deterministic(true)); err != nil {
			return err
		}
	}
	_, _ = out.WriteString(stateEnd + "\n")
	return out.Flush()
}

// sortedHeads sorts heads by version, and drops repeats.
func sortedHeads(heads []domain.Head) []domain.Head {
	slices.SortFunc(heads, func(a, b domain.Head) int {
		return cmp.Or(cmp.Compare(a.Version, b.Version), bytes.Compare(a.Hash[:], b.Hash[:]))
	})
	return slices.Compact(heads)
}
