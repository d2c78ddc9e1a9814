package eventschema

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"onsale/domain/testkit/expect"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

const committed = "../../../docs/events.schema.json"

var update = flag.Bool("update", false, "write docs/events.schema.json anew")

func TestTheCommittedReferenceIsWhatTheStructsGive(t *testing.T) {
	document, err := Document()
	if err == nil && *update {
		err = os.WriteFile(committed, document, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	if stored, err := os.ReadFile(committed); err != nil || !bytes.Equal(stored, document) {
		t.Errorf("docs/events.schema.json is stale (error: %v); run: go test ./adapters/messaging/eventschema -update", err)
	}
}

func TestEveryTypeHasALineOfMeaningAPlaceInTheManualAndANameOfItsOwn(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/events.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, codec := range codecs {
		for _, e := range codec.Types() {
			if e.Meaning == "" || strings.Contains(e.Meaning, "\n") {
				t.Errorf("%s needs one line of meaning", e.Type)
			}
			if !bytes.Contains(manual, []byte("| `"+e.Type+"` |")) {
				t.Errorf("%s needs a row in docs/events.md", e.Type)
			}
		}
	}
	if types := slices.Sorted(slices.Values(Types())); len(slices.Compact(types)) != len(Types()) {
		t.Error("a show and a line share a type's name")
	}
}

func TestTheSchemaHoldsDataToItsType(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile(committed)
	if err != nil {
		t.Fatal(err)
	}
	for event, valid := range map[string]bool{
		`{"type":"HoldReleased.v1","data":{"order_id":"o","seat_ids":["C-1-1"]}}`: true,
		`{"type":"HoldReleased.v1","data":{"seat_ids":["C-1-1"]}}`:                false,
		`{"type":"HoldReleased.v1","data":{"order_id":"o","seat_ids":[1]}}`:       false,
		`{"type":"HoldReleased.v1","data":{"order_id":"o","seat_ids":[],"x":1}}`:  false,
		`{"type":"HoldReleased.v9","data":{"order_id":"o","seat_ids":["C-1-1"]}}`: false,
		`{"type":"FansJoined.v1","data":{"order_id":"o","seat_ids":["C-1-1"]}}`:   false,
	} {
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(event))
		if err != nil {
			t.Fatal(err)
		}
		if err := schema.Validate(value); (err == nil) != valid {
			t.Errorf("%s: want valid to be %t, got %v", event, valid, err)
		}
	}
}

func TestAFilterForAnOlderTypeGivesItsSuccessorToo(t *testing.T) {
	for name, want := range map[string][]string{
		"SeatsHeld":    {"SeatsHeld.v1", "SeatsHeld.v2"},
		"SeatsHeld.v1": {"SeatsHeld.v1", "SeatsHeld.v2"},
		"SeatsHeld.v2": {"SeatsHeld.v2"},
		"SeatsBlocked": {"SeatsAllocated.v1", "SeatsBlocked.v1"},
		"Seats":        nil,
	} {
		expect.Equal(t, name, Named(name), want)
	}
}

// A field that is added to Settings or Seat, say, changes the events that hold them. Give such
// an event a new version, and keep its released shape in upcast.go.
func TestAReleasedTypeKeepsItsShape(t *testing.T) {
	released, err := os.ReadFile("testdata/released.schema.json")
	expect.OK(t, err)
	current, err := Document()
	expect.OK(t, err)
	was, is := definitionsIn(t, released), definitionsIn(t, current)
	for name := range was {
		if strings.Contains(name, ".v") {
			expect.Equal(t, name, is.shape(is[name]), was.shape(was[name]))
		}
	}
}

type definitions map[string]any

func definitionsIn(t *testing.T, schema []byte) definitions {
	var document struct {
		Definitions definitions `json:"$defs"`
	}
	expect.OK(t, json.Unmarshal(schema, &document))
	return document.Definitions
}

// shape is a schema with its references filled in, and its descriptions left out.
func (d definitions) shape(schema any) any {
	fields, ok := schema.(object)
	if !ok {
		return schema
	}
	if ref, ok := fields["$ref"].(string); ok {
		return d.shape(d[path.Base(ref)])
	}
	shape := object{}
	for name, value := range fields {
		if list, ok := value.([]any); ok && name == "required" {
			slices.SortFunc(list, func(a, b any) int { return strings.Compare(a.(string), b.(string)) })
		}
		if _, text := value.(string); !text || name != "description" {
			shape[name] = d.shape(value)
		}
	}
	return shape
}
