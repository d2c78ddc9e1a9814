package web

import (
	"bytes"
	"encoding/json"
	"io"

	"github.com/danielgtaylor/huma/v2"
	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

// nilAsEmpty is encoding/json's rules, except that a nil slice is [] and a nil map is {}.
var nilAsEmpty = jsonv2.JoinOptions(
	jsonv1.DefaultOptionsV1(), jsonv2.FormatNilSliceAsNull(false), jsonv2.FormatNilMapAsNull(false), jsontext.EscapeForHTML(false))

// WriteJSON writes an answer's body, in which no list and no map is null. huma uses it, and so must
// every route that encodes its own.
func WriteJSON(w io.Writer, answer any) error {
	encoder := json.NewEncoder(nullScreen{w, answer})
	encoder.SetEscapeHTML(false)
	return encoder.Encode(answer)
}

// nullScreen gets a whole body in one write from encoding/json, and encodes the answer again if the
// body has a null. Few do, and the other encoder takes half as long again.
type nullScreen struct {
	out    io.Writer
	answer any
}

func (s nullScreen) Write(body []byte) (int, error) {
	if !bytes.Contains(body, []byte("null")) {
		return s.out.Write(body)
	}
	again, err := jsonv2.Marshal(s.answer, nilAsEmpty)
	if err == nil {
		_, err = s.out.Write(append(again, '\n'))
	}
	return len(body), err
}

var formats = map[string]huma.Format{
	"application/json": {Marshal: WriteJSON, Unmarshal: json.Unmarshal},
	"json":             {Marshal: WriteJSON, Unmarshal: json.Unmarshal},
}
