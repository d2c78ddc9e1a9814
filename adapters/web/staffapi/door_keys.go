package staffapi

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/base64"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/internal/qrcode"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/projections"
)

// maxDoorKeys bounds the keys that these routes make for one show, revoked ones too. Every node reads all keys twice a second.
const maxDoorKeys = 1000

// Keys is the table of staff keys.
type Keys interface {
	Create(ctx context.Context, member domain.Staff) (key string, err error)
	Revoke(ctx context.Context, name string) error
	List(ctx context.Context) ([]domain.StaffKey, error)
}

// doorKeysAPI sets scanners up. It touches no key but those of one show's door.
type doorKeysAPI struct {
	keys      Keys
	doors     *commands.Doors
	live      *projections.Live
	publicURL string
}

// NewDoorKey asks for a scanner's key.
type NewDoorKey struct {
	Name string `json:"name,omitempty" maxLength:"64" doc:"The log keeps it for good, and no other key can ever have it. Default: a random one."`
	Gate string `json:"gate,omitempty" maxLength:"60" doc:"It only goes into the link."`
}

// DoorSetup is all that a scanner needs. It cannot be shown again.
type DoorSetup struct {
	Name     string `json:"name"`
	Key      string `json:"key"`
	SetupURL string `json:"setup_url" doc:"/door, with key, show and any gate in the fragment, as a query string."`
	QR       string `json:"qr" doc:"The link as a PNG, in a data: URL."`
}

// DoorKey describes a key.
type DoorKey struct {
	Name      string     `json:"name"`
	CreatedAt time.Time  `json:"created_at"`
	RevokedAt *time.Time `json:"revoked_at,omitempty"`
}

// DoorKeys are one show's, by name.
type DoorKeys struct {
	Keys []DoorKey `json:"keys"`
}

type doorKeyPath struct {
	web.ShowPath
	Name string `path:"name"`
}

// Subject files the action under the show, and names the key.
func (in *doorKeyPath) Subject() string { return in.ShowID + "." + in.Name }

func (a *doorKeysAPI) doorKeyRoutes(s *web.Server) {
	web.Route(s, "POST /admin/events/{id}/door/keys", web.Staff(), huma.Operation{
		OperationID: "createDoorKey", Summary: "Make a key that can only scan, and only for this show", DefaultStatus: http.StatusCreated,
	}, a.create)

	web.Route(s, "GET /admin/events/{id}/door/keys", web.Staff(), huma.Operation{OperationID: "listDoorKeys", Summary: "List this show's door keys"},
		func(ctx context.Context, _ web.Caller, in *web.ShowPath) (*web.Body[DoorKeys], error) {
			keys, err := a.of(ctx, in.ShowID)
			return web.Reply(DoorKeys{keys}), err
		})

	web.Route(s, "DELETE /admin/events/{id}/door/keys/{name}", web.Staff(), huma.Operation{
		OperationID: "revokeDoorKey", Summary: "End one of this show's door keys", Description: "Every node refuses it within 2 s, also for uploads.",
	}, a.revoke)
}

func (a *doorKeysAPI) of(ctx context.Context, showID string) ([]DoorKey, error) {
	if err := a.live.CheckExists(showID); err != nil {
		return nil, err
	}
	all, err := a.keys.List(ctx)
	keys := []DoorKey{}
	for _, key := range all {
		if key.Role == domain.Door && key.ShowID == showID {
			keys = append(keys, DoorKey{key.Name, key.CreatedAt, key.RevokedAt})
		}
	}
	return keys, err
}

func (a *doorKeysAPI) create(ctx context.Context, c web.Caller, in *doorInput[NewDoorKey]) (*web.Body[DoorSetup], error) {
	keys, err := a.of(ctx, in.ShowID)
	if err := cmp.Or(err, a.doors.CheckGate("gate", in.Body.Gate)); err != nil {
		return nil, err
	}
	if len(keys) >= maxDoorKeys {
		return nil, domain.Refuse(domain.Invalid, "this show has had %d door keys, which is the limit; scanners can share one", maxDoorKeys)
	}
	setup := DoorSetup{Name: cmp.Or(in.Body.Name, "door-"+strings.ToLower(rand.Text()[:8]))}
	if setup.Key, err = a.keys.Create(ctx, domain.Staff{Name: setup.Name, Role: domain.Door, ShowID: in.ShowID}); err != nil {
		return nil, err
	}
	fragment := url.Values{"key": {setup.Key}, "show": {in.ShowID}}
	if in.Body.Gate != "" {
		fragment.Set("gate", in.Body.Gate)
	}
	// The console's own origin has the scheme that a proxy hides. The server has refused any other site's.
	setup.SetupURL = cmp.Or(a.publicURL, c.Request.Header.Get("Origin"), "http://"+c.Request.Host) + "/door#" + fragment.Encode()
	picture, err := qrcode.PNG(setup.SetupURL)
	setup.QR = "data:image/png;base64," + base64.StdEncoding.EncodeToString(picture)
	return web.Reply(setup), err
}

func (a *doorKeysAPI) revoke(ctx context.Context, _ web.Caller, in *doorKeyPath) (*struct{}, error) {
	keys, err := a.of(ctx, in.ShowID)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(keys, func(key DoorKey) bool { return strings.EqualFold(key.Name, in.Name) }) {
		return nil, domain.Refuse(domain.NotFound, "this show has no door key with this name")
	}
	return nil, a.keys.Revoke(ctx, in.Name)
}
