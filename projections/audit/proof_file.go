package audit

import (
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/mod/sumdb/note"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"onsale/domain"
)

// maxProofBytes bounds a file of proofs. The checkpoints of 50,000 streams fit.
const maxProofBytes = 16 << 20

// ErrNoProof is the error of a file that has no trace of a proof.
var ErrNoProof = errors.New(`it holds no proof; a proof begins with a stream, a version and a hash, and ends in a line that begins with "— onsale"`)

// Proof is what one file holds: signed checkpoints, and perhaps what a fan was told of their place.
type Proof struct {
	// Name stands for the file in findings.
	Name string

	checkpoints []checkpoint
	told        toldPlace
}

// toldPlace is not signed. Each part may be missing.
type toldPlace struct {
	FanID    accountID `json:"fan_id"`
	Number   int       `json:"number"`
	Position int       `json:"position"`
}

// checkpoint is a signed note, whose signature has not been checked yet.
type checkpoint struct {
	signed string
	stream string
	domain.Head
	statements []string  // its further lines
	askedAt    time.Time // by the fan's word; it may be zero
}

// savedProof is the file that the show's page saves, or an answer of the API that has a proof.
type savedProof struct {
	toldPlace
	Proof  string `json:"proof"`
	Proofs []struct {
		Proof   string    `json:"proof"`
		AskedAt time.Time `json:"asked_at"`
	} `json:"proofs"`
}

// ReadProof reads a file in any of the forms that docs/proof.md lists.
func ReadProof(file io.Reader) (p Proof, err error) {
	raw, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxProofBytes+1))
	if err != nil {
		return p, err
	}
	if len(raw) > maxProofBytes {
		return p, fmt.Errorf("it is larger than %d MiB, which is the limit for proofs", maxProofBytes>>20)
	}
	text := string(raw)
	if start := jsonStart.FindStringIndex(text); start != nil { // other text may stand around it, as in a message
		text, err = p.addJSON(text[:start[0]], text[start[0]:])
	}
	if err == nil {
		err = p.add(text, time.Time{})
	}
	if err == nil && len(p.checkpoints) == 0 {
		err = ErrNoProof
	}
	return p, err
}

// addJSON takes the object at the start of from, and returns the text around it.
func (p *Proof) addJSON(before, from string) (around string, err error) {
	var saved savedProof
	decoder := json.NewDecoder(strings.NewReader(from))
	if err := decoder.Decode(&saved); err != nil {
		return "", fmt.Errorf("it is neither a proof's text nor the JSON that the show's page saves: %w", err)
	}
	after := from[decoder.InputOffset():]
	if jsonStart.MatchString(after) {
		return "", errors.New("it holds more than one JSON object; give each a file of its own")
	}
	p.told = saved.toldPlace
	err = p.add(saved.Proof, time.Time{})
	for i := 0; i < len(saved.Proofs) && err == nil; i++ {
		err = p.add(saved.Proofs[i].Proof, saved.Proofs[i].AskedAt)
	}
	return before + "\n" + after, err
}

// A note is found by its words, since mail and editors change what stands between them, and the dash too.
const (
	headPattern      = `\b([a-z]+-[\w.-]+)\s+([1-9]\d{0,17})\s+([0-9a-f]{64})\s`
	signaturePattern = `onsale\s+([A-Za-z0-9+/]{91}=)`
)

var (
	jsonStart    = regexp.MustCompile(`\{\s*"`)
	anyHead      = regexp.MustCompile(headPattern)
	anySignature = regexp.MustCompile(signaturePattern)
	wholeNote    = regexp.MustCompile(headPattern + `\s*((?:[a-z_]+\s+[\w:.-]+\s+)*?)\S*\s*` + signaturePattern)
	quoteMarks   = regexp.MustCompile(`(?m)^[ \t>]+`)

	fromJSON            = strings.NewReplacer(`\r`, "", `\n`, "\n", `\/`, "/", `\u002b`, "+", `\u002B`, "+", `\u003d`, "=", "\u00a0", " ")
	fromQuotedPrintable = strings.NewReplacer("=\r\n", "", "=\n", "", "=3D", "=")
)

// add takes every note in a text, and passes over what stands around them. A part of a note is an
// error, so that a damaged proof never counts as checked.
func (p *Proof) add(text string, askedAt time.Time) error {
	if strings.Contains(text, "=E2=80=94 onsale") { // a whole mail, as it was sent
		text = fromQuotedPrintable.Replace(text)
	}
	text = quoteMarks.ReplaceAllString(fromJSON.Replace(html.UnescapeString(text)), "")
	notes := wholeNote.FindAllStringSubmatch(text, -1)
	if len(anyHead.FindAllStringIndex(text, -1)) != len(notes) || len(anySignature.FindAllStringIndex(text, -1)) != len(notes) {
		return errors.New("a proof in it is damaged or cut short; save all of it, from the stream's name to the \"=\" that ends its signature")
	}
	seen := map[string]bool{}
	for _, parts := range notes {
		c := checkpoint{stream: parts[1], askedAt: askedAt}
		c.Version, _ = strconv.ParseInt(parts[2], 10, 64) // the pattern has checked both
		c.Hash, _ = parseHash(parts[3])
		for pair := range slices.Chunk(strings.Fields(parts[4]), 2) {
			c.statements = append(c.statements, strings.Join(pair, " "))
		}
		c.signed = strings.Join(slices.Concat(parts[1:4], c.statements), "\n") + "\n\n— onsale " + parts[5] + "\n"
		if !seen[c.signed] {
			p.checkpoints, seen[c.signed] = append(p.checkpoints, c), true
		}
	}
	return nil
}

// LogKeys verify proofs.
type LogKeys []note.Verifier

// ReadLogKeys reads what GET /log-key gives, or several such files joined together.
func ReadLogKeys(file io.Reader) (keys LogKeys, err error) {
	seen := map[string]bool{}
	err = eachLine(file, func(line []byte) error {
		for text := range strings.FieldsSeq(string(line)) {
			key, err := note.NewVerifier(strings.Trim(text, `"`))
			if err != nil { // the text is left out, since it may be a private key
				return errors.New("it is not a public key as GET /log-key gives them, such as onsale+1a2b3c4d+AbCd…")
			}
			if id := strings.Trim(text, `"`); !seen[id] { // package note refuses a key that it is given twice
				keys, seen[id] = append(keys, key), true
			}
		}
		return nil
	})
	if err == nil && len(keys) == 0 {
		err = errors.New("it holds no key")
	}
	return keys, err
}
