package showfile_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"onsale/adapters/files/showfile"
	"onsale/adapters/web/staffapi"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

const shared = `name: The Tour
currency: eur
onsale_at: 2027-01-15 10:00
time_zone: Europe/Helsinki
plan: hall.csv
prices: {Gold: 9500, 010: 4500}
blocked: {categories: [NO]}
`

func read(t *testing.T, text string) ([]showfile.Show, error) {
	t.Helper()
	dir := t.TempDir()
	for name, content := range map[string]string{
		"show.yaml": text,
		"hall.csv":  "section,row,start,end,category\nA,1,1,4,Gold\nB,1,1,6,010\nC,1,1,2,NO\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return showfile.Read(filepath.Join(dir, "show.yaml"))
}

func mustRead(t *testing.T, text string) []showfile.Show {
	t.Helper()
	shows, err := read(t, text)
	if err != nil {
		t.Fatal(err)
	}
	return shows
}

func draft(t *testing.T, s showfile.Show) show.Draft {
	t.Helper()
	d, _, err := s.Draft()
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func wantJSON(t *testing.T, value any, want string) {
	t.Helper()
	if got, err := json.Marshal(value); err != nil || string(got) != want {
		t.Errorf("got  %s (%v)\nwant %s", got, err, want)
	}
}

// wantFields compares a value that has no JSON tags with the API's JSON for it.
func wantFields(t *testing.T, value any, want string) {
	t.Helper()
	got, err := json.Marshal(value)
	expect.OK(t, err)
	expect.Equal(t, "the fields", strings.ToLower(strings.ReplaceAll(string(got), "_", "")), strings.ToLower(strings.ReplaceAll(want, "_", "")))
}

func TestTheKeysAreThoseOfTheAPI(t *testing.T) {
	const body = `{"name":"N","venue":"V","currency":"JPY","time_zone":"Asia/Tokyo","starts_at":"2027-06-01T20:00:00+09:00",` +
		`"onsale_at":"2027-01-15T10:00:00Z","sales_close_at":"2027-06-01T19:00:00+09:00","prices":{"Gold":5000},"hold_seconds":1,` +
		`"payment_seconds":2,"extension_seconds":0,"offer_seconds":8,"max_per_order":3,"max_per_fan":4,"late_payment":"review","room":{"opens_at":"2027-01-15T09:00:00Z",` +
		`"capacity":5,"rate_per_second":0.5,"pass_seconds":6,"claim_seconds":7,"challenge":false},"stage":{"x":1.5,"y":-2},` +
		`"allocations":{"artist":{"sections":["b"],"release_at":"2027-01-15T09:00:00Z"}},"presales":[{"id":"club","name":"Club",` +
		`"opens_at":"2027-01-13T09:00:00Z","closes_at":"2027-01-14T09:00:00Z","allocations":["artist"],"max_per_fan":2,"room":{"opens_at":"2027-01-13T08:00:00Z",` +
		`"capacity":5,"rate_per_second":0.5,"pass_seconds":6,"claim_seconds":7,"challenge":false}}],` +
		`"ticket_types":[{"id":"child","name":"Child","prices":{"Gold":2500},"max_per_order":3,"max_per_show":40}],"fee":{"amount":150,"percent":2.5},` +
		`"tax":{"name":"VAT","percent":8.875,"included":true},"seller":{"name":"S","address":"A\nB","tax_id":"007"},` +
		`"transfers":false,"transfers_until":"2027-06-01T18:00:00+09:00","refunds_until":"2027-05-01T18:00:00+09:00",` +
		`"description":"One\n\nTwo","picture":"","doors_at":"2027-06-01T19:00:00+09:00"}`
	const blocked = `{"categories":["a"],"sections":["b"],"rows":[{"section":"d","row":"01"}],"seat_ids":["c"]}`
	const standing = `[{"section":"e","category":"f","capacity":9}]`
	s := mustRead(t, `{"id":"x","standing":`+standing+`,"blocked":`+blocked+`,`+body[1:])[0]
	wantFields(t, s.Changes, strings.NewReplacer(`"sections":["b"]`, `"seats":{"sections":["b"]}`, `"seller"`, `"tax_unsaid":false,"seller"`).Replace(body))
	for field := range reflect.TypeFor[staffapi.Changes]().Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); !strings.Contains(body, `"`+key+`":`) {
			t.Errorf("the API takes %s, and this test does not try it in a file", key)
		}
	}
	wantJSON(t, s.Blocked, blocked)
	wantFields(t, s.Standing, standing)
}

func TestAnUpdateNamesOnlyWhatChanges(t *testing.T) {
	s := mustRead(t, "id: tour\nsuspended: yes\nplan: gone.csv\n")[0]
	expect.Equal(t, "the update", []any{s.ID, *s.Suspended, s.Changes}, []any{"tour", true, show.Changes{}})
}

