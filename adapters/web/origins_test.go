package web_test

import (
	"strconv"
	"strings"
	"testing"

	"onsale/adapters/web"
	"onsale/domain/testkit/expect"
)

func TestOriginsAreSpeltAsABrowserSendsThem(t *testing.T) {
	origins, err := web.ParseOrigins([]string{
		"HTTPS://Venue.Example:443/", " https://venue.example", "https://bühne.example", "http://localhost:3000", "https://tickets.example",
	}, "https://tickets.example")
	expect.OK(t, err)
	expect.Equal(t, "the origins", origins, web.Origins{"https://venue.example", "https://xn--bhne-0ra.example", "http://localhost:3000"})
}

func TestWhatIsNoOriginIsRefusedByName(t *testing.T) {
	for _, value := range []string{
		"", "*", "null", "venue.example", "https://*.venue.example", "https://venue.example/shop", "https://venue.example?", "https://venue.example#",
		"ftp://venue.example", "https://a@venue.example", "https://venue.example:0", "https://venue.example:99999", "https://[::1]", "https://a;b", "https://a b", "https://",
	} {
		if _, err := web.ParseOrigins([]string{"https://venue.example", value}, ""); err == nil || !strings.Contains(err.Error(), strconv.Quote(value)) {
			t.Errorf("%q: got %v", value, err)
		}
	}
}
