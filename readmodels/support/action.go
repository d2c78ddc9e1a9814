package support

import (
	"time"

	"onsale/domain"
)

// Action is one thing that staff did or tried.
type Action struct {
	Number       int64        `json:"number"`
	At           time.Time    `json:"at"`
	RequestID    string       `json:"request_id" doc:"The events that it caused carry the same."`
	Actor        domain.Actor `json:"actor"`
	Action       string       `json:"action" doc:"The operation's id in this document, or createKey or revokeKey."`
	Subject      string       `json:"subject" doc:"The id of what was acted on, if there is one."`
	Outcome      string       `json:"outcome" doc:"done, a refusal's code, or unknown while it runs and after a fault."`
	Reason       string       `json:"reason"`
	ReasonErased bool         `json:"reason_erased" doc:"The reason went when a fan was erased."`

	Detail map[string]any `json:"detail" doc:"The body's settings, seats and amounts. A list is cut after 20 items."`
}

// ActionQuery picks a page of actions. Empty fields match all.
type ActionQuery struct {
	Subject string
	ShowID  string // the show, or one of its orders
	Actor   domain.Actor
	Action  string
	Outcome string // "refused" stands for every refusal's code
	Before  int64  // a Number
	Limit   int
}
