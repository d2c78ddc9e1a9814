package readmodels

import (
	"cmp"
	"fmt"
	"strings"

	"onsale/domain"
	"onsale/domain/line"
)

// Checkpoint is what the log's key signs about a stream. Its head is durable: no failover can take it back.
type Checkpoint struct {
	Stream string
	domain.Head
	// Line is what a line's stream says at that head. It is zero for any other stream.
	Line line.Statement
}

// Text is the checkpoint as it is signed. docs/proof.md specifies it.
func (c *Checkpoint) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n%d\n%s\n", c.Stream, c.Version, c.Hash)
	state := func(name string, value any) { fmt.Fprintf(&text, "%s %v\n", name, value) }
	l := &c.Line
	if l.Commitment == "" {
		return text.String()
	}
	state("time", l.At.UTC().Format("2006-01-02T15:04:05.000000Z"))
	state("commitment", l.Commitment)
	state("joined", l.Joined)
	if l.SizeIsFixed() {
		state("size", l.Size)
	}
	if l.Beacon.Round != 0 {
		state("round", l.Beacon.Round)
	}
	if l.Beacon.Round != 0 && !l.Beacon.Awaited() {
		state("beacon", cmp.Or(l.Beacon.Signature, "none"))
	}
	if l.Seed != "" {
		state("seed", l.Seed)
	}
	return text.String()
}
