package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/mod/sumdb/note"

	"onsale/adapters/web"
	"onsale/adapters/web/fanapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

func logKeys(site *nodetest.Site) string { return string(site.Public.Get("/log-key").Want(200).Body) }

func proofIn(a nodetest.Answer) string { return nodetest.As[fanapi.Place](a.Want(200)).Proof }

// covered verifies a proof with the first of the log's keys, and returns the stored events up to its head.
func covered(t *testing.T, site *nodetest.Site, proof string) (events string) {
	t.Helper()
	key, err := note.NewVerifier(strings.Fields(logKeys(site))[0])
	expect.OK(t, err)
	opened, err := note.Open([]byte(proof), note.VerifierList(key))
	expect.OK(t, err)
	lines := strings.Split(opened.Text, "\n")
	version, err := strconv.Atoi(lines[1])
	expect.OK(t, err)
	records := streamOf(t, site, lines[0])[:version]
	expect.Equal(t, "the signed hash", lines[2], records[version-1].Hash.String())
	for _, r := range records {
		events += r.Type + string(r.Data)
	}
	return events
}

func TestEachPlaceAndEachPaidOrderHasAProofThatCoversItOnEitherNode(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		sites := []*nodetest.Site{nodetest.Start(t, c), nodetest.Start(t, c)}
		id := sites[0].CreateShow(phasedShow(time.Hour, openPresale("club", nil, "artist")))
		fans := sites[0].Fans(60)
		answers := atOnce(len(fans), func(i int) nodetest.Answer { return fans[i].On(sites[i%2]).Join(id) })
		different := map[string]bool{}
		for i, a := range answers {
			different[proofIn(a)] = true
			wantText(t, covered(t, sites[0], proofIn(a)), fans[i].FanID)
		}
		if appends := len(streamOf(t, sites[0], "line-"+id)); len(different) > appends {
			t.Errorf("%d checkpoints were signed for %d events", len(different), appends)
		}
		wantText(t, covered(t, sites[1], proofIn(fans[0].On(sites[1]).Join(id))), fans[0].FanID)
		wantText(t, proofIn(fans[0].Get("/events/"+id+"/queue")), "\ncommitment "+sites[0].LineStatus(id).Commitment+"\njoined ")

		member := sites[0].PresaleFans(id, "club", 1)[0].Enter(id)
		wantText(t, proofIn(member.Get("/events/"+id+"/queue")), "line-"+id+".club\n", "\nsize 0\nseed ")
		held := nodetest.As[web.Order](member.Hold(id, "A-1-1").Want(201))
		expect.Equal(t, "the proof of a hold", held.Proof, "")
		for _, a := range []nodetest.Answer{member.Pay(held.ID, "sandbox_ok"), member.On(sites[1]).Get("/orders/" + held.ID)} {
			wantText(t, covered(t, sites[0], proofIn(a)), `TicketsIssued.v2{"order_id":"`+held.ID)
		}

		public := sites[0].Public.Get("/events/" + id + "/checkpoint").Want(200)
		wantText(t, public.Header.Get("Cache-Control"), "public")
		var streams []string
		for _, proof := range regexp.MustCompile(`(?s)\S.*?\n\n— .*?\n`).FindAllString(string(public.Body), -1) {
			covered(t, sites[0], proof)
			streams = append(streams, strings.Fields(proof)[0])
		}
		expect.Equal(t, "the streams", streams, []string{"line-" + id, "line-" + id + ".club", "show-" + id})
		sites[0].Public.With("If-None-Match", sites[1].Public.Get("/log-key").Header.Get("ETag")).Get("/log-key").Want(304)
		sites[0].Public.Get("/events/none/checkpoint").Refused(404, "not_found")
		expect.Equal(t, "the proof where there is no line", proofIn(fans[0].Join(sites[0].CreateShow(nil))), "")
	})
}

