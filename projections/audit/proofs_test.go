package audit_test

import (
	"bytes"
	"mime/quotedprintable"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/adapters/proofs"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/projections/audit"
)

type object = map[string]any

// Each of these logs passes the audit by itself.
func TestOneFansProofExposesWhatTheLogAloneCannotShow(t *testing.T) {
	t.Parallel()
	for name, f := range map[string]struct {
		rule  audit.Rule
		forge func(q *queue) (export []domain.Record, proof string)
	}{
		"a rewritten and rehashed line": {audit.Rewritten, func(q *queue) ([]domain.Record, string) {
			proof := q.proof()
			q.entries[1].Data = bytes.Replace(q.entries[1].Data, []byte(q.fans[0].String()), []byte(uuid.NewString()), 1)
			return q.all(), proof
		}},
		"a rewritten and rehashed show": {audit.Rewritten, func(q *queue) ([]domain.Record, string) {
			q.do(show.Correct{Suspended: new(true)})
			proof := q.sale.proof()
			q.records[1].Meta = []byte(`{"actor":"staff:nobody"}`)
			q.records = rehash(stream, q.records)
			return q.all(), proof
		}},
		"a cut show": {audit.Shortened, func(q *queue) ([]domain.Record, string) {
			export := q.all()
			q.do(show.Correct{Suspended: new(true)})
			return export, q.sale.proof()
		}},
		"an export without the line": {audit.Vanished, func(q *queue) ([]domain.Record, string) { return q.records, q.proof() }},
		"two histories, each shown to one fan": {audit.Rewritten, func(q *queue) ([]domain.Record, string) {
			q.fixSize()
			other := q.fork()
			q.join(uuid.New())
			other.join(uuid.New())
			expect.Equal(t, "the findings with the proof of this history", auditWith(t, q.all(), q.proof()).Findings, nil)
			return q.all(), other.proof()
		}},
		"a size chosen after the round, in a rewritten line": {audit.Rewritten, func(q *queue) ([]domain.Record, string) {
			other := q.fork()
			q.fixSize()
			other.now = other.now.Add(-time.Second)
			other.join(newFans(3)...)
			other.pass(time.Second)
			other.fixSize()
			other.draw(beaconRound)
			return other.all(), q.proof()
		}},
		"a size appended after the round, and backdated": {audit.Beacon, func(q *queue) ([]domain.Record, string) {
			saved := asJSON(object{"proofs": []object{{"proof": q.proof(), "asked_at": line.RoundDueAt(beaconRound).Add(time.Second)}}})
			q.fixSize()
			q.draw(beaconRound)
			return q.all(), saved
		}},
		"another commitment than the log's": {audit.ProofStatement, func(q *queue) ([]domain.Record, string) {
			c := q.checkpoint()
			c.Line.Commitment = line.Seed{9}.Commitment()
			return q.all(), signed(t, logKey, c)
		}},
		"a size that the log had not fixed": {audit.ProofStatement, func(q *queue) ([]domain.Record, string) {
			c := q.checkpoint()
			c.Line.Size, c.Line.Beacon.Round = 10, beaconRound
			return q.all(), signed(t, logKey, c)
		}},
		"a forged round that only the fan was shown": {audit.ProofStatement, func(q *queue) ([]domain.Record, string) {
			q.fixSize()
			q.draw(beaconRound)
			c := q.checkpoint()
			c.Line.Beacon.Signature = strings.Repeat("ab", 48)
			return q.all(), signed(t, logKey, c)
		}},
		"a forged round that was then mended in the log": {audit.Rewritten, func(q *queue) ([]domain.Record, string) {
			q.fixSize()
			other := q.fork()
			other.draw(beaconRound + 1)
			q.draw(beaconRound)
			return q.all(), other.proof()
		}},
		"another fan's number": {audit.ProofPlace, func(q *queue) ([]domain.Record, string) {
			return q.all(), asJSON(object{"proof": q.proof(), "fan_id": q.fans[0], "number": 2})
		}},
		"another fan's number, in a file that was pasted into a message": {audit.ProofPlace, func(q *queue) ([]domain.Record, string) {
			return q.all(), "Here it is:\n```json\n" + asJSON(object{"proof": q.proof(), "fan_id": q.fans[0], "number": 2}) + "\n```\n"
		}},
		"a number that was never given": {audit.ProofPlace, func(q *queue) ([]domain.Record, string) {
			return q.all(), asJSON(object{"proof": q.proof(), "number": 11})
		}},
		"another position than the shuffle's": {audit.ProofPlace, func(q *queue) ([]domain.Record, string) {
			q.fixSize()
			q.draw(beaconRound)
			return q.all(), asJSON(object{"proof": q.proof(), "number": q.at(4).Number, "position": 5})
		}},
		"a changed proof": {audit.ProofSignature, func(q *queue) ([]domain.Record, string) {
			return q.all(), strings.Replace(q.proof(), "joined 10", "joined 11", 1)
		}},
		"a proof of another installation": {audit.ProofSignature, func(q *queue) ([]domain.Record, string) {
			return q.all(), signed(t, make([]byte, 32), q.checkpoint())
		}},
	} {
		q := newBeaconQueue(t)
		export, proof := f.forge(q)
		if name != "an export without the line" { // which other rules may notice too
			expect.Equal(t, name+", without the proof", auditWith(t, export).Findings, nil)
		}
		if rules := rulesBroken(auditWith(t, export, proof)); !slices.Contains(rules, f.rule) {
			t.Errorf("%s: got %v, want %s", name, rules, f.rule)
		}
	}
}

