package web

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/go-json-experiment/json"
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

// shapeCheck walks a body beside its schema, keeps none of it, and stops at the first fault in its
// types, names or counts. For any other fault it only notes that huma must validate the body.
type shapeCheck struct {
	jsontext.Decoder
	body       bytes.Buffer
	schemas    huma.Registry
	valuesLeft int
	doubted    bool
	path       *huma.PathBuffer // always empty
	faults     huma.ValidateResult
}

var shapeChecks = sync.Pool{New: func() any { return &shapeCheck{path: huma.NewPathBuffer(nil, 0)} }}

// asEncodingJSON is encoding/json's own behaviour.
var asEncodingJSON = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))

// checkShape reports whether huma's validation would certainly pass a body.
func checkShape(schemas huma.Registry, schema *huma.Schema, data []byte) (valid bool, err error) {
	if len(data) == 0 {
		return false, nil
	}
	c := shapeChecks.Get().(*shapeCheck)
	if len(data) <= maxFanBodyBytes { // the pool must not keep a large body in memory
		defer shapeChecks.Put(c)
	}
	c.body = *bytes.NewBuffer(data)
	c.Reset(&c.body, asEncodingJSON)
	c.schemas, c.valuesLeft, c.doubted = schemas, min(valuesInAnyBody+len(data)/bytesPerValue, maxValues), false
	if err := c.value(schema); err != nil {
		return false, err
	}
	_, err = c.ReadToken()
	return !c.doubted && errors.Is(err, io.EOF), nil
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
		c.doubt(!walkable(s))
		return c.items(s)
	case kind == '{':
		c.doubt(!walkable(s))
		return c.members(s)
	}
	c.doubted = c.doubted || !c.passes(s, token)
	return nil
}

func (c *shapeCheck) doubt(reason bool) { c.doubted = c.doubted || reason }

// walkable reports whether the walk checks all that a schema asks of a list or an object.
func walkable(s *huma.Schema) bool {
	return len(s.OneOf)+len(s.AnyOf)+len(s.AllOf)+len(s.Enum)+len(s.DependentRequired) == 0 &&
		s.Not == nil && s.Const == nil && !s.UniqueItems && s.MinProperties == nil && s.MaxProperties == nil
}

// passes has huma validate a value that is neither a list nor an object.
func (c *shapeCheck) passes(s *huma.Schema, token jsontext.Token) bool {
	var value any
	switch token.Kind() {
	case '"':
		value = token.String()
	case 't', 'f':
		value = token.Bool()
	case '0':
		number, err := strconv.ParseFloat(token.String(), 64)
		if err != nil {
			return false
		}
		value = number
	}
	c.faults.Reset()
	huma.Validate(c.schemas, s, c.path, huma.ModeWriteToServer, value, &c.faults)
	return len(c.faults.Errors) == 0
}

func (c *shapeCheck) items(s *huma.Schema) error {
	i := 0
	for ; c.PeekKind() != ']'; i++ {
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
	c.doubt(s.MinItems != nil && i < *s.MinItems)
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

// member takes null for a named property, as huma does for one that is not required.
func (c *shapeCheck) member(s *huma.Schema, name string) error {
	property := c.property(s, name)
	switch {
	case property != nil && c.PeekKind() == 'n':
		c.doubt(slices.Contains(s.Required, name))
		return c.value(anything)
	case property != nil:
		return c.value(property)
	case s.AdditionalProperties == false:
		return misshapen("unexpected property")
	}
	others, _ := s.AdditionalProperties.(*huma.Schema)
	return c.value(others)
}

// property matches names in any case, as huma does. It returns nil for a name that the schema lacks.
func (c *shapeCheck) property(s *huma.Schema, name string) *huma.Schema {
	if property := s.Properties[name]; property != nil {
		return property
	}
	for known, property := range s.Properties {
		if strings.EqualFold(known, name) {
			c.doubted = true
			return property
		}
	}
	return nil
}
