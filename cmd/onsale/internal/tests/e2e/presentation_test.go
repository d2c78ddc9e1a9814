package e2e

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/html"

	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/shop"
	"onsale/domain/testkit/expect"
)

// crawled is what a crawler takes from a page.
type crawled struct {
	title     string
	openGraph map[string]string
	event     M
}

func crawlPage(t *testing.T, site *nodetest.Site, path string) crawled {
	t.Helper()
	document, err := html.Parse(strings.NewReader(string(site.Public.Get(path).Want(200).Body)))
	expect.OK(t, err)
	page := crawled{openGraph: map[string]string{}}
	for n := range document.Descendants() {
		attributes := map[string]string{}
		for _, a := range n.Attr {
			attributes[a.Key] = a.Val
		}
		switch {
		case n.Type == html.ElementNode && n.Data == "title":
			page.title = n.FirstChild.Data
		case attributes["property"] != "":
			page.openGraph[attributes["property"]] = attributes["content"]
		case attributes["type"] == "application/ld+json":
			expect.OK(t, json.Unmarshal([]byte(n.FirstChild.Data), &page.event))
		case attributes["id"] == "evil":
			t.Errorf("%s has markup that came from text", path)
		}
	}
	return page
}

func TestAShowsPageDescribesItToCrawlersWithNoQuery(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		const markup, origin = `</script></title>"><i id=evil><!--&amp;`, "https://tickets.example"
		c.PublicURL = origin
		site := nodetest.Start(t, c)
		site.Admin.Patch("/admin/seller", M{"name": "Hall " + markup}).Want(200)
		picture, description := site.Upload(shop.ShowPicture, nodetest.NoisePNG(40, 20)), markup+"\n\nThe long part."
		id := site.CreateShow(M{
			"name": markup, "venue": "Town Hall", "description": description, "picture": picture, "fee": M{"amount": 150},
			"onsale_at": "2020-01-15T10:00:00+02:00", "starts_at": "2094-06-10T20:00:00+03:00", "doors_at": "2094-06-10T19:00:00+03:00",
		})
		site.Public.Get("/events").Want(200) // which waits for the show's summary
		path := "/shows/" + id
		event := M{
			"@context": "https://schema.org", "@type": "Event", "name": markup, "url": origin + path, "description": markup, "image": origin + shop.PicturePath(picture),
			"eventStatus": "https://schema.org/EventScheduled", "startDate": "2094-06-10T20:00:00+03:00", "doorTime": "2094-06-10T19:00:00+03:00",
			"location": M{"@type": "Place", "name": "Town Hall"}, "organizer": M{"@type": "Organization", "name": "Hall " + markup, "url": origin + "/"},
			"offers": M{
				"@type": "Offer", "url": origin + path, "price": "96.50", "priceCurrency": "EUR", "availability": "https://schema.org/InStock", "validFrom": "2020-01-15T10:00:00+02:00",
			},
		}
		site.CatchUp()
		site.Stop()

		queries := nodetest.CountQueries(t, &c)
		site = nodetest.Start(t, c)
		site.Public.Get("/events").Want(200)
		site.Public.Get("/events/" + id).Want(200)
		queries.Without(func() {
			page := crawlPage(t, site, path)
			expect.Equal(t, "the title", page.title, markup+" · Hall "+markup)
			expect.Equal(t, "the event", page.event, event)
			expect.Equal(t, "Open Graph", page.openGraph, map[string]string{
				"og:type": "website", "og:url": origin + path, "og:site_name": "Hall " + markup, "og:title": markup, "og:description": markup, "og:image": origin + shop.PicturePath(picture),
			})
			expect.Equal(t, "an unknown show's event", crawlPage(t, site, "/shows/unknown").event, nil)
			expect.Equal(t, "the description", nodetest.As[web.ShowNow](site.Public.Get("/events/"+id).Want(200)).Description, description)
			for _, small := range []string{"/events", "/events/" + id + "/queue/status", path} {
				expect.Equal(t, small+" has the long text", strings.Contains(string(site.Public.Get(small).Body), "The long part"), false)
			}
		})

		site.Admin.Patch("/admin/events/"+id, M{"starts_at": "2094-06-12T20:00:00+03:00"}).Want(200)
		e := crawlPage(t, site, path).event
		expect.Equal(t, "a postponed show", []any{e["eventStatus"], e["previousStartDate"], e["doorTime"]},
			[]any{"https://schema.org/EventRescheduled", "2094-06-10T20:00:00+03:00", "2094-06-12T19:00:00+03:00"})
		site.Admin.Post("/admin/events/"+id+"/cancel", M{"reason": "the singer is ill"})
		e = crawlPage(t, site, path).event
		expect.Equal(t, "a cancelled show", []any{e["eventStatus"], e["offers"]}, []any{"https://schema.org/EventCancelled", nil})
	})
}

func TestAShowFileNamesItsPictureByAPathBesideIt(t *testing.T) {
	t.Parallel()
	c, dir := nodetest.Config(t), t.TempDir()
	writeFile(t, dir, "hall.csv", nodetest.Plan(1, 4))
	yaml := `id: gala
name: Gala
currency: EUR
time_zone: Europe/Helsinki
onsale_at: 2020-01-15 10:00
starts_at: 2094-06-10 20:00
doors_at: 2094-06-10 19:00
plan: hall.csv
prices: {Gold: 9500}
picture: poster.png
description: |
  One.

  Two.
`
	file := writeFile(t, dir, "show.yaml", yaml)
	writeFile(t, dir, "poster.png", "<svg/>")
	wantText(t, nodetest.Run(t, c, "show", "create", file, "--dry-run").Stderr, "poster.png", "not a PNG, JPEG or WebP")
	writeFile(t, dir, "poster.png", string(nodetest.NoisePNG(40, 20)))
	nodetest.MustRun(t, c, "show", "create", file)
	site := nodetest.Start(t, c)
	read := func() web.ShowNow { return nodetest.As[web.ShowNow](site.Public.Get("/events/gala").Want(200)) }
	s := read()
	expect.Equal(t, "the show", []any{s.Description, s.StartsAt.Sub(s.DoorsAt)}, []any{"One.\n\nTwo.", time.Hour})
	site.Public.Get(shop.PicturePath(s.Picture)).Want(200)
	wantText(t, nodetest.MustRun(t, c, "show", "update", file), "already as the file describes")

	writeFile(t, dir, "show.yaml", strings.Replace(yaml, "10 20:00", "11 20:00", 1))
	wantText(t, nodetest.Run(t, c, "show", "update", file).Stderr, "doors_at is more than 18 hours before")
	writeFile(t, dir, "show.yaml", strings.NewReplacer("poster.png", "none", "2094-06-10 19:00", "none", "Two.", "Three.").Replace(yaml))
	wantText(t, nodetest.MustRun(t, c, "show", "update", file), "Updated gala", "Doors", "Description", "Picture")
	expect.Eventually(t, "the node has the update", func() bool {
		s := read()
		return s.Description == "One.\n\nThree." && s.Picture == "" && s.DoorsAt.IsZero()
	})
}
