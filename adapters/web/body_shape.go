package web

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/go-json-experiment/json/jsontext"

	"onsale/domain/seating"
)

// A value takes far more memory once it is parsed than the shortest takes in a body. So a
// body may hold some values, and one more for each short seat id that it has room for.
const (
	valuesInAnyBody = 1000
	bytesPerValue   = 6
	maxValues       = seating.MaxSeats + 100_000
	maxNames        = seating.MaxSections // in one object
)

// shapeError is the first thing that is wrong with a body.
type shapeError struct {
	status         int
	where, problem string
}

func (e *shapeError) Error() string { return fmt.Sprintf("body%.100s: %s", e.where, e.problem) }

func misshapen(format string, args ...any) error {
	return &shapeError{status: http.StatusUnprocessableEntity, problem: fmt.Sprintf(format, args...)}
}

// within adds a step to the path in an error.
func within(step string, err error) error {
	if e, ok := err.(*shapeError); ok { //nolint:errorlint // none is wrapped
		e.where = step + e.where
	}
	return err
}

// shapeCheck walks a body beside its schema, keeps none of it, and stops at the first
// fault. It checks types, names and counts, and leaves the rest to huma.
type shapeCheck struct {
	*jsontext.Decoder
	schemas    huma.Registry
	valuesLeft int
}

func checkShape(schemas huma.Registry, schema *huma.Schema, data []byte) error {
	if len(data) == 0 {
		return nil
	}
	c := shapeCheck{
		// The options are encoding/json's own behaviour.
		Decoder: jsontext.NewDecoder(bytes.NewBuffer(data), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)),
		schemas: schemas, valuesLeft: min(valuesInAnyBody+len(data)/bytesPerValue, maxValues),
	}
	return c.value(schema)
}

// kinds has the first characters of each type's values, as jsontext names them.
var kinds = map[string]string{
	huma.TypeObject: "{", huma.TypeArray: "[", huma.TypeString: `"`, huma.TypeNumber: "0", huma.TypeInteger: "0", huma.TypeBoolean: "tf",
}

// anything is the schema of a value that may be of any type.
var anything = &huma.Schema{}

func (c *shapeCheck) value(s *huma.Schema) error {
	for s != nil && s.Ref != "" {
		s = c.schemas.SchemaFromRef(s.Ref)
	}
	if s == nil {
		s = anything
	}
	token, err := c.ReadToken()
	if err != nil {
		return err
	}
	if c.valuesLeft--; c.valuesLeft < 0 {
		return &shapeError{status: http.StatusRequestEntityTooLarge, problem: "the body has too many values"}
	}
	switch kind := token.Kind(); {
	case s.Type != "" && !strings.ContainsRune(kinds[s.Type], rune(kind)) && (kind != 'n' || !s.Nullable):
		return misshapen("expected %s", s.Type)
	case kind == '[':
		return c.items(s)
	case kind == '{':
		return c.members(s)
	}
	return nil
}

func (c *shapeCheck) items(s *huma.Schema) error {
	for i := 0; c.PeekKind() != ']'; i++ {
		if s.MaxItems != nil && i == *s.MaxItems {
			return misshapen("expected array length <= %d", i)
		}
		if s.MaxItems != nil && *s.MaxItems > maxValues {
			c.valuesLeft++ // the list's own limit bounds it
		}
		if err := c.value(s.Items); err != nil {
			return within("["+strconv.Itoa(i)+"]", err)
		}
	}
	_, err := c.ReadToken()
	return err
}

func (c *shapeCheck) members(s *huma.Schema) error {
	missing := slices.Clone(s.Required)
	for n := 0; c.PeekKind() != '}'; n++ {
		token, err := c.ReadToken()
		if err != nil {
			return err
		}
		if n == maxNames {
			return misshapen("expected at most %d properties", maxNames)
		}
		name := token.String()
		missing = slices.DeleteFunc(missing, func(required string) bool { return strings.EqualFold(required, name) })
		if err := c.member(s, name); err != nil {
			return within(fmt.Sprintf(".%.100s", name), err)
		}
	}
	if _, err := c.ReadToken(); err != nil || len(missing) == 0 {
		return err
	}
	return misshapen("expected required property %s to be present", missing[0])
}

// member matches names in any case, and takes null for a named property, as huma does.
func (c *shapeCheck) member(s *huma.Schema, name string) error {
	for known, property := range s.Properties {
		if !strings.EqualFold(known, name) {
			continue
		}
		if c.PeekKind() == 'n' {
			return c.value(anything)
		}
		return c.value(property)
	}
	if s.AdditionalProperties == false {
		return misshapen("unexpected property")
	}
	others, _ := s.AdditionalProperties.(*huma.Schema)
	return c.value(others)
}
