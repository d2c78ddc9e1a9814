package domain

import "errors"

// ErrAfterDue is what a decision returns when something that is due must be recorded
// first. The writer records a backlog in slices and decides the command again after
// each, unless an older one still waits.
var ErrAfterDue = errors.New("the command waits for what is due")
