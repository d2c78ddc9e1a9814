package eventschema

import (
	"bytes"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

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
