package esdb

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	client "github.com/EventStore/EventStore-Client-Go/v4/esdb"
)

var (
	errBadAddress = errors.New("it must look like esdb://USER:PASSWORD@HOST:2113, with commas between several hosts, or esdb+discover://HOST:2113; kurrentdb may stand for esdb")
	errBadLogin   = errors.New("before its @ it needs USER:PASSWORD, with any of / ? # % and spaces percent-encoded")
)

// parseURL removes the login before it calls the client's parser. That parser quotes its input in
// errors, and can mistake part of a password for a host or a setting.
func parseURL(raw string) (*client.Configuration, error) {
	scheme, rest, _ := strings.Cut(strings.TrimSpace(raw), "://")
	if suffix, renamed := strings.CutPrefix(scheme, "kurrentdb"); renamed {
		scheme = "esdb" + suffix // the product's new name, which this client does not know
	}
	var login *url.Userinfo
	if at := strings.LastIndex(rest, "@"); at >= 0 {
		parsed, err := url.Parse("//" + rest[:at] + "@host")
		if err != nil || strings.ContainsAny(rest[:at], "/?#") {
			return nil, errBadLogin
		}
		login, rest = parsed.User, rest[at+1:]
		if password, _ := login.Password(); password == "" || login.Username() == "" {
			return nil, errBadLogin
		}
	}
	// Parse the hosts alone first, and hide the error: if the @ is missing, they contain the password.
	hosts, _, _ := strings.Cut(rest, "?")
	if _, err := client.ParseConnectionString(scheme + "://" + hosts); err != nil {
		return nil, errBadAddress
	}
	config, err := client.ParseConnectionString(scheme + "://" + rest)
	if quoting, ok := errors.AsType[*url.Error](err); ok {
		err = quoting.Err
	}
	if err == nil {
		err = config.Validate()
	}
	if err != nil {
		return nil, fmt.Errorf("one of its settings is wrong: %w", err)
	}
	config.Username = login.Username()
	config.Password, _ = login.Password()
	return config, nil
}
