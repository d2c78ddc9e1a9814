package audit

import (
	"encoding/hex"
	"fmt"
	"time"

	"github.com/go-json-experiment/json"

	"onsale/domain"
)

// lineStory is what a line's checkpoints and its fans' files can be held to.
type lineStory struct {
	at         time.Time
	commitment string
	joined     int
	size       *int
	fixedAt    int64 // the version of LineSizeFixed
	draw       *draw
	beacon     string // the round's signature, or "none"
	seed       string

	fans map[int]accountID // of the numbers that the files name
}

func newLineStory(exhibits []exhibit) *lineStory {
	s := &lineStory{fans: map[int]accountID{}}
	for _, e := range exhibits {
		s.fans[e.from.told.Number] = accountID{}
	}
	return s
}

// see passes over a record that cannot be read, which the line's own rules report.
func (s *lineStory) see(r *domain.Record) {
	s.at = r.At
	switch r.Type {
	case "LineOpened.v1":
		s.commitment = leniently[lineOpened](r).Commitment
	case "FansJoined.v1":
		for _, fan := range leniently[fansJoined](r).FanIDs {
			s.joined++
			if _, named := s.fans[s.joined]; named {
				s.fans[s.joined] = fan
			}
		}
	case "LineSizeFixed.v1":
		e := leniently[beaconEvent](r)
		s.size, s.fixedAt, s.draw = &e.Size, r.Version, &draw{BeaconUse: BeaconUse{Round: e.Round}}
	case "BeaconDrawn.v1":
		s.beacon = leniently[beaconEvent](r).Signature
		if s.draw != nil {
			s.draw.signature, _ = hex.DecodeString(s.beacon)
		}
	case "BeaconMissed.v1":
		s.beacon = "none"
	case "LineShuffled.v1":
		e := leniently[lineShuffled](r)
		s.size, s.seed = &e.Size, e.Seed
	}
}

func leniently[E any](r *domain.Record) (e E) {
	_ = json.Unmarshal(r.Data, &e)
	return e
}

// statements are the further lines that a checkpoint at this record has. Other streams, whose story is nil, have none.
func (s *lineStory) statements() []string {
	if s == nil {
		return nil
	}
	lines := []string{"time " + s.at.UTC().Format("2006-01-02T15:04:05.000000Z"), "commitment " + s.commitment, fmt.Sprint("joined ", s.joined)}
	if s.size != nil {
		lines = append(lines, fmt.Sprint("size ", *s.size))
	}
	if s.draw != nil {
		lines = append(lines, fmt.Sprint("round ", s.draw.Round))
	}
	if s.beacon != "" {
		lines = append(lines, "beacon "+s.beacon)
	}
	if s.seed != "" {
		lines = append(lines, "seed "+s.seed)
	}
	return lines
}

// position is zero until the shuffle.
func (s *lineStory) position(number int) int {
	seed, err := hex.DecodeString(s.seed)
	if err != nil || len(seed) != 32 {
		return 0
	}
	return (&shuffle{seed: s.draw.key(seed), size: *s.size}).position(number)
}

// checkPlaces holds what each file says of its fan to the log.
func (w *witness) checkPlaces() {
	const doubt = "this part of the file is not signed, so the fan was told wrongly, or the file or the log was changed"
	done := map[*Proof]bool{}
	for _, e := range w.all {
		told, name := e.from.told, e.from.Name
		if told.Number == 0 || done[e.from] {
			continue
		}
		done[e.from] = true
		switch {
		case told.Number < 1 || told.Number > w.line.joined:
			w.flagAt(e.Version, ProofPlace, "%q has number %d, but the last number given is %d; %s", name, told.Number, w.line.joined, doubt)
		case told.FanID != accountID{} && told.FanID != w.line.fans[told.Number]:
			w.flagAt(e.Version, ProofPlace, "%q gives number %d to fan %s, and the log to fan %s; %s", name, told.Number, told.FanID, w.line.fans[told.Number], doubt)
		case told.Position != 0 && w.line.position(told.Number) == 0:
			w.flagAt(e.Version, ProofPlace, "%q has position %d, but the log has no shuffle; %s", name, told.Position, doubt)
		case told.Position != 0 && told.Position != w.line.position(told.Number):
			w.flagAt(e.Version, ProofPlace, "%q has position %d for number %d, and the log's shuffle gives %d; %s", name, told.Position, told.Number, w.line.position(told.Number), doubt)
		default:
			w.Places++
		}
	}
}

// checkSizeWasShown finds a size that was appended after its round with an earlier time on it. That needs
// no rewriting if nothing else was appended meanwhile, so only a fan who asked in that time can show it.
func (w *witness) checkSizeWasShown() {
	if w.line.draw == nil {
		return
	}
	due := roundDue(w.line.draw.Round)
	for _, e := range w.all {
		if e.Version < w.line.fixedAt && e.askedAt.After(due) {
			w.flagAt(w.line.fixedAt, Beacon, "the size is dated before its round, which was due at %s, but %q says that at %s the server still gave a checkpoint without it; "+
				"that time is the fan's word, and is not signed", instant(due), e.from.Name, instant(e.askedAt))
		}
	}
}
