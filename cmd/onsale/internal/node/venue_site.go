package node

import (
	"context"

	"onsale/adapters/openid"
	"onsale/adapters/postgres"
	"onsale/commands"
)

// venueSite is what ties a node to a venue's own website and accounts.
type venueSite struct {
	members  commands.Members
	returns  commands.Returns
	provider *openid.Provider // nil if there is none
}

func newVenueSite(s *Store, c Config, bans *commands.Bans) (v venueSite, err error) {
	v.members = commands.Members{Store: postgres.Members{Pool: s.Pool}, Bans: bans}
	v.returns.Store = postgres.ReturnURLs{Pool: s.Pool}
	if len(c.Origins) > 0 {
		v.returns.Allowed = c.Origins.AllowsURL
	}
	if c.OpenID.Issuer == "" {
		return v, nil
	}
	if v.provider, err = openid.New(c.OpenID); err == nil {
		s.onClose(v.provider.Close)
	}
	return v, err
}

func (v venueSite) warmProvider(ctx context.Context) {
	if v.provider != nil {
		v.provider.Warm(ctx)
	}
}
