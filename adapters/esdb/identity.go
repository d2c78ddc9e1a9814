package esdb

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	client "github.com/EventStore/EventStore-Client-Go/v4/esdb"
	"github.com/google/uuid"

	"onsale/domain"
)

const (
	identityStream = "onsale-identity"
	identityType   = "LogNamed.v1"
)

// Identity returns a random id that names this store for good. The first call on
// a store makes it, and nodes that race get the same one.
func (l *Log) Identity(ctx context.Context) (string, error) {
	id, err := l.storedIdentity(ctx)
	if err == nil && id == uuid.Nil {
		id = uuid.New()
		err = l.append(ctx, identityStream, 0, []client.EventData{{
			EventID: uuid.New(), EventType: identityType, ContentType: client.ContentTypeJson,
			Data: fmt.Appendf(nil, `{"id":%q}`, id),
		}})
		if errors.Is(err, domain.ErrConflict) {
			if id, err = l.storedIdentity(ctx); err == nil && id == uuid.Nil {
				err = errors.New("its event has been removed")
			}
		}
	}
	if err != nil {
		return "", fmt.Errorf("read the log's identity from %s: %w", identityStream, err)
	}
	return id.String(), nil
}

// storedIdentity returns uuid.Nil for a store that has none yet.
func (l *Log) storedIdentity(ctx context.Context) (uuid.UUID, error) {
	events, _, err := l.chunk(ctx, 1, fromRevision(identityStream, 0))
	if err != nil || len(events) == 0 {
		return uuid.Nil, err
	}
	var named struct{ ID uuid.UUID }
	if e := events[0]; e.EventType != identityType || json.Unmarshal(e.Data, &named) != nil || named.ID == uuid.Nil {
		return uuid.Nil, fmt.Errorf("its first event, of type %q, %w", e.EventType, errForeign)
	}
	return named.ID, nil
}
