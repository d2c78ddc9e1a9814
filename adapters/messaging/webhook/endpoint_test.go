package webhook

import (
	"slices"
	"strings"
	"testing"

	"onsale/domain/testkit/expect"
)

func TestAnEndpointIsHTTPSOrOnLoopback(t *testing.T) {
	for url, refusal := range map[string]string{
		"https://venue.example/hooks?token=hush":              "",
		"https://me:hush@venue.example:8443":                  "",
		"http://127.0.0.1:9000/hook":                          "",
		"http://LOCALHOST/hook":                               "",
		"http://[::1]:9000/":                                  "",
		"http://venue.example/?hush":                          "must be https",
		"http://localhost.venue.example/":                     "must be https",
		"http://127.0.0.1:hush@venue.example/":                "must be https",
		"":                                                    "must look like",
		"venue.example/hook":                                  "must look like",
		"ftp://me:hush@venue.example":                         "must look like",
		"https:///hook":                                       "must look like",
		"https://me:hush@venue.example:99999/":                "must look like",
		"https://venue.example/?hush a":                       "must look like",
		"https://venue.example/%zz?hush":                      "must look like",
		"https://venue.example/?token=hush#1":                 "has a #",
		"https://venue.example/" + strings.Repeat("a", 2_000): "longer than 2000",
	} {
		err := Check(url, nil)
		if (err == nil) != (refusal == "") || err != nil && (!strings.Contains(err.Error(), refusal) || strings.Contains(err.Error(), "hush")) {
			t.Errorf("%.60q: got %v, want %q", url, err, refusal)
		}
	}
}

func TestATypeIsNamedWithoutItsVersionAndMustExist(t *testing.T) {
	for name, refusal := range map[string]string{
		"TicketIssued": `no event type "TicketIssued"`, "ticketsissued": `"ticketsissued"`, "": `no event type ""`, "SeatsHeld.v2": "as SeatsHeld",
	} {
		if err := Check("https://venue.example", []string{"TicketsIssued", name}); err == nil || !strings.Contains(err.Error(), refusal) {
			t.Errorf("%q: got %v, want %q", name, err, refusal)
		}
	}
}

func TestAChosenTypeMeansEveryVersionAndNeverEveryType(t *testing.T) {
	types := Endpoint{Types: []string{"SeatsHeld"}}.storedTypes()
	expect.Equal(t, "both versions are chosen", slices.Contains(types, "SeatsHeld.v1") && slices.Contains(types, "SeatsHeld.v2"), true)
	expect.Equal(t, "a type of a later release", Endpoint{Types: []string{"SeatsPainted"}}.storedTypes(), []string{"SeatsPainted"})
}
