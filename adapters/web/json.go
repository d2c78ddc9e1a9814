package web

import (
	"bytes"
	"encoding/json"
	"io"
	"reflect"
	"strings"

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

// nullScreen gets a whole body in one write from encoding/json, and encodes the answer again if a
// null in it stands for a list or a map. Few do, and the other encoder takes about twice as long.
type nullScreen struct {
	out    io.Writer
	answer any
}

func (s nullScreen) Write(body []byte) (int, error) {
	if !bytes.Contains(body, []byte("null")) || !hasNilCollection(reflect.ValueOf(s.answer)) {
		return s.out.Write(body)
	}
	again, err := jsonv2.Marshal(s.answer, nilAsEmpty)
	if err == nil {
		_, err = s.out.Write(append(again, '\n'))
	}
	return len(body), err
}

// hasNilCollection reports whether encoding a value may meet a nil slice or map.
func hasNilCollection(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return hasNilCollection(v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); !isScalar(field.Kind()) && isEncoded(v.Type().Field(i), field) && hasNilCollection(field) {
				return true
			}
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			if hasNilCollection(v.Index(i)) {
				return true
			}
		}
		return v.Kind() == reflect.Slice && v.IsNil()
	case reflect.Map:
		for values := v.MapRange(); values.Next(); {
			if hasNilCollection(values.Value()) {
				return true
			}
		}
		return v.IsNil()
	}
	return false
}

func isScalar(kind reflect.Kind) bool { return kind <= reflect.Float64 || kind == reflect.String }

// isEncoded is false only for a field that is certainly left out.
func isEncoded(field reflect.StructField, value reflect.Value) bool {
	switch tag := field.Tag.Get("json"); {
	case tag == "-", !field.IsExported() && !field.Anonymous:
		return false
	case value.Kind() == reflect.Slice, value.Kind() == reflect.Map:
		return !value.IsNil() || !strings.Contains(tag, ",omit")
	}
	return true
}

var formats = map[string]huma.Format{
	"application/json": {Marshal: WriteJSON, Unmarshal: json.Unmarshal},
	"json":             {Marshal: WriteJSON, Unmarshal: json.Unmarshal},
}
