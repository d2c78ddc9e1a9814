// Package nats publishes every event to NATS JetStream, as a reaction. The log
// is the outbox, so a broker that is away delays only its own consumers.
package nats

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"slices"
	"strings"
	"time"

	wmnats "github.com/ThreeDotsLabs/watermill-nats/v2/pkg/nats"
	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/nats-io/nats.go"
	"golang.org/x/sync/semaphore"

	"onsale/adapters/messaging"
	"onsale/adapters/messaging/cloudevent"
	"onsale/domain"
)

// StreamName is the JetStream stream that is created unless one takes the subjects already.
const StreamName = "ONSALE"

const (
	subjectRoot = "onsale."
	// duplicateWindow is how long a crashed node may stay down before the events
	// that it repeats are stored a second time.
	duplicateWindow = time.Hour
	// ackTimeout also bounds a stop, since Watermill's Publish takes no context.
	ackTimeout = 3 * time.Second
)

// Publisher keeps a connection, and makes a new one after any failure.
type Publisher struct {
	urls    string
	lock    *semaphore.Weighted // guards current; waiting for it ends with a context
	current *connection
}

type connection struct {
	*nats.Conn
	publisher *wmnats.Publisher
}

// NewPublisher checks a list of servers' URLs, separated by commas, and connects to none.
func NewPublisher(urls string) (*Publisher, error) {
	for server := range strings.SplitSeq(urls, ",") {
		u, err := url.Parse(strings.TrimSpace(server))
		if err != nil || !slices.Contains([]string{"nats", "tls", "ws", "wss"}, u.Scheme) || u.Hostname() == "" {
			// The URL stays out of the message: it may hold a password.
			return nil, errors.New("the NATS URL must look like nats://user:password@nats.example.com:4222, or tls://, ws:// or wss://")
		}
	}
	return &Publisher{urls: urls, lock: semaphore.NewWeighted(1)}, nil
}

// Reaction publishes the log from its beginning.
func (p *Publisher) Reaction() messaging.Reaction {
	return messaging.Reaction{Name: "nats", Kind: domain.AllStreams, InOrder: true, Handle: p.Publish}
}

// Prepare makes the stream ahead of the first event, so that consumers can attach and a wrong
// password is seen at once. If it fails, Publish tries again.
func (p *Publisher) Prepare(ctx context.Context) {
	if _, err := p.connect(ctx); err != nil && ctx.Err() == nil {
		slog.WarnContext(ctx, "NATS is not ready; events wait in the log until it is", "error", err)
	}
}

// Publish returns once JetStream has stored the event.
func (p *Publisher) Publish(ctx context.Context, r domain.Record) error {
	event, err := cloudevent.Encode(&r)
	if err != nil {
		return err
	}
	conn, err := p.connect(ctx)
	if err != nil {
		return err
	}
	msg := message.NewMessage(r.ID.String(), event)
	msg.Metadata.Set("Content-Type", cloudevent.ContentType)
	if err := conn.publisher.Publish(subject(&r), msg); err != nil {
		conn.Close() // the next connection also recreates the stream if it is missing
		return fmt.Errorf("publish to NATS: %w", err)
	}
	return nil
}

// subject is such as onsale.show.tour-2027.SeatsHeld.v1. A show's id holds no dot. All of a
// show's lines share their subjects, and the event itself names its stream.
func subject(r *domain.Record) string {
	kind, showID, _ := domain.SplitStream(r.Stream)
	return subjectRoot + kind + "." + showID + "." + r.Type
}

// Close drops the connection. Call it once nothing publishes.
func (p *Publisher) Close() {
	if p.current != nil {
		p.current.Close()
	}
}

func (p *Publisher) connect(ctx context.Context) (*connection, error) {
	if err := p.lock.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer p.lock.Release(1)
	if p.current != nil && !p.current.IsClosed() {
		return p.current, nil
	}
	// The reaction retries for ever, so the client need neither reconnect nor buffer.
	conn, err := nats.Connect(p.urls, nats.Name("onsale"), nats.NoReconnect())
	if err != nil {
		return nil, fmt.Errorf("connect to NATS: %w", err)
	}
	publisher, err := wmnats.NewPublisherWithNatsConn(conn, wmnats.PublisherPublishConfig{
		Marshaler: &wmnats.NATSMarshaler{}, SubjectCalculator: wmnats.DefaultSubjectCalculator,
		JetStream: wmnats.JetStreamConfig{TrackMsgId: true, ConnectOptions: []nats.JSOpt{nats.MaxWait(ackTimeout)}},
	}, nil)
	if err == nil {
		err = ensureStream(conn)
	}
	if err != nil {
		conn.Close()
		return nil, fmt.Errorf("set up JetStream: %w", err)
	}
	p.current = &connection{conn, publisher}
	return p.current, nil
}

// ensureStream leaves alone a stream that an operator has made or changed.
func ensureStream(conn *nats.Conn) error {
	js, err := conn.JetStream(nats.MaxWait(ackTimeout))
	if err != nil {
		return err
	}
	if _, err = js.StreamNameBySubject(subjectRoot + ">"); errors.Is(err, nats.ErrNoMatchingStream) {
		_, err = js.AddStream(&nats.StreamConfig{
			Name: StreamName, Subjects: []string{subjectRoot + ">"}, Storage: nats.FileStorage, Duplicates: duplicateWindow,
		})
	}
	if errors.Is(err, nats.ErrNoResponders) {
		return nats.ErrJetStreamNotEnabled
	}
	return err
}
