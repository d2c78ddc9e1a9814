package node

import "context"

// BrokerConfig says where events are published.
type BrokerConfig struct{}

func (w *wiring) analytics(context.Context) error { return nil }
