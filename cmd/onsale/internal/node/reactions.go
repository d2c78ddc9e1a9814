package node

import (
	"context"
	"slices"

	"onsale/adapters/messaging"
	"onsale/adapters/messaging/nats"
	"onsale/adapters/messaging/webhook"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
)

// BrokerConfig says where events are published.
type BrokerConfig struct {
	NATSURL string // empty for nowhere
}

// broker publishes events. Where there is none, it is the zero value.
type broker struct {
	loops     []func(context.Context)
	reactions []messaging.Reaction
}

func newBroker(s *Store, c BrokerConfig) (broker, error) {
	if c.NATSURL == "" {
		return broker{}, nil
	}
	publisher, err := nats.NewPublisher(c.NATSURL)
	if err != nil {
		return broker{}, err
	}
	s.onClose(publisher.Close)
	return broker{loops: []func(context.Context){publisher.Prepare}, reactions: []messaging.Reaction{publisher.Reaction()}}, nil
}

// Webhooks returns the list of endpoints to which events are posted.
func (s *Store) Webhooks() webhook.Endpoints { return webhook.Endpoints{Pool: s.Pool, Log: s.Log} }

func newRouter(ctx context.Context, s *Store, rooms *commands.Rooms, mailers mailers, broker broker) (*messaging.Router, error) {
	freeSlots := messaging.Reaction{
		Name: "free-slots", Kind: domain.ShowStreams, Types: show.Codec.StoredTypes(domain.NameOf[*show.TicketsIssued]()), Handle: rooms.FreeSlot, Park: true,
	}
	return messaging.NewRouter(ctx, s.Pool, s.Log, slices.Concat([]messaging.Reaction{freeSlots}, mailers.reactions, broker.reactions)...)
}
