package openapi

import (
	"cmp"
	"slices"
	"strings"
)

// wording puts operations and schemas into words. A schema is printed in the first chapter that links to it.
type wording struct {
	schemas object
	chapter string            // the path of the one being written
	homes   map[string]string // each schema's chapter
	pending []string          // schemas that this chapter has yet to print
}

func (w *wording) operation(method, path string, op object) Operation {
	o := Operation{
		ID: text(op["operationId"]), Method: strings.ToUpper(method), Path: path,
		Summary: text(op["summary"]), Description: text(op["description"]), Who: whoMayCall(list(op["security"])),
	}
	for _, each := range list(op["parameters"]) {
		p := at(each)
		f := w.field(text(p["name"]), at(p, "schema"), p["required"] == true)
		f.In, f.Description = text(p["in"]), text(p["description"])
		o.Parameters = append(o.Parameters, f)
	}
	slices.SortStableFunc(o.Parameters, func(a, b Field) int { return cmp.Compare(placeOrder[a.In], placeOrder[b.In]) })
	if request := at(op, "requestBody"); request != nil {
		body := w.body("Request", request)
		body.Fields = w.fields(w.resolve(schemaOfBody(request)))
		o.Bodies = append(o.Bodies, body)
	}
	responses := at(op, "responses")
	for _, status := range sortedNames(responses) {
		if status != "default" {
			o.Bodies = append(o.Bodies, w.body(status, at(responses, status)))
		}
	}
	return o
}

var placeOrder = map[string]int{"path": -2, "query": -1}

func whoMayCall(security []any) string {
	var roles []string
	for _, way := range security {
		for _, role := range list(at(way)["staffKey"]) {
			roles = append(roles, text(role))
		}
	}
	switch {
	case roles != nil:
		return "A key with the role " + strings.Join(roles, " or ")
	case len(security) > 0:
		return "A fan's token or cookie"
	}
	return ""
}

// schemaOfBody is that of a message's first media type.
func schemaOfBody(message object) object {
	for _, mediaType := range sortedNames(at(message, "content")) {
		return at(message, "content", mediaType, "schema")
	}
	return nil
}

func (w *wording) body(label string, message object) Body {
	b := Body{Label: label, Description: text(message["description"]), MediaType: strings.Join(sortedNames(at(message, "content")), ", ")}
	if schema := schemaOfBody(message); schema != nil {
		b.Type = w.typeOf(schema)
	}
	return b
}

func (w *wording) resolve(schema object) object {
	if name, ok := strings.CutPrefix(text(schema["$ref"]), schemaPrefix); ok {
		return at(w.schemas, name)
	}
	return schema
}

func (w *wording) shape(name string) Shape {
	schema := at(w.schemas, name)
	s := Shape{Name: name, Description: text(schema["description"]), Fields: w.fields(schema)}
	for _, part := range list(schema["allOf"]) {
		if at(part)["$ref"] != nil {
			s.Type = slices.Concat(s.Type, Type{{Text: "Has the fields of "}}, w.typeOf(at(part)), Type{{Text: ". "}})
		}
		s.Fields = append(s.Fields, w.fields(at(part))...)
	}
	if s.Fields == nil {
		s.Type = w.typeOf(schema)
	}
	return s
}

// fields lists the required properties first.
func (w *wording) fields(schema object) []Field {
	var required, optional []Field
	for _, name := range sortedNames(at(schema, "properties")) {
		f := w.field(name, at(schema, "properties", name), slices.Contains(list(schema["required"]), any(name)))
		if f.Required {
			required = append(required, f)
		} else {
			optional = append(optional, f)
		}
	}
	return append(required, optional...)
}

var limitWords = [][2]string{
	{"minimum", "At least ?."}, {"maximum", "At most ?."}, {"minLength", "At least ? characters."}, {"maxLength", "At most ? characters."},
	{"minItems", "At least ? in the list."}, {"maxItems", "At most ? in the list."}, {"pattern", "Matches ?"}, {"default", "Default: ?."},
}

func (w *wording) field(name string, schema object, required bool) Field {
	var limits []string
	for _, limit := range limitWords {
		if value := text(schema[limit[0]]); value != "" {
			limits = append(limits, strings.Replace(limit[1], "?", value, 1))
		}
	}
	return Field{Name: name, Required: required, Description: text(schema["description"]), Limits: strings.Join(limits, " "), Type: w.typeOf(schema)}
}

func (w *wording) typeOf(schema object) Type {
	if name, ok := strings.CutPrefix(text(schema["$ref"]), schemaPrefix); ok {
		if w.homes[name] == "" {
			w.homes[name], w.pending = w.chapter, append(w.pending, name)
		}
		return Type{{Text: name, Link: w.homes[name] + "#" + name}}
	}
	switch {
	case schema["oneOf"] != nil:
		return either(list(schema["oneOf"]), func(member any) Type { return w.typeOf(at(member)) })
	case schema["enum"] != nil:
		return either(list(schema["enum"]), func(value any) Type { return Type{{Text: `"` + text(value) + `"`}} })
	case schema["items"] != nil:
		return append(Type{{Text: "list of "}}, w.typeOf(at(schema, "items"))...)
	case at(schema, "additionalProperties") != nil:
		return append(Type{{Text: "map of "}}, w.typeOf(at(schema, "additionalProperties"))...)
	case list(schema["type"]) != nil:
		return either(list(schema["type"]), func(name any) Type { return Type{{Text: text(name)}} })
	case schema["type"] == "string" && schema["format"] != nil:
		return Type{{Text: "string (" + text(schema["format"]) + ")"}}
	}
	return Type{{Text: cmp.Or(text(schema["type"]), "any JSON")}}
}

func either(choices []any, word func(any) Type) (t Type) {
	for i, choice := range choices {
		if i > 0 {
			t = append(t, Word{Text: " | "})
		}
		t = append(t, word(choice)...)
	}
	return t
}
