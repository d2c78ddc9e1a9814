package main

import (
	"errors"
	"os"

	"onsale/adapters/openid"
	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/node"
)

type venueSiteFlags struct {
	AllowedOrigins []string `help:"Other sites that may embed a show, call the fans' API and be returned to after paying, such as https://venue.example." placeholder:"ORIGIN" group:"A venue's own site"`
	OIDCIssuer     string   `name:"oidc-issuer" help:"Sign fans in through this OpenID Connect provider. The client's secret is ONSALE_OIDC_CLIENT_SECRET." placeholder:"URL" group:"A venue's own site"`
	OIDCClientID   string   `name:"oidc-client-id" help:"This server's client id at the provider." placeholder:"ID" group:"A venue's own site"`
	OIDCName       string   `name:"oidc-name" help:"The provider's name on the sign-in button. Default: its host." placeholder:"NAME" group:"A venue's own site"`
}

func (f venueSiteFlags) apply(c *node.Config) (err error) {
	if f.OIDCIssuer == "" && f.OIDCClientID+f.OIDCName != "" {
		return errors.New("--oidc-client-id and --oidc-name need --oidc-issuer")
	}
	c.OpenID = openid.Config{Issuer: f.OIDCIssuer, ClientID: f.OIDCClientID, ClientSecret: os.Getenv("ONSALE_OIDC_CLIENT_SECRET"), Name: f.OIDCName}
	c.Origins, err = web.ParseOrigins(f.AllowedOrigins, c.PublicURL)
	return err
}
