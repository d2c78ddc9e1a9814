package line

import (
	"time"

	"onsale/domain"
)

// MaxMessageLength bounds the operator's message, in characters.
const MaxMessageLength = 500

// Cause is why admission is paused. Each cause is resumed separately, so the end of a payment
// outage does not end the operator's pause.
type Cause string

// The causes of a pause.
const (
	ByOperator  Cause = "operator"
	ByProcessor Cause = "payments_down"
)

// Pause stops calling fans, or with Paused false starts again.
type Pause struct {
	Cause  Cause
	Paused bool
	Key    domain.IdempotencyKey
}

// Decide records only a change.
func (c Pause) Decide(l *Line, _ time.Time) ([]domain.Event, error) {
	switch _, done, err := l.usedKeys.Recall(c.Key); {
	case done, err != nil, l.pauses[c.Cause] == c.Paused:
		return nil, err
	case c.Paused:
		return []domain.Event{&AdmissionPaused{Cause: c.Cause, IdempotencyKey: c.Key}}, nil
	}
	return []domain.Event{&AdmissionResumed{Cause: c.Cause, IdempotencyKey: c.Key}}, nil
}

// Answer is empty.
func (Pause) Answer(*Line) struct{} { return struct{}{} }

// SetMessage replaces the operator's message. An empty one removes it.
type SetMessage struct {
	Message string
	Key     domain.IdempotencyKey
}

// Decide records only a change.
func (c SetMessage) Decide(l *Line, _ time.Time) ([]domain.Event, error) {
	if err := domain.CheckText("message", c.Message, MaxMessageLength); err != nil {
		return nil, err
	}
	if _, done, err := l.usedKeys.Recall(c.Key); done || err != nil || c.Message == l.message {
		return nil, err
	}
	return []domain.Event{&MessageSet{Message: c.Message, IdempotencyKey: c.Key}}, nil
}

// Answer is empty.
func (SetMessage) Answer(*Line) struct{} { return struct{}{} }
