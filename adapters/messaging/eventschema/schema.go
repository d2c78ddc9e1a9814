// Package eventschema is the reference of every event type: a JSON Schema made
// from the structs that write the events.
package eventschema

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"onsale/domain"
	"onsale/domain/demand"
	"onsale/domain/door"
	"onsale/domain/line"
	"onsale/domain/show"
)

var codecs = []struct {
	kind domain.Kind
	domain.Codec
}{{domain.ShowStreams, show.Codec}, {domain.LineStreams, line.Codec}, {domain.DoorStreams, door.Codec}, {domain.DemandStreams, demand.Codec}}

// Registrations returns every version of every event, the show's first.
func Registrations() (all []domain.Registration) {
	for _, codec := range codecs {
		all = append(all, codec.Types()...)
	}
	return all
}

// Types names every event type, the show's first.
func Types() (types []string) {
	for _, t := range Registrations() {
		types = append(types, t.Type)
	}
	return types
}

// Named returns the types that a name stands for: itself, or with no version, every version of
// it. A type that is no longer written brings along the one that is. Otherwise a reader who asks
// for it would hear nothing more, and take that for a quiet sale.
func Named(name string) (types []string) {
	for _, codec := range codecs {
		for _, t := range codec.Types() {
			if t.Type == name || strings.HasPrefix(t.Type, name+".") {
				types = append(types, t.Type, t.DecodedAs)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(types)))
}

type object = map[string]any

// Document is a schema for anything with an event's type and data: a line of an
// export, or a CloudEvent. Each type's data is under its name in $defs.
func Document() ([]byte, error) {
	registry := huma.NewMapRegistry("#/$defs/", definitionName)
	var rules []object
	for _, codec := range codecs {
		for _, t := range codec.Types() {
			schema := registry.Schema(reflect.TypeOf(t.New()), false, "")
			schema.Description, schema.Extensions = t.Meaning, object{"x-stream-prefix": codec.kind}
			rules = append(rules, object{
				"if":   object{"properties": object{"type": object{"const": t.Type}}},
				"then": object{"properties": object{"data": object{"$ref": "#/$defs/" + t.Type}}},
			})
		}
	}
	document, err := json.MarshalIndent(object{
		"$schema":     "https://json-schema.org/draft/2020-12/schema",
		"title":       "onsale events",
		"description": "A line of an export, or a CloudEvent from the feed or the broker. Money is integer minor units.",
		"type":        "object",
		"required":    []string{"type", "data"},
		"properties":  object{"type": object{"enum": Types()}},
		"allOf":       rules,
		"$defs":       registry.Map(),
	}, "", "  ")
	return append(document, '\n'), err
}

func definitionName(t reflect.Type, hint string) string {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if e, ok := reflect.TypeAssert[domain.Event](reflect.New(t)); ok {
		return e.EventType()
	}
	return huma.DefaultSchemaNamer(t, hint)
}