func TestShowtimesShareTheFileButNotEachOthersOverrides(t *testing.T) {
	shows := mustRead(t, shared+`room: {capacity: 50}
showtimes:
  - id: matinee
    starts_at: 2027-06-01 14:00
    prices: {Gold: 5000}
    room: {pass_seconds: 60}
    blocked: {categories: [010]}
  - id: evening
    starts_at: 2027-06-01 20:00
`)
	var got []any
	for _, d := range []show.Draft{draft(t, shows[0]), draft(t, shows[1])} {
		s := d.Settings
		got = append(got, d.ID, s.StartsAt, s.Prices, s.Room.Capacity, s.Room.PassSeconds, d.Plan.Seats[4].Blocked, d.Plan.Seats[10].Blocked)
	}
	wantJSON(t, got, `["matinee","2027-06-01T11:00:00Z",{"010":4500,"Gold":5000},50,60,true,true,`+
		`"evening","2027-06-01T17:00:00Z",{"010":4500,"Gold":9500},50,900,false,true]`)
}

func TestATimeIsLocalUnlessItHasAnOffset(t *testing.T) {
	for text, want := range map[string]string{
		"2027-01-15 9:00":           "2027-01-15T07:00:00Z",
		"2027-06-01T20:00:30":       "2027-06-01T17:00:30Z",
		"2027-03-28 02:59":          "2027-03-28T00:59:00Z",
		"2027-03-28 04:00":          "2027-03-28T01:00:00Z",
		"2027-10-31 02:59":          "2027-10-30T23:59:00Z",
		"2027-10-31 04:00":          "2027-10-31T02:00:00Z",
		"2027-10-31T03:30:00+02:00": "2027-10-31T01:30:00Z",
		"2027-06-01 20:00 +0530":    "2027-06-01T14:30:00Z",
		"2027-06-01 20:00 UTC":      "2027-06-01T20:00:00Z",
	} {
		s := mustRead(t, "id: a\ntime_zone: Europe/Helsinki\nstarts_at: "+text)[0]
		if got := s.Changes.StartsAt.UTC().Format(time.RFC3339); got != want {
			t.Errorf("%s is %s, want %s", text, got, want)
		}
	}
}

func TestAMistakeIsRefusedWithItsLineAndWhatToWrite(t *testing.T) {
	const helsinki, euros = "id: a\ntime_zone: Europe/Helsinki\nstarts_at: ", "id: a\ncurrency: EUR\nprices:\n  Gold: "
	for text, want := range map[string]string{
		euros + "95.00":   `line 4: prices.Gold is "95.00"`,
		euros + `"95,00"`: "write 9500 for €95.00",
		euros + "19.9":    "write 1990 for €19.90",
		euros + "-5":      "whole number of minor units",
		"id: a\nprices: {Gold: 5000.00}\ncurrency: JPY":                       "write 5000 for ¥5,000",
		"id: a\nprices: {Gold: 95,00}":                                        "write 95,00 as 9500",
		helsinki + "2027-10-31 03:30":                                         "2027-10-31T03:30:00+03:00 for the first time or 2027-10-31T03:30:00+02:00 for the second",
		helsinki + "2027-03-28 03:30":                                         "2027-03-28T03:30:00+03:00 (02:30 there) or 2027-03-28T03:30:00+02:00 (04:30 there)",
		helsinki + "2027-06-01":                                               `line 3: starts_at is "2027-06-01"; write a real date and time`,
		helsinki + "2027-02-30 20:00":                                         "write a real date and time",
		helsinki + "01/06/2027 20:00":                                         "write a real date and time",
		"id: a\ntime_zone: Australia/Lord_Howe\nstarts_at: 2027-04-04 01:45":  "occurs twice",
		"id: a\nstarts_at: 2027-06-01 20:00:00":                               "line 2: starts_at has no offset, so this file needs a time_zone",
		"id: a\ntime_zone: Local":                                             `line 2: time_zone is "Local"`,
		"id: a\ncurrency: euro":                                               `line 2: currency is "euro"`,
		"id: a\nprice: 1":                                                     "line 2: price is an unknown key",
		"id: a\nroom:\n  size: 1":                                             "line 3: room.size is an unknown key; the keys here are beacon, capacity,",
		"id: a\nname: A\nname: B":                                             "line 3: name is already set on line 2",
		"id: a\nvenue:":                                                       "line 2: venue has no value",
		"id: a\nhold_seconds: 10m":                                            `line 2: hold_seconds is "10m"; write a whole number`,
		"id: a\nsuspended: maybe":                                             "write true or false",
		"id: a\nstanding:\n- {section: Pit, capacity: 5}":                     "line 3: standing[1] needs a section, a category and a capacity",
		"id: a\nstanding:\n- capacity: 1,000":                                 `line 3: standing[1].capacity is "1,000"; write a whole number`,
		"id: a\nblocked: {rows: [A]}":                                         "line 2: blocked.rows[1] must hold keys",
		"id: a\nblocked: {rows: [{row: A}]}":                                  "line 2: blocked.rows[1] needs both section and row",
		"id: a\npresales:\n- id: club":                                        "line 3: presales[1] needs an id, opens_at, closes_at",
		"id: a\nallocations: [artist]":                                        "line 2: allocations must hold keys",
		"id: a\nallocations: {x: {keep: yes, release_at: 2027-01-15 09:00Z}}": "allocations.x has both keep and release_at",
		"id: a\nstage: {x: 1}":                                                "line 2: stage needs both x and y",
		"id: a\nblocked: {sections: A}":                                       "line 2: blocked.sections must be a list",
		"id: a\nplan: |\n  row,seat\n  1,1":                                   "line 2: plan must be the path",
		"id: a\nname: Live: 2027":                                             "line 2: mapping values",
		"id: a\n---\nid: b":                                                   "line 2: a second document",
		"id: a\nname:\u00a0A\nvenue: B":                                       "a no-break space",
		"id: a\narrangement: [A, B]":                                          "line 2: arrangement[1] must be a list",
		"id: a b":                                                             `line 1: id "a b" must be`,
		"name: A":                                                             "the show file needs an id",
		"# nothing":                                                           "the show file is empty",
		"id: a\nshowtimes: [{id: b}]":                                         "line 1: id belongs in each of the showtimes",
		"showtimes: []":                                                       "line 1: showtimes lists 0",
		"showtimes:\n- id: a\n- name: B":                                      "line 3: showtimes[2] needs an id",
		"showtimes:\n- id: a\n- id: a":                                        `line 3: showtimes[2] has the id "a" here and on line 2`,
		"showtimes: &all\n- showtimes: *all":                                  "line 2: showtimes[1].showtimes is inside a showtime",
	} {
		if _, err := read(t, text); domain.CodeOf(err) != domain.Invalid || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want a refusal that says %q", text, err, want)
		}
	}
}

