package openapi

import (
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web/live"
)

// describeSocket adds the live map's messages. OpenAPI has no place for them but the answer that opens the socket.
func describeSocket(d object) error {
	registry, members := huma.NewMapRegistry(schemaPrefix, huma.DefaultSchemaNamer), map[string]string{}
	request, frames := live.Messages()
	all := object{"LiveRequest": registry.Schema(reflect.TypeOf(request), false, "")}
	for _, frame := range frames {
		t := reflect.TypeOf(frame)
		schema, name := registry.Schema(t, false, ""), huma.DefaultSchemaNamer(t, "")+"Frame"
		frameType, _ := schema.Properties["type"].Enum[0].(string)
		all[name], members[frameType] = schema, name
	}
	all["LiveFrame"] = unionByType("A message from the live map.", members)
	added, err := plain(all)
	if err != nil {
		return err
	}
	at(added, "LiveRequest")["description"] = "What a client sends to the live map, within 10 s and again to change sections."
	at(added, "RefusalFrame", "properties")["code"] = ref("ProblemCode")
	at(added, "DeltaFrame", "properties", "seats", "additionalProperties")["enum"] = []any{"available", "held", "sold", "blocked"}

	at(d, "paths", "/events/{id}/live", "get", "responses")["101"] = object{
		"description": "The socket is open. The client sends LiveRequest and the server LiveFrame, each as one text message",
		"content":     object{"application/json": object{"schema": object{"oneOf": []any{ref("LiveFrame"), ref("LiveRequest")}}}},
	}
	return addSchemas(d, added)
}
