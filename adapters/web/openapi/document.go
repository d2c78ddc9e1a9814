// Package openapi makes the published OpenAPI document from huma's description of the routes, and the
// chapters of its readable reference. It works on a copy, so requests are still checked by the routes'
// own schemas, which are more lenient: they take null for a list.
package openapi

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

type object = map[string]any

// Document is an OpenAPI 3.1 document, as plain JSON values.
type Document object

const schemaPrefix = "#/components/schemas/"

// Publish completes a description. codes has the HTTP status of each problem's code.
func Publish(api *huma.OpenAPI, codes map[string]int) (Document, error) {
	d, err := plain(api)
	if err != nil {
		return nil, err
	}
	d["servers"] = []any{object{"url": "/", "description": "The server that gave you this document."}}
	for _, item := range at(d, "paths") {
		for _, operation := range at(item) {
			completeOperation(at(operation))
		}
	}
	var tags []any
	for _, c := range chapters {
		tags = append(tags, object{"name": c.tag, "description": c.about})
	}
	d["tags"] = tags

	describeCodes(d, codes)
	if err := describeEvents(d); err != nil {
		return nil, err
	}
	if err := describeSocket(d); err != nil {
		return nil, err
	}
	forbidNullArrays(d)
	return d, nil
}

func completeOperation(operation object) {
	if operation["security"] == nil {
		operation["security"] = []any{} // anyone may call it
	}
	responses := at(operation, "responses")
	for _, response := range responses {
		typeFiles(at(response, "content"))
	}
	typeFiles(at(operation, "requestBody", "content"))
	problem := object{"application/problem+json": object{"schema": ref("Problem")}}
	responses["4XX"] = object{"description": "Refused", "content": problem}
	responses["default"] = object{"description": "Error", "content": problem}
}

// typeFiles gives a schema to each body that is a file. Plain JSON must have one of its own.
func typeFiles(content object) {
	for mediaType, media := range content {
		switch {
		case at(media)["schema"] != nil, mediaType == "application/json":
		case strings.HasSuffix(mediaType, "+json"):
			content[mediaType] = object{"schema": object{"type": "object", "additionalProperties": true}}
		case strings.HasPrefix(mediaType, "text/"), mediaType == "application/jsonl":
			content[mediaType] = object{"schema": object{"type": "string"}}
		default:
			content[mediaType] = object{"schema": object{"type": "string", "format": "binary"}}
		}
	}
}

// forbidNullArrays undoes what huma does to the schema of every Go slice.
func forbidNullArrays(value any) {
	switch v := value.(type) {
	case object:
		if types, ok := v["type"].([]any); ok && slices.Contains(types, any("array")) {
			v["type"] = "array"
		}
		for _, member := range v {
			forbidNullArrays(member)
		}
	case []any:
		for _, item := range v {
			forbidNullArrays(item)
		}
	}
}

func describeCodes(d object, codes map[string]int) {
	statuses := object{}
	for code, status := range codes {
		statuses[code] = status
	}
	schemas := schemasOf(d)
	schemas["ProblemCode"] = object{
		"type": "string", "enum": slices.Sorted(maps.Keys(codes)), "x-statuses": statuses,
		"description": "Why a request was refused. A code keeps its meaning, and a later release may add more.",
	}
	at(schemas, "Problem", "properties")["code"] = ref("ProblemCode")
}

// Format is one of the forms in which the document is served.
type Format struct {
	Path, MediaType string
	Encode          func(Document) ([]byte, error)
}

// Formats also has OpenAPI 3.0, for tools that cannot read 3.1.
var Formats = []Format{
	{"/openapi.json", "application/openapi+json", func(d Document) ([]byte, error) { return json.Marshal(d) }},
	{"/openapi.yaml", "application/openapi+yaml", func(d Document) ([]byte, error) { return d.forHuma().YAML() }},
	{"/openapi-3.0.json", "application/openapi+json", func(d Document) ([]byte, error) { return d.forVersion30().Downgrade() }},
	{"/openapi-3.0.yaml", "application/openapi+yaml", func(d Document) ([]byte, error) { return d.forVersion30().DowngradeYAML() }},
}

// forHuma lets huma's converters work on the document. huma writes extensions over its own fields.
func (d Document) forHuma() *huma.OpenAPI { return &huma.OpenAPI{Extensions: d} }

func (d Document) forVersion30() *huma.OpenAPI {
	older := maps.Clone(d)
	older["x-webhooks"] = older["webhooks"]
	delete(older, "webhooks")
	return older.forHuma()
}

// plain returns a value as its JSON would be decoded. Numbers keep their digits.
func plain(value any) (o object, err error) {
	text, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(strings.NewReader(string(text)))
	decoder.UseNumber()
	err = decoder.Decode(&o)
	return o, err
}

// at returns the object at a path of names, or nil.
func at(value any, path ...string) object {
	o, _ := value.(object)
	for _, name := range path {
		o, _ = o[name].(object)
	}
	return o
}

func schemasOf(d object) object { return at(d, "components", "schemas") }

func ref(name string) object { return object{"$ref": schemaPrefix + name} }
