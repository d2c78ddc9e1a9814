package planfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"onsale/adapters/files/internal/textfile"
	"onsale/domain"
	"onsale/domain/seating"
)

// pretixReader walks zones[] > rows[] > seats[] a token at a time, so that it knows each seat's
// line and stops at the first seat too many. Keys come in any order, so a row or zone applies its
// name and position to its seats only when it ends.
type pretixReader struct {
	decoder *json.Decoder
	list    *listing
	zones   map[string]bool
	runs    int
	// groups counts zones and rows, which cost time even when they have no seats.
	groups int

	text []byte
	// lines is the number of line breaks in text[:counted].
	lines, counted int
}

type fields map[string]func() error

func readPretix(text []byte, list *listing) error {
	r := &pretixReader{decoder: json.NewDecoder(bytes.NewReader(text)), list: list, zones: map[string]bool{}, text: text}
	r.decoder.UseNumber()
	if err := r.object("the plan", fields{"zones": r.each("zones", r.zone)}); err != nil {
		return r.explain(err)
	}
	if _, err := r.decoder.Token(); !errors.Is(err, io.EOF) {
		return textfile.Refuse(r.line(), "there is more text after the end of the JSON")
	}
	if len(list.entries) == 0 {
		return domain.Refuse(domain.Invalid, "the plan has no seats; pretix JSON lists them under zones, rows and seats")
	}
	if slices.ContainsFunc(list.entries, func(e *entry) bool { return e.Category != "" }) {
		for _, e := range list.entries {
			if e.Category == "" {
				e.Category = seating.DefaultCategory
				list.warnings.add("line %d: %s has no category, and was put in %q", e.line, e, e.Category)
			}
		}
	}
	return nil
}

func (r *pretixReader) zone() error {
	if err := r.countGroup(); err != nil {
		return err
	}
	var zone entry
	var stage *seating.Point
	first, line := len(r.list.entries), r.line()
	if err := r.object("a zone", fields{
		"name": r.label("name", &zone.Section), "position": r.position(&zone), "rows": r.each("rows", r.row),
		"areas": r.areas(&stage),
	}); err != nil {
		return err
	}
	if stage != nil && r.list.stage == nil {
		r.list.stage = &seating.Point{X: zone.X + stage.X, Y: zone.Y + stage.Y}
	}
	seats := r.list.entries[first:]
	if len(seats) == 0 {
		r.list.warnings.add("line %d: zone %.80q has no seats and was skipped", line, zone.Section)
		return nil
	}
	if zone.Section == "" {
		zone.Section = fmt.Sprintf("Zone %d", len(r.zones)+1)
		r.list.warnings.add("line %d: a zone has no name, and was called %q", line, zone.Section)
	}
	if r.zones[zone.Section] {
		r.list.warnings.add("line %d: a second zone is called %.80q; they were made one section", line, zone.Section)
	}
	r.zones[zone.Section] = true
	for _, e := range seats {
		e.Section, e.X, e.Y = zone.Section, e.X+zone.X, e.Y+zone.Y
	}
	return nil
}

func (r *pretixReader) row() error {
	if err := r.countGroup(); err != nil {
		return err
	}
	var row entry
	var words wording
	first, line := len(r.list.entries), r.line()
	if err := r.object("a row", fields{
		"row_number": r.label("row_number", &row.Row), "position": r.position(&row), "seats": r.each("seats", r.seat),
		"row_label": r.label("row_label", &words.row), "seat_label": r.label("seat_label", &words.seat),
	}); err != nil {
		return err
	}
	if len(r.list.entries) == first {
		r.list.warnings.add("line %d: row %.80q has no seats and was skipped", line, row.Row)
	}
	r.runs++
	if words != (wording{}) {
		row.wording = &words
	}
	for _, e := range r.list.entries[first:] {
		e.Row, e.run, e.X, e.Y = row.Row, r.runs, e.X+row.X, e.Y+row.Y
		e.wording = row.wording
	}
	return nil
}

func (r *pretixReader) countGroup() error {
	const most = seating.MaxSeats + seating.MaxSections
	r.groups++
	if r.groups > most {
		return textfile.Refuse(r.line(), "there are more than %d zones and rows, which is the limit", most)
	}
	return nil
}

