package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"onsale/adapters/web/fanapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

const verifierPath = "../../../../../docs/examples/verify.mjs"

// verify returns what the manual's verifier prints, after "refused: " if it fails.
func verify(t *testing.T, keys string, number int, proofs ...string) string {
	t.Helper()
	dir := t.TempDir()
	args := []string{verifierPath, writeFile(t, dir, "log.key", keys), fmt.Sprint(number)}
	for n, proof := range proofs {
		args = append(args, writeFile(t, dir, fmt.Sprint(n), proof))
	}
	out, err := exec.CommandContext(t.Context(), "node", args...).CombinedOutput()
	if err != nil {
		return "refused: " + string(out)
	}
	return strings.TrimSpace(string(out))
}

func TestTheManualsVerifierIsShortAndFollowsTheVectors(t *testing.T) {
	t.Parallel()
	source, err := os.ReadFile(verifierPath)
	expect.OK(t, err)
	if lines := strings.Count(string(source), "\n"); lines >= 80 {
		t.Errorf("it has %d lines", lines)
	}
	manual, err := os.ReadFile("../../../../../docs/proof.md")
	expect.OK(t, err)
	v := map[string]string{}
	for _, block := range regexp.MustCompile("(?s)```text (\\S+)\n(.*?)```").FindAllStringSubmatch(string(manual), -1) {
		v[block[1]] = block[2]
	}
	keys := v["log-key"]
	expect.Equal(t, "before the shuffle", verify(t, keys, 7, v["joined"]), "not shuffled yet")
	expect.Equal(t, "by the seed", verify(t, keys, 7, v["joined"], v["shuffled"]), "position 3")
	expect.Equal(t, "with the round", verify(t, keys, 7, v["joined"], v["fixed"], v["drawn"]), "position 4 (beacon round 1000)")
	wantText(t, verify(t, keys, 7, strings.Replace(v["drawn"], "size 10", "size 11", 1)), "refused", "was changed")
	wantText(t, verify(t, keys, 13, v["drawn"]), "refused", "covers 1 to 12")
	wantText(t, verify(t, keys, 7, v["drawn"], v["missed"]), "refused", "disagree")
}

func TestTheManualsVerifierFindsThePositionsOfARealLine(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fans := roomShow(site, nil, M{"onsale_at": time.Now().Add(time.Hour)}), site.Fans(20)
	var joined []string
	for _, fan := range fans {
		joined = append(joined, proofIn(fan.Join(id)))
	}
	site.Admin.Patch("/admin/events/"+id, M{"onsale_at": time.Now()}).Want(200)
	site.AwaitLine(id, "the line is shuffled", func(s readmodels.Status) bool { return s.Shuffle != nil })
	for n, fan := range fans[:4] {
		place := nodetest.As[fanapi.Place](fan.Join(id).Want(200))
		expect.Equal(t, "the verifier says", verify(t, logKeys(site), place.Number, joined[n], place.Proof), fmt.Sprint("position ", *place.Position))
	}
}