func TestTheAuditHoldsAnExportAndTheDatabaseToProofsAndCheckpoints(t *testing.T) {
	t.Parallel()
	c, dir := nodetest.Config(t), t.TempDir()
	site := nodetest.Start(t, c)
	id, fan := roomShow(site, nil, nil), site.Fan()
	key, place := writeFile(t, dir, "log.key", logKeys(site)), writeFile(t, dir, "place.json", string(fan.Join(id).Want(200).Body))
	order := fan.Enter(id).Buy(id, "C-1-1")
	paid := writeFile(t, dir, "order.txt", "\ufeff"+strings.ReplaceAll(strings.TrimSpace(proofIn(fan.Get("/orders/"+order.ID))), "\n", "\r\n"))
	site.AwaitLine(id, "the buyer's slot is free", func(s readmodels.Status) bool { return s.Inside == 0 })

	events, beside, byURL := filepath.Join(dir, "events.jsonl"), filepath.Join(dir, "events.checkpoints"), filepath.Join(dir, "url.checkpoints")
	nodetest.MustRun(t, c, "export", "events", "-o", events, "--checkpoints", beside)
	remote := nodetest.Command(t, node.Config{}, "export", "events", "--url", site.URL, "--show", id, "--checkpoints", byURL)
	remote.Env = append(remote.Env, "ONSALE_KEY="+newKey(t, site, "auditor", domain.Auditor))
	exported, err := remote.Output()
	expect.OK(t, err)
	expect.Equal(t, "the export's lines", string(exported), string(site.Admin.Get("/admin/exports/events").Want(200).Body))

	wantText(t, nodetest.MustRun(t, node.Config{}, "audit", "--file", events, "--log-key", key, "--proof", place, paid, beside, "--proof", byURL, id),
		"the log agrees with 2 signed checkpoints", "and 1 place as told", "passed")
	wantText(t, nodetest.MustRun(t, asAuditor(t, c, site.Node.Store), "audit", "--proof", place, paid), "the log agrees with 1 signed checkpoint", "passed")

	fails := func(c node.Config, cause string, args ...string) {
		t.Helper()
		out := nodetest.Run(t, c, args...)
		expect.Equal(t, fmt.Sprint("the status of ", args), out.Status, 1)
		wantText(t, out.Stdout+out.Stderr, cause)
	}
	lines := slices.Collect(strings.Lines(string(exported)))
	noLine := writeFile(t, dir, "no-line.jsonl", strings.Join(slices.DeleteFunc(slices.Clone(lines), func(l string) bool { return strings.HasPrefix(l, `{"stream":"line-`) }), ""))
	fails(c, "vanished: the log's key signed this version", "audit", "--file", noLine, "--log-key", key, "--proof", place)
	fails(c, "shortened", "audit", "--file", writeFile(t, dir, "cut.jsonl", strings.Join(lines[:len(lines)-1], "")), "--log-key", key, "--proof", beside)
	fails(c, "--proof needs --log-key", "audit", "--file", events, "--proof", place)
	fails(c, "no such file", "audit", "--proof", place, filepath.Join(dir, "missing.txt"))
	fails(c, "only with an export of events", "export", "orders", "--checkpoints", beside)
	fails(asAuditor(t, c, site.Node.Store), "export with --url instead", "export", "events", "--checkpoints", beside)

	var told M
	saved, err := os.ReadFile(place)
	expect.OK(t, err)
	expect.OK(t, json.Unmarshal(saved, &told))
	told["fan_id"] = site.Fan().FanID
	saved, _ = json.Marshal(told)
	fails(c, "proof-place", "audit", "--proof", writeFile(t, dir, "other.json", string(saved)))
}

func TestTheTicketsMailHasAProofThatTheAuditTakesAsItWasSaved(t *testing.T) {
	t.Parallel()
	c, post := withMail(t, nodetest.Config(t))
	site, dir := nodetest.Start(t, c), t.TempDir()
	fan := site.Fan()
	order := fan.Buy(site.CreateShow(nil), "C-1-1")
	letter := post.Wait(fan.Email, 1)
	text := strings.ReplaceAll(letter.Text, "\r\n", "\n")
	wantText(t, covered(t, site, strings.TrimSpace(text[strings.LastIndex(text, "\nshow-"):])+"\n"), order.Tickets[0].ID)
	other := writeFile(t, dir, "sign-in.txt", "Your sign-in code is 123456")
	for name, saved := range map[string]string{"mail.txt": letter.Text, "mail.html": letter.HTML} {
		out := nodetest.Run(t, c, "audit", "--proof", other, writeFile(t, dir, name, saved))
		wantText(t, out.Stdout+out.Stderr, "1 signed checkpoint", "passed", "sign-in.txt holds no proof, and is left out")
	}
	expect.Equal(t, "the status with no proof at all", nodetest.Run(t, c, "audit", "--proof", other).Status, 1)
}

func TestAProofOutlivesTheKeyThatSignedIt(t *testing.T) {
	t.Parallel()
	c, dir := nodetest.Config(t), t.TempDir()
	site := nodetest.Start(t, c)
	id, fan := roomShow(site, nil, M{"onsale_at": time.Now().Add(time.Hour)}), site.Fan()
	old, oldKey := proofIn(fan.Join(id)), logKeys(site)
	for _, step := range []string{"add", "use", "retire"} {
		nodetest.MustRun(t, c, "signing-keys", step, "log")
		if step == "add" {
			wantText(t, nodetest.Run(t, c, "signing-keys", "use", "log").Stderr, "cannot verify key 2")
		}
		site.Stop()
		site = nodetest.Start(t, c)
		expect.Equal(t, "keys after "+step, len(strings.Fields(logKeys(site))), 2)
		covered(t, site, proofIn(fan.On(site).Join(id)))
	}
	if !strings.HasSuffix(logKeys(site), oldKey) || proofIn(fan.On(site).Join(id)) == old {
		t.Errorf("the old key still signs, or is lost:\n%s", logKeys(site))
	}
	expect.Equal(t, "the keys on the command line", nodetest.MustRun(t, c, "signing-keys", "public"), logKeys(site))
	nodetest.MustRun(t, c, "audit", "--log-key", writeFile(t, dir, "log.key", logKeys(site)), "--proof", writeFile(t, dir, "old.txt", old))
}
