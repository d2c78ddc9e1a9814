package line

import (
	"time"

	"github.com/google/uuid"

	"onsale/domain"
)

// Codec decodes the events of a line's stream.
var Codec = domain.NewCodec(
	domain.Register[*Opened]("The line opens, and publishes the SHA-256 of its shuffle's seed."),
	domain.Register[*FansJoined]("A batch of fans join, and get consecutive numbers from first_number."),
	domain.Register[*SizeFixed]("The on-sale has come for a line that uses the beacon. The shuffle of this size waits for this round."),
	domain.Register[*BeaconDrawn]("The beacon's round has come. The shuffle that follows is keyed by the seed and this round."),
	domain.Register[*BeaconMissed]("The beacon's round did not come in time. The shuffle that follows is keyed by the seed alone."),
	domain.Register[*Shuffled]("Those who joined before the on-sale are shuffled, and the seed is revealed."),
	domain.Register[*FansCalled]("Some latecomers, and every position up to up_to, are called to claim a pass."),
	domain.Register[*CallsLapsed]("Called fans did not show up in time, and their slots are free."),
	domain.Register[*LatecomerQueued]("A fan who missed their call goes ahead of all who wait for theirs."),
	domain.Register[*PassIssued]("A called fan is let in until a deadline."),
	domain.Register[*PassesLapsed]("These fans' time inside is up, and their slots are free."),
	domain.Register[*SlotFreed]("A fan inside has paid, and their slot is free."),
	domain.Register[*AdmissionPaused]("No more fans are called, by the operator's wish or because payments are down."),
	domain.Register[*AdmissionResumed]("The pause that had this cause ends."),
	domain.Register[*MessageSet]("The operator's message to everyone in line is replaced."),
	domain.Register[*PlaceGivenUp]("A fan who was called or inside has left, and their slot is free."),
	domain.Register[*DeadlinesPaused]("Calls and passes stop running out, because fans cannot buy."),
	domain.Register[*DeadlinesResumed]("They run again, each with as long left as it had."),
	domain.Register[*DeadlinesExtended]("Every call and pass gets back the time that an outage of the store took."),
	domain.Register[*fansCalledV1]("As FansCalled.v2, without show_version. Only older logs have it."),
)

// Opened publishes the hash of the shuffle's seed, before anyone has joined.
type Opened struct {
	Commitment string `json:"commitment"` // SHA-256 of the seed, in hexadecimal
}

// FansJoined gives consecutive numbers to a batch of fans.
type FansJoined struct {
	FirstNumber int         `json:"first_number"`
	FanIDs      []uuid.UUID `json:"fan_ids"`
}

// SizeFixed fixes how many joined before the on-sale, and names a round of the beacon that nobody can know yet.
type SizeFixed struct {
	Size  int    `json:"size"`
	Round uint64 `json:"round"`
}

// BeaconDrawn records the round. Shuffled directly follows it.
type BeaconDrawn struct {
	Round     uint64 `json:"round"`
	Signature string `json:"signature"` // in hexadecimal
}

// BeaconMissed gives the round up. Shuffled directly follows it.
type BeaconMissed struct {
	Round uint64 `json:"round"`
}

// Shuffled fixes how many joined before the on-sale, and reveals the seed. After BeaconDrawn the
// shuffle's key is not the seed itself: see Seed.Mixed.
type Shuffled struct {
	Size int    `json:"size"`
	Seed string `json:"seed"` // in hexadecimal
}

// FansCalled gives a slot to some latecomers, and to each position up to UpTo that
// had not been called.
type FansCalled struct {
	Latecomers []int     `json:"latecomers,omitempty"`
	UpTo       int       `json:"up_to"`
	ClaimUntil time.Time `json:"claim_until"`
	// PacedUntil is the time up to which these calls have used the rate.
	PacedUntil time.Time `json:"paced_until"`
	// Capacity is the room's, as the node that called them knew it.
	Capacity int `json:"capacity"`
	// ShowVersion is the version of the show's stream whose free seats the call went by.
	ShowVersion int64 `json:"show_version"`
}

// CallsLapsed frees the slots of called fans who did not show up.
type CallsLapsed struct {
	Positions []int `json:"positions"`
}

// LatecomerQueued puts a fan who missed their call ahead of all who wait for theirs.
type LatecomerQueued struct {
	Place
}

// PassIssued lets a called fan in until a deadline.
type PassIssued struct {
	Place
	Until time.Time `json:"until"`
}

// PassesLapsed frees the slots of fans whose time inside is up.
type PassesLapsed struct {
	Positions []int `json:"positions"`
}

// SlotFreed frees the slot of a fan who has paid.
type SlotFreed struct {
	FanID    uuid.UUID `json:"fan_id"`
	Position int       `json:"position"`
	OrderID  string    `json:"order_id"`
}

// PlaceGivenUp frees the slot of a fan who has been called or has a pass, and does not want it.
type PlaceGivenUp struct {
	Place
}

// DeadlinesPaused pauses the deadline of every call and pass, because fans cannot buy.
type DeadlinesPaused struct{}

// DeadlinesResumed ends that pause: each call and pass has as long left as it had.
type DeadlinesResumed struct{}

// DeadlinesExtended extends every call and pass by the length of an outage of the store.
type DeadlinesExtended struct {
	Seconds int `json:"seconds"`
}

// AdmissionPaused stops calling fans. Those called already may still come in.
type AdmissionPaused struct {
	Cause                 Cause `json:"cause"`
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// AdmissionResumed ends the pause that had this cause.
type AdmissionResumed struct {
	Cause                 Cause `json:"cause"`
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// MessageSet replaces what the operator tells everyone in line.
type MessageSet struct {
	Message               string `json:"message"`
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// The stored name of each event.

func (*Opened) EventType() string            { return "LineOpened.v1" }
func (*FansJoined) EventType() string        { return "FansJoined.v1" }
func (*SizeFixed) EventType() string         { return "LineSizeFixed.v1" }
func (*BeaconDrawn) EventType() string       { return "BeaconDrawn.v1" }
func (*BeaconMissed) EventType() string      { return "BeaconMissed.v1" }
func (*Shuffled) EventType() string          { return "LineShuffled.v1" }
func (*FansCalled) EventType() string        { return "FansCalled.v2" }
func (*CallsLapsed) EventType() string       { return "CallsLapsed.v1" }
func (*LatecomerQueued) EventType() string   { return "LatecomerQueued.v1" }
func (*PassIssued) EventType() string        { return "PassIssued.v1" }
func (*PassesLapsed) EventType() string      { return "PassesLapsed.v1" }
func (*SlotFreed) EventType() string         { return "SlotFreed.v1" }
func (*AdmissionPaused) EventType() string   { return "AdmissionPaused.v1" }
func (*AdmissionResumed) EventType() string  { return "AdmissionResumed.v1" }
func (*MessageSet) EventType() string        { return "MessageSet.v1" }
func (*PlaceGivenUp) EventType() string      { return "PlaceGivenUp.v1" }
func (*DeadlinesPaused) EventType() string   { return "DeadlinesPaused.v1" }
func (*DeadlinesResumed) EventType() string  { return "DeadlinesResumed.v1" }
func (*DeadlinesExtended) EventType() string { return "DeadlinesExtended.v1" }
