package audit

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"onsale/domain"
)

// Heads are where streams ended at earlier audits, by stream.
type Heads map[string][]domain.Head

const headsTitle = "# onsale heads: stream version hash"

var errLoneCR = errors.New("its lines end in CR alone; save it with LF or CRLF")

// ReadHeads reads what Heads.Write wrote, or several such files joined together.
func ReadHeads(file io.Reader) (Heads, error) {
	heads, titled := Heads{}, false
	err := eachLine(file, func(line []byte) error {
		if bytes.ContainsRune(line, '\r') {
			return errLoneCR
		}
		if line[0] == '#' {
			titled = titled || string(line) == headsTitle
			return nil
		}
		fields := strings.Fields(string(line))
		if len(fields) != 3 {
			return fmt.Errorf("%.80q is not a stream, a version and a hash, with spaces between, as --save-heads writes them", line)
		}
		head, err := parseHead(fields[1], fields[2])
		heads[fields[0]] = append(heads[fields[0]], head)
		return err
	})
	if err == nil && len(heads) == 0 && !titled { // the title alone is the heads of an empty log
		err = errors.New("it holds no heads, so it could detect nothing")
	}
	return heads, err
}

func parseHead(version, hash string) (head domain.Head, err error) {
	if head.Version, err = strconv.ParseInt(version, 10, 64); err != nil || head.Version < 1 {
		return head, fmt.Errorf("the version %.80q is not a whole number from 1", version)
	}
	head.Hash, err = parseHash(hash)
	return head, err
}

func parseHash(text string) (hash domain.Hash, err error) {
	raw, err := hex.DecodeString(text)
	if err != nil || len(raw) != len(hash) {
		return hash, fmt.Errorf("the hash %.80q is not %d hexadecimal digits", text, 2*len(hash))
	}
	return domain.Hash(raw), nil
}

// After returns the heads of a report's streams, read or unchanged, and those heads of h whose streams the
// report left out. A head's hash covers all earlier records, so it replaces the earlier heads of its
// stream.
func (h Heads) After(r Report) Heads {
	next := Heads{}
	maps.Copy(next, h)
	if r.Unchanged != nil {
		maps.Copy(next, r.Unchanged.heads)
	}
	for _, s := range r.Streams {
		next[s.Name] = []domain.Head{s.head()}
	}
	return next
}

// Write writes one head a line.
func (h Heads) Write(w io.Writer) error {
	var b strings.Builder
	b.WriteString(headsTitle + "\n")
	for _, stream := range slices.Sorted(maps.Keys(h)) {
		for _, head := range h[stream] {
			fmt.Fprintln(&b, escaped(stream), head.Version, head.Hash)
		}
	}
	_, err := io.WriteString(w, b.String())
	return err
}
