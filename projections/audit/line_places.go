package audit

import (
	"crypto/sha256"
	"encoding/hex"
	"math/big"
	"time"

	"github.com/google/uuid"
)

type accountID = uuid.UUID

type lineOpened struct {
	Commitment string `json:"commitment"`
}

func (c *lineChecker) lineOpened(e *lineOpened) {
	if c.openedAt != 0 {
		c.flag(Commitment, "the line already committed to a seed at version %d", c.openedAt)
		return
	}
	c.openedAt, c.commitment = c.version, e.Commitment
}

type fansJoined struct {
	FirstNumber int         `json:"first_number"`
	FanIDs      []accountID `json:"fan_ids"`
}

func (c *lineChecker) fansJoined(e *fansJoined) {
	if c.openedAt == 0 {
		c.flag(Commitment, "fans join before the line has committed to a seed")
	}
	if next := c.joined.length + 1; e.FirstNumber != next {
		c.flag(Numbers, "number %d is given where %d should be", e.FirstNumber, next)
	}
	if c.shuffle == nil && c.draw == nil {
		c.earlyJoins.add(c.version, c.now)
	}
	for _, fan := range e.FanIDs {
		if number := c.joined.add(fan); number != 0 && !c.spent(number) {
			c.flag(OnePlace, "fan %s joins again, but still has number %d", fan, number)
		}
	}
}

func (c *lineChecker) spent(number int) bool {
	if c.shuffle == nil {
		return false
	}
	v := c.visitAt(c.shuffle.position(number))
	return v != nil && (v.step == stepGone || v.step == stepAdmitted && !c.now.Before(c.deadline(v)))
}

type lineShuffled struct {
	Size int    `json:"size"`
	Seed string `json:"seed"`
}

func (c *lineChecker) lineShuffled(e *lineShuffled) {
	if c.shuffle != nil {
		c.flag(Shuffle, "the line is shuffled a second time")
		return
	}
	seed, err := hex.DecodeString(e.Seed)
	if sum := sha256.Sum256(seed); err != nil || len(seed) != 32 || hex.EncodeToString(sum[:]) != c.commitment {
		c.flag(Commitment, "the seed %.80q is not the one behind the commitment %.80q", e.Seed, c.commitment)
	}
	c.shuffle = &shuffle{seed: c.draw.key(seed[:min(len(seed), 32)]), size: c.shuffledSize(e.Size)}
}

// shuffle is the audit's own implementation of the shuffle, as docs/waiting-room.md specifies it.
type shuffle struct {
	seed   []byte
	size   int
	pivots []int64 // worked out at the first use
}

func (d *shuffle) position(number int) int {
	if number > d.size {
		return number
	}
	digest := func(purpose, round byte, n int) [32]byte {
		var input [38]byte
		return sha256.Sum256(append(append(input[:0], d.seed...), purpose, round, byte(n>>24), byte(n>>16), byte(n>>8), byte(n)))
	}
	for round := len(d.pivots); round < 90; round++ {
		key := digest(0, byte(round), 0)
		d.pivots = append(d.pivots, new(big.Int).SetBytes(key[:6]).Int64())
	}
	index := int64(number - 1)
	for round := range byte(90) {
		other := (d.pivots[round] + int64(d.size) - index) % int64(d.size)
		if digest(1, round, int(max(index, other)))[0]%2 == 1 {
			index = other
		}
	}
	return int(index) + 1
}

type place struct {
	FanID    accountID `json:"fan_id"`
	Number   int       `json:"number"`
	Position int       `json:"position"`
}

func (c *lineChecker) checkPlace(p *place) {
	switch {
	case p.Number < 1 || p.Number > c.joined.length || c.joined.at(p.Number) != p.FanID:
		c.flag(Position, "fan %s does not have number %d", p.FanID, p.Number)
	case c.shuffle == nil:
		c.flag(Position, "number %d has a position before the shuffle", p.Number)
	case c.shuffle.position(p.Number) != p.Position:
		c.flag(Position, "number %d stands at %d, but the shuffle puts it at %d", p.Number, p.Position, c.shuffle.position(p.Number))
	}
}

// visit is what has become of a position since it was first called.
type visit struct {
	step     step
	missed   uint8     // calls
	until    time.Time // while it has a slot
	calledAt int64     // the version of the show that its call went by
	pass     *pass     // while it is inside
}

type step uint8

const (
	stepCalled step = iota + 1
	stepMissed
	stepLatecomer
	stepAdmitted
	stepGone
)

func (c *lineChecker) visitAt(position int) *visit {
	if position < 1 || position > len(c.visits) {
		return nil
	}
	return c.visits[position-1]
}

// stepTo moves a visit on, and keeps the count of occupied slots.
func (c *lineChecker) stepTo(v *visit, next visit) {
	if v.step == stepCalled || v.step == stepAdmitted {
		c.occupied--
	}
	if next.step == stepCalled || next.step == stepAdmitted {
		c.occupied++
	}
	if v.pass != nil {
		v.pass.until, v.pass.endedAt = c.deadline(v), c.version
		delete(c.inside, v)
	}
	if next.pass != nil {
		c.inside[v] = true
	}
	const mostMissed = 3
	next.missed = v.missed
	if next.step == stepMissed {
		next.missed++
		if next.missed == mostMissed {
			next.step = stepGone
		}
	}
	*v = next
}
