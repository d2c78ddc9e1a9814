package proofs_test

import (
	"encoding/hex"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"golang.org/x/mod/sumdb/note"

	"onsale/adapters/drand/drandtest"
	"onsale/adapters/proofs"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

// counting returns 32 bytes that count up from first.
func counting(first byte) (b [32]byte) {
	for i := range b {
		b[i] = first + byte(i)
	}
	return b
}

func TestTheManualsVectorsAreWhatAServerSigns(t *testing.T) {
	manual, err := os.ReadFile("../../docs/proof.md")
	expect.OK(t, err)
	wantBlock := func(name, text string) {
		t.Helper()
		if block := "```" + name + "\n" + text + "```\n"; !strings.Contains(string(manual), block) {
			t.Errorf("docs/proof.md lacks\n%s", block)
		}
	}
	key, seed := counting(0x80), line.Seed(counting(0))
	notary, err := proofs.NewNotary(key[:])
	expect.OK(t, err)
	verifier, err := note.NewVerifier(proofs.VerifierKey(key[:]))
	expect.OK(t, err)
	wantBlock("text log-key", proofs.VerifierKey(key[:])+"\n")
	wantSigned := func(name string, c readmodels.Checkpoint) {
		t.Helper()
		signed, err := notary.SignAll([]readmodels.Checkpoint{c})
		expect.OK(t, err)
		_, err = note.Open([]byte(signed), note.VerifierList(verifier))
		expect.OK(t, err)
		wantBlock("text "+name, signed)
	}
	wantSigned("order", readmodels.Checkpoint{Stream: "show-demo", Head: domain.Head{Version: 42, Hash: counting(0x20)}})

	const round = 1000
	fixedAt, signature := line.RoundDueAt(round).Add(-4*time.Second), drandtest.Published[round]
	raw, _ := hex.DecodeString(signature)
	at := func(version int64, after time.Duration, s line.Statement) readmodels.Checkpoint {
		s.At, s.Commitment = fixedAt.Add(after), seed.Commitment()
		return readmodels.Checkpoint{Stream: "line-demo", Head: domain.Head{Version: version, Hash: counting(0x40 + byte(version))}, Line: s}
	}
	wantSigned("joined", at(3, -time.Minute+250*time.Microsecond, line.Statement{Joined: 7}))
	wantSigned("shuffled", at(5, 0, line.Statement{Joined: 10, Size: 10, Seed: seed.String()}))
	wantSigned("fixed", at(5, 0, line.Statement{Joined: 10, Size: 10, Beacon: line.Beacon{Round: round}}))
	wantSigned("drawn", at(8, 5*time.Second, line.Statement{Joined: 12, Size: 10, Beacon: line.Beacon{Round: round, Signature: signature}, Seed: seed.String()}))
	wantSigned("missed", at(8, 30*time.Second, line.Statement{Joined: 12, Size: 10, Beacon: line.Beacon{Round: round, Missed: true}, Seed: seed.String()}))

	var positions strings.Builder
	for _, v := range []struct {
		name   string
		key    line.Seed
		joined int
	}{{"shuffled", seed, 10}, {"drawn", seed.Mixed(round, raw), 12}, {"missed", seed, 12}} {
		fmt.Fprintf(&positions, "%-8s %s", v.name, v.key)
		for number := range v.joined {
			fmt.Fprint(&positions, " ", line.NewShuffle(v.key, 10).Position(number+1))
		}
		positions.WriteString("\n")
	}
	wantBlock("text positions", positions.String())
}