// seat ignores seat_guid, which most real plans repeat.
func (r *pretixReader) seat() error {
	e := entry{line: r.line()}
	var seat struct {
		Number   json.RawMessage `json:"seat_number"`
		Category json.RawMessage `json:"category"`
		Position *point          `json:"position"`
	}
	if err := r.decoder.Decode(&seat); err != nil {
		return err
	}
	if err := cmp.Or(
		setLabel(e.line, "seat_number", seat.Number, &e.Number),
		setLabel(e.line, "category", seat.Category, &e.Category),
		seat.Position.place(e.line, &e),
	); err != nil {
		return err
	}
	if e.Number == "" {
		return textfile.Refuse(e.line, "a seat has no seat_number")
	}
	return r.list.add(e)
}

type point struct{ X, Y json.Number }

func (p *point) place(line int, e *entry) error {
	if p == nil {
		return nil
	}
	x, errX := p.X.Float64()
	y, errY := p.Y.Float64()
	if errX != nil || errY != nil {
		return textfile.Refuse(line, "a position needs the numbers x and y")
	}
	e.X, e.Y, e.placed = x, y, true
	return nil
}

func (r *pretixReader) position(e *entry) func() error {
	return func() error {
		var p *point
		line := r.line()
		if err := r.decoder.Decode(&p); err != nil {
			return err
		}
		return p.place(line, e)
	}
}

func (r *pretixReader) label(key string, label *string) func() error {
	return func() error {
		line := r.line()
		var value json.RawMessage
		if err := r.decoder.Decode(&value); err != nil {
			return err
		}
		return setLabel(line, key, value, label)
	}
}

// setLabel looks at a value before decoding it, since a long list would take many times its size.
func setLabel(line int, key string, value json.RawMessage, label *string) error {
	const longest = 16 * seating.MaxLabelLength // with every character escaped
	switch {
	case len(value) == 0 || value[0] == 'n':
	case bytes.ContainsAny(value[:1], "[{tf"):
		return textfile.Refuse(line, "%s must be text or a number", key)
	case len(value) > longest:
		return textfile.Refuse(line, "%s is longer than %d characters, which is the limit", key, seating.MaxLabelLength)
	case value[0] == '"':
		err := json.Unmarshal(value, label)
		*label = tidy(*label)
		return err
	default:
		*label = string(value)
	}
	return nil
}

// object reads the keys that it knows, and skips any others.
func (r *pretixReader) object(what string, known fields) error {
	return r.within('{', what+" must be an object", func() error {
		token, err := r.decoder.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		if read, ok := known[key]; ok {
			return read()
		}
		return r.decoder.Decode(new(json.RawMessage))
	})
}

func (r *pretixReader) each(key string, read func() error) func() error {
	return func() error { return r.within('[', key+" must be a list", read) }
}

func (r *pretixReader) within(opening json.Delim, complaint string, read func() error) error {
	token, err := r.decoder.Token()
	if err != nil {
		return err
	}
	if token != opening {
		return textfile.Refuse(r.line(), "%s", complaint)
	}
	for r.decoder.More() {
		if err := read(); err != nil {
			return err
		}
	}
	_, err = r.decoder.Token()
	return err
}

// line is the line on which the decoder stands, past any comma.
func (r *pretixReader) line() int {
	offset := max(r.counted, int(r.decoder.InputOffset()))
	if rest := r.text[offset:]; len(rest) > 0 && rest[0] == ',' {
		offset = len(r.text) - len(bytes.TrimLeft(rest[1:], " \t\r\n"))
	}
	r.lines += bytes.Count(r.text[r.counted:offset], []byte("\n"))
	r.counted = offset
	return r.lines + 1
}

func (r *pretixReader) explain(err error) error {
	if domain.CodeOf(err) != "" {
		return err
	}
	// A decoder's offsets are off once tokens have been read; Unmarshal's are exact.
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(r.text, new(struct{}))); ok {
		return textfile.Refuse(1+bytes.Count(r.text[:max(syntax.Offset-1, 0)], []byte("\n")), "the JSON is broken: %v", syntax)
	}
	return textfile.Refuse(r.lines+1, "a position must be an object with the numbers x and y, and a seat an object too")
}