func TestEveryProofOfAnHonestLinePassesAndIsCounted(t *testing.T) {
	t.Parallel()
	q := newBeaconQueue(t)
	var kept []object
	for _, step := range []func(){func() {}, q.fixSize, func() { q.join(uuid.New()) }, func() { q.draw(beaconRound) }, q.admit} {
		step()
		kept = append(kept, object{"proof": q.proof(), "asked_at": q.now})
	}
	fan := q.at(2)
	q.claim(fan)
	report := auditWith(t, q.all(), asJSON(object{"fan_id": fan.FanID, "number": fan.Number, "position": 2, "proofs": kept}), q.sale.proof(), q.sale.proof())
	expect.Equal(t, "the findings", report.Findings, nil)
	for _, want := range []string{"beacon   round 32285085 has quicknet's signature", "the log agrees with 5 signed checkpoints, up to version 7, and 1 place as told", "the log agrees with 1 signed checkpoint,"} {
		if text := printed(t, report); !strings.Contains(text, want) {
			t.Errorf("the report lacks %q:\n%s", want, text)
		}
	}
}

func TestAProofIsReadHoweverItWasSaved(t *testing.T) {
	t.Parallel()
	q := newBeaconQueue(t)
	proof := q.proof()
	var mail strings.Builder
	encoder := quotedprintable.NewWriter(&mail)
	_, _ = encoder.Write([]byte("Your proof:\n\n" + proof + "\n<pre>" + strings.ReplaceAll(proof, "+", "&#43;") + "</pre>"))
	expect.OK(t, encoder.Close())
	forms := asPeopleSave(t, proof)
	for name, text := range asPeopleSave(t, asJSON(object{"proof": proof, "position": nil, "number": 1, "ticket": "place.1.x"})) {
		forms["the API's answer, "+name] = text
	}
	forms["a JSON string"] = asJSON(proof)
	forms["a JSON string without quotes, in ASCII"] = strings.ReplaceAll(strings.Trim(asJSON(proof), `"`), "—", `\u2014`)
	forms["the text of a mail"] = "Dear fan,\nyour order gig.a-1 is paid.\n\n" + proof + "\n-- \nThe box office\n"
	forms["a mail as it was sent"] = mail.String()
	forms["a quoted reply"] = "> " + strings.ReplaceAll(proof, "\n", "\n> ")
	forms["one line"] = strings.ReplaceAll(proof, "\n", " ")
	forms["a wrapped signature"] = strings.Replace(proof, "onsale ", "onsale\n", 1)
	forms["Windows-1252"] = strings.Replace(proof, "—", "\x97", 1)
	for name, text := range forms {
		report := auditWith(t, q.all(), text)
		if got := report.Streams[0].Proofs; !report.OK() || got == nil || got.Checkpoints != 1 {
			t.Errorf("%s: got %+v and %v", name, got, report.Findings)
		}
	}
}

func TestAFileThatProvesNothingIsRefusedWithTheCause(t *testing.T) {
	t.Parallel()
	q := newBeaconQueue(t)
	proof := q.proof()
	for text, cause := range map[string]string{
		"":                                 "holds no proof",
		`{"order_id": "gig.1"}`:            "holds no proof",
		`{"number": 1} {"number": 2}`:      "more than one JSON object",
		`{"proof": 1}`:                     "neither a proof's text nor the JSON",
		proof[:len(proof)-20]:              "cut short",
		proof[strings.Index(proof, "\n"):]: "cut short",
		proof[:len(proof)-20] + proof:      "cut short",
		strings.Repeat(" ", 16<<20) + "x":  "larger than 16 MiB",
	} {
		if _, err := audit.ReadProof(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.60q: got %v, want %q", text, err, cause)
		}
	}
	for text, cause := range map[string]string{"": "holds no key", proof: "not a public key", "<html>": "not a public key"} {
		if _, err := audit.ReadLogKeys(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("the keys %.60q: got %v, want %q", text, err, cause)
		}
	}
	opts := withProofs(t, proof)
	opts.ShowID = "another"
	if _, err := audit.Run(t.Context(), q.both(), opts); err == nil || !strings.Contains(err.Error(), "no proof about the show") {
		t.Errorf("a proof of another show gives %v", err)
	}
}

func TestKeysAreReadHoweverTheyWereSaved(t *testing.T) {
	t.Parallel()
	key := proofs.VerifierKey(logKey) + "\n"
	for name, text := range asPeopleSave(t, key+proofs.VerifierKey(make([]byte, 32))+"\n"+key) {
		keys, err := audit.ReadLogKeys(strings.NewReader(text))
		expect.OK(t, err)
		expect.Equal(t, "keys in "+name, len(keys), 2)
	}
}
