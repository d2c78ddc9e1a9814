package crowd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"onsale/domain/show"
)

var dialer = &websocket.Dialer{HandshakeTimeout: requestTimeout, ReadBufferSize: 1024, WriteBufferSize: 256, WriteBufferPool: &sync.Pool{}}

// Dial opens the live map of the phase with this show.PhaseID.
func Dial(ctx context.Context, addr, phaseID, token string) (*websocket.Conn, error) {
	socket, response, err := dialer.DialContext(ctx, "ws://"+addr+phasePath(phaseID, "/live"), http.Header{"Authorization": {"Bearer " + token}})
	if response == nil {
		return nil, err
	}
	if err != nil {
		err = fmt.Errorf("%w: %s", err, response.Status)
	}
	return socket, errors.Join(err, response.Body.Close())
}

// mapView is the section that a fan looked at, as it stood then. They choose from
// that and not from the deltas, as a person does who takes a while to decide.
type mapView struct {
	section *section
	letters string
}

type frame struct {
	Type      string         `json:"type"`
	Available map[string]int `json:"available"`
	Seats     any            `json:"seats"`
}

// watch opens the map, looks at the whole venue and then at one section, and goes
// on reading pushes until leave is called.
func (f *fan) watch(ctx context.Context, view *mapView) (leave func(), err error) {
	due := time.Now()
	socket, err := Dial(ctx, f.Addr, show.PhaseID(f.ShowID, f.Presale), f.token)
	if err != nil {
		if ctx.Err() == nil { // otherwise the sale has ended, and the fan hung up
			f.Tally.request(Watching, 0, false, time.Since(due))
		}
		return nil, err
	}
	summary, err := f.subscribe(socket, "summary")
	view.section = f.favourite(f.rand, summary.Available)
	if err == nil && view.section != nil {
		var snapshot frame
		snapshot, err = f.subscribe(socket, "snapshot", view.section.name)
		view.letters, _ = snapshot.Seats.(string)
	}
	if err = errors.Join(err, socket.SetReadDeadline(time.Time{})); err != nil {
		return nil, errors.Join(err, socket.Close())
	}
	f.Tally.request(Watching, http.StatusSwitchingProtocols, false, time.Since(due))

	f.sockets.Add(1)
	var reading sync.WaitGroup
	reading.Go(func() {
		defer f.sockets.Add(-1)
		for _, message, err := socket.NextReader(); err == nil; _, message, err = socket.NextReader() {
			_, _ = io.Copy(io.Discard, message) // a failure shows at the next message
			f.Tally.pushes.Add(1)
		}
	})
	return func() {
		_ = socket.Close() // the server may have closed it
		reading.Wait()
	}, nil
}

// subscribe asks for sections, and returns the first frame of a type.
func (f *fan) subscribe(socket *websocket.Conn, wanted string, sections ...string) (got frame, err error) {
	err = errors.Join(socket.SetReadDeadline(time.Now().Add(requestTimeout)), socket.WriteJSON(map[string]any{"pass": f.pass, "sections": sections}))
	for err == nil && got.Type != wanted {
		got = frame{}
		err = socket.ReadJSON(&got)
	}
	return got, err
}