func TestAFileOverTheLimitIsTooLarge(t *testing.T) {
	if _, err := read(t, "id: a\n#"+strings.Repeat("x", showfile.MaxBytes)); domain.CodeOf(err) != domain.TooLarge {
		t.Error(err)
	}
}

func TestADraftNeedsAWholeShow(t *testing.T) {
	for text, want := range map[string]string{
		"id: a":                 "show a: plan is required",
		"id: a\nplan: gone.csv": "gone.csv",
		"id: a\n" + shared:      "show a: starts_at is required",
	} {
		if _, _, err := mustRead(t, text)[0].Draft(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAShowWithOnlyStandingNeedsNoPlanAndAShowtimeMayChangeItsCapacity(t *testing.T) {
	shows := mustRead(t, `{name: Club, currency: EUR, time_zone: UTC, onsale_at: 2027-01-15 10:00, starts_at: 2027-06-01 20:00, prices: {Door: 1000},
standing: [{section: Floor, category: Door, capacity: 300}],
showtimes: [{id: a, standing: [{section: Floor, category: Door, capacity: 200}], suspended: true}, {id: b}]}`)
	a, b := draft(t, shows[0]), draft(t, shows[1])
	wantJSON(t, []any{len(a.Plan.Seats), a.Suspended, len(b.Plan.Seats), b.Suspended}, "[200,true,300,false]")
}

func TestADescriptionShowsPricesAndTimesAsFansSeeThem(t *testing.T) {
	d := draft(t, mustRead(t, shared+"id: tour\nstarts_at: 2027-06-01T17:00:00Z\npayment_seconds: 90\nroom: {opens_at: 2027-01-15 09:30}\n"+
		"offer_seconds: 1200\nstanding: [{section: Pit, category: Gold, capacity: 30}]\n")[0])
	var got strings.Builder
	if err := showfile.Describe(&got, d.ID, d.Blocks()); err != nil {
		t.Fatal(err)
	}
	const want = `tour: The Tour
  Time zone       Europe/Helsinki
  Starts          Tue 1 Jun 2027, 20:00 (UTC+03:00)
  Sales open      Fri 15 Jan 2027, 10:00 (UTC+02:00)
  Sales close     Tue 1 Jun 2027, 20:00 (UTC+03:00)
  Limits          8 an order, 8 a fan
  Holds           10 min, and 90 s more to finish paying
  Extension       5 min, once, if the fan asks
  Waitlist        an offer lasts 20 min
  Late payment    refund
  Waiting room    opens Fri 15 Jan 2027, 09:30 (UTC+02:00)
                  10000 inside, 33 admitted a second
                  2 min to claim a pass, which lasts 15 min
                  a proof of work to join, for fans who sign in by e-mail
  Standing        Pit: 30 places, category Gold
  From the stage  A | B | C
                  Pit

  Category  Price     Seats  Blocked  On sale
  Gold      €95.00    34     0        34
  010       €45.00    6      0        6
  NO        no price  2      2        0
  In all              42     2        40
`
	if got.String() != want {
		t.Errorf("got\n%swant\n%s", &got, want)
	}
}
