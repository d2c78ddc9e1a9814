package showfile

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/unicode/norm"

	"onsale/domain"
)

// value is a YAML node with its path and line. Its type comes from its key, not from YAML's guess:
// the section 010 is not the number 8, and the category NO is not false.
type value struct {
	*yaml.Node
	key, path string
	line      int
	inBraces  bool // it is an entry of a mapping that is written between them
}

func (v value) refuse(format string, args ...any) error {
	return domain.Refuse(domain.Invalid, "line %d: %.200s "+format, append([]any{v.line, cmp.Or(v.path, "the show file")}, args...)...)
}

// clean trims text and composes its accents, as is done to a plan's labels.
func clean(text string) string { return norm.NFC.String(strings.TrimSpace(text)) }

func (v value) entries() ([]value, error) {
	if v.Kind != yaml.MappingNode {
		return nil, v.refuse(`must hold keys, each written like "key: value"`)
	}
	var entries []value
	lines := map[string]int{}
	for pair := range slices.Chunk(v.Content, 2) {
		key := clean(pair[0].Value)
		entry := value{cmp.Or(pair[1].Alias, pair[1]), key, strings.TrimPrefix(v.path+"."+key, "."), pair[0].Line, v.Style&yaml.FlowStyle != 0}
		if line, twice := lines[key]; twice {
			return nil, entry.refuse("is already set on line %d", line)
		}
		lines[key] = entry.line
		entries = append(entries, entry)
	}
	return entries, nil
}

// find returns the last entry with this key.
func find(entries []value, key string) (value, bool) {
	for _, entry := range slices.Backward(entries) {
		if entry.key == key {
			return entry, true
		}
	}
	return value{}, false
}

func (v value) items() ([]value, error) {
	if v.Kind != yaml.SequenceNode {
		return nil, v.refuse(`must be a list, as in [a, b] or lines that start with "- "`)
	}
	items := make([]value, len(v.Content))
	for i, node := range v.Content {
		items[i] = value{cmp.Or(node.Alias, node), v.key, v.path + "[" + strconv.Itoa(i+1) + "]", node.Line, false}
	}
	return items, nil
}

func (v value) text() (string, error) {
	switch {
	case v.Kind != yaml.ScalarNode:
		return "", v.refuse("must be a single value; put quotes round text that starts with [ or {")
	case v.ShortTag() == "!!null":
		return "", v.refuse("has no value; give it one or remove it")
	}
	return clean(v.Value), nil
}

func (v value) whole() (int, error) {
	return convert(v, "a whole number, in digits alone", func(text string) (int, bool) {
		n, err := strconv.Atoi(text)
		return n, err == nil
	})
}

func (v value) number() (float64, error) {
	return convert(v, "a number such as 12.5", func(text string) (float64, bool) {
		n, err := strconv.ParseFloat(text, 64)
		return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
	})
}

func (v value) boolean() (bool, error) {
	return convert(v, "true or false", func(text string) (bool, bool) {
		b, ok := map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}[strings.ToLower(text)]
		return b, ok
	})
}

func convert[T any](v value, expected string, parse func(string) (T, bool)) (T, error) {
	text, err := v.text()
	result, ok := parse(text)
	if err == nil && !ok {
		err = v.refuse("is %.80q; write %s", text, expected)
	}
	return result, err
}

// keys says how to read each key that a mapping may have.
type keys map[string]func(value) error

func (k keys) read(v value) error {
	entries, err := v.entries()
	if err != nil {
		return err
	}
	return k.apply(entries)
}

func (k keys) apply(entries []value) error {
	for _, entry := range entries {
		read, known := k[entry.key]
		if !known && entry.ShortTag() == "!!null" && entry.inBraces {
			return entry.refuse("has no value; between braces a comma ends a value, so put quotes round text that holds one, " +
				"and write an amount in minor units and a percentage with a point")
		}
		if !known {
			return entry.refuse("is an unknown key; the keys here are %s", strings.Join(slices.Sorted(maps.Keys(k)), ", "))
		}
		if err := read(entry); err != nil {
			return err
		}
	}
	return nil
}
