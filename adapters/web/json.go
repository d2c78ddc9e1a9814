package web

import (
	"bytes"
	"encoding/json"
	"io"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

// answerOptions are encoding/json's rules, except that a nil slice is [] and a nil map is {}.
// The OpenAPI document promises that neither is ever null.
var answerOptions = jsonv2.JoinOptions(
	jsonv1.DefaultOptionsV1(), jsonv2.FormatNilSliceAsNull(false), jsonv2.FormatNilMapAsNull(false), jsontext.EscapeForHTML(false))

// bodies holds buffers, so that an answer is written in one piece, or not at all.
var bodies = sync.Pool{New: func() any { return new(bytes.Buffer) }}

const maxKeptBody = 64 << 10

// WriteJSON writes an answer's body. huma uses it, and so must every route that encodes its own.
func WriteJSON(w io.Writer, answer any) error {
	body, _ := bodies.Get().(*bytes.Buffer)
	defer func() {
		if body.Reset(); body.Cap() <= maxKeptBody {
			bodies.Put(body)
		}
	}()
	if err := jsonv2.MarshalWrite(body, answer, answerOptions); err != nil {
		return err
	}
	body.WriteByte('\n')
	_, err := w.Write(body.Bytes())
	return err
}

func marshalAnswer(answer any) ([]byte, error) { return jsonv2.Marshal(answer, answerOptions) }

var formats = map[string]huma.Format{
	"application/json": {Marshal: WriteJSON, Unmarshal: json.Unmarshal},
	"json":             {Marshal: WriteJSON, Unmarshal: json.Unmarshal},
}
