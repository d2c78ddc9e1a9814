package audit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/mod/sumdb/note"

	"onsale/domain"
)

// Rules of proofs. A proof that the log lacks breaks Rewritten, Shortened or Vanished, as a saved head does.
const (
	ProofSignature Rule = "proof-signature" // a proof is signed by one of the log's keys
	ProofStatement Rule = "proof-statement" // what a line's checkpoint states is what the log says at that version
	ProofPlace     Rule = "proof-place"     // the log gives a fan the number and the position that they were told
)

// Witnessed is how far signed checkpoints vouch for a stream.
type Witnessed struct {
	Checkpoints int   `json:"checkpoints"` // the versions at which the log agrees with one
	UpTo        int64 `json:"up_to"`       // the latest version among them
	Places      int   `json:"places"`      // that fans were told, and the log agrees with
}

// exhibit is a checkpoint with a good signature, and the file that it came from.
type exhibit struct {
	checkpoint
	from *Proof
}

// openProofs checks every signature, and returns the checkpoints that pass by their stream.
func (a *auditor) openProofs() (map[string][]exhibit, error) {
	byStream, keys := map[string][]exhibit{}, note.VerifierList(a.LogKeys...)
	for i := range a.Proofs {
		p := &a.Proofs[i]
		if !slices.ContainsFunc(p.checkpoints, func(c checkpoint) bool { return a.covers(c.stream) }) {
			return nil, domain.Refuse(domain.Invalid, "%s has no proof about the show %.80q, which is the one being audited", p.Name, a.ShowID)
		}
		for _, c := range p.checkpoints {
			if !a.covers(c.stream) {
				continue
			}
			_, err := note.Open([]byte(c.signed), keys)
			if _, unknown := errors.AsType[*note.UnverifiedNoteError](err); unknown {
				a.unsignedIn(c.stream).flagAt(c.Version, ProofSignature, "the proof in %q is signed by none of the keys given: it is from another installation, or a key is missing", p.Name)
			} else if err != nil {
				a.unsignedIn(c.stream).flagAt(c.Version, ProofSignature, "the proof in %q does not match its signature: it was changed after it was signed", p.Name)
			} else {
				byStream[c.stream] = append(byStream[c.stream], exhibit{c, p})
			}
		}
	}
	return byStream, nil
}

func (a *auditor) unsignedIn(stream string) *findings {
	if a.unsigned[stream] == nil {
		a.unsigned[stream] = newFindings(stream)
	}
	return a.unsigned[stream]
}

// witness holds one stream to its proofs. It reads the records by itself, so it goes on when the rules have stopped.
type witness struct {
	*findings
	Witnessed

	all, ahead []exhibit // by version; ahead are those not yet reached
	line       *lineStory
}

// newWitness returns nil, which checks nothing, for a stream without proofs.
func newWitness(found *findings, exhibits []exhibit) *witness {
	if len(exhibits) == 0 {
		return nil
	}
	slices.SortStableFunc(exhibits, func(a, b exhibit) int { return cmp.Compare(a.Version, b.Version) })
	w := &witness{findings: found, all: exhibits, ahead: exhibits}
	if strings.HasPrefix(found.stream, string(domain.LineStreams)) {
		w.line = newLineStory(exhibits)
	}
	return w
}

func (w *witness) check(r *domain.Record) {
	if w == nil {
		return
	}
	if w.line != nil {
		w.line.see(r)
	}
	for ; len(w.ahead) > 0 && w.ahead[0].Version <= r.Version; w.ahead = w.ahead[1:] {
		e := &w.ahead[0]
		if e.Head != r.Head() {
			w.flagAt(e.Version, Rewritten, "the log's key signed the hash %s for this version, in %q, and the log has not that hash: it was rewritten, or that proof comes from another history", e.Hash, e.from.Name)
			continue
		}
		if says := w.line.statements(); len(e.statements) > 0 && !slices.Equal(e.statements, says) {
			w.flagAt(e.Version, ProofStatement, "the proof in %q states %q where the log says %q", e.from.Name, without(e.statements, says), without(says, e.statements))
			continue
		}
		if e.Version != w.UpTo {
			w.Checkpoints, w.UpTo = w.Checkpoints+1, e.Version
		}
	}
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

// finish takes the stream with its last version.
func (w *witness) finish(s *Stream) {
	if w == nil {
		return
	}
	for _, e := range w.ahead {
		if s.Version == 0 {
			w.flagAt(e.Version, Vanished, "the log's key signed this version, in %q, and the log has no such stream", e.from.Name)
		} else {
			w.flagAt(e.Version, Shortened, "the log's key signed this version, in %q, and the stream ends at version %d: it was cut, or exported before that proof was given", e.from.Name, s.Version)
		}
	}
	if w.line != nil && s.Version != 0 {
		w.checkPlaces()
		w.checkSizeWasShown()
	}
	s.Proofs = new(w.Witnessed)
}

// printProofs adds a stream's round and proofs to the printed report.
func printProofs(b *strings.Builder, s Stream) {
	if s.Beacon != nil {
		fmt.Fprintf(b, "  beacon   round %d %s\n", s.Beacon.Round, s.Beacon)
	}
	if s.Proofs != nil {
		fmt.Fprintf(b, "  proofs   %s\n", s.Proofs)
	}
}

func (w *Witnessed) String() string {
	if w.Checkpoints == 0 {
		return "none of those given agrees with the log"
	}
	text := fmt.Sprintf("the log agrees with %s, up to version %d", plural(w.Checkpoints, "signed checkpoint"), w.UpTo)
	if w.Places > 0 {
		text += fmt.Sprintf(", and %s as told", plural(w.Places, "place"))
	}
	return text
}
