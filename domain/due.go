package domain

import "errors"

// ErrAfterDue is what a decision returns when events that are due must be recorded first. The
// writer records that backlog in slices. After each slice it decides the command again, unless
// an older command is still waiting.
var ErrAfterDue = errors.New("the command waits for what is due")
