package openapi

import (
	"reflect"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/messaging/cloudevent"
	"onsale/adapters/messaging/eventschema"
	"onsale/adapters/messaging/webhook"
	"onsale/domain"
)

// eventMark is on each schema that only events use. The pages' types leave those out.
const eventMark = "x-event"

// describeEvents turns the feed's Event into a union of every version of every event, and describes a webhook's request.
func describeEvents(d object) error {
	schemas := schemasOf(d)
	attributes := at(schemas, "Event")
	delete(schemas, "Event")
	// Each type adds its own type and data to these.
	delete(attributes, "additionalProperties")
	delete(at(attributes, "properties"), "type")
	delete(at(attributes, "properties"), "data")
	required, _ := attributes["required"].([]any)
	attributes["required"] = slices.DeleteFunc(required, func(name any) bool { return name == "type" || name == "data" })

	registry, members := huma.NewMapRegistry(schemaPrefix, storedName), map[string]string{}
	all := object{"EventAttributes": attributes}
	for _, t := range eventschema.Registrations() {
		meaning := t.Meaning
		if t.DecodedAs != t.Type {
			meaning += " Only older logs have it; " + t.DecodedAs + " is written now."
		}
		members[t.Type] = eventName(t.Type)
		all[members[t.Type]] = envelope(t.Type, meaning, registry.Schema(reflect.TypeOf(t.New()), true, ""))
	}
	for name, schema := range registry.Map() {
		all[name] = schema
	}
	all["Event"] = unionByType("An event of the log, as a CloudEvent. Its data is byte for byte as stored. A later release may add types.", members)

	members[webhook.TestType] = eventName(webhook.TestType)
	all[members[webhook.TestType]] = envelope(webhook.TestType, "Staff have sent a test delivery. No log has it.", object{"type": "object", "additionalProperties": false})
	all["WebhookEvent"] = unionByType("What a webhook is sent: an Event, or a test.", members)

	added, err := plain(all)
	if err != nil {
		return err
	}
	for _, schema := range added {
		at(schema)[eventMark] = true
	}
	d["webhooks"] = object{"event": object{"post": delivery()}}
	return addSchemas(d, added)
}

// eventName turns SeatsHeld.v2 into SeatsHeldV2.
func eventName(eventType string) string { return strings.Replace(eventType, ".v", "V", 1) }

// storedName keeps the events' structs apart from the API's, many of which have the same names.
func storedName(t reflect.Type, hint string) string {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if e, ok := reflect.TypeAssert[domain.Event](reflect.New(t)); ok {
		return eventName(e.EventType()) + "Data"
	}
	return "Stored" + huma.DefaultSchemaNamer(t, hint)
}

func envelope(eventType, meaning string, data any) object {
	return object{"description": meaning, "allOf": []any{ref("EventAttributes"), object{
		"type": "object", "required": []string{"type", "data"},
		"properties": object{"type": object{"type": "string", "enum": []string{eventType}}, "data": data},
	}}}
}

func delivery() object {
	header := func(name, description string) any {
		return object{"name": name, "in": "header", "required": true, "description": description, "schema": object{"type": "string"}}
	}
	return object{
		"operationId": "receiveEvent", "summary": "Receive an event", "tags": []any{webhooksTag}, "security": []any{},
		"description": "onsale posts this to each URL that was added with the command onsale webhooks add. Verify it with a Standard Webhooks library. " +
			"Events come at least once, and in no fixed order.",
		"parameters": []any{
			header("webhook-id", "The event's id, the same on every retry."),
			header("webhook-timestamp", "When this attempt was signed, in seconds since 1970."),
			header("webhook-signature", "v1, a comma, and an HMAC-SHA256 in base64."),
		},
		"requestBody": object{"required": true, "content": object{cloudevent.ContentType: object{"schema": ref("WebhookEvent")}}},
		"responses": object{
			"2XX":     object{"description": "Delivered, if it comes within 10 s"},
			"4XX":     object{"description": "A failure, which is retried for three days"},
			"default": object{"description": "A failure too. No redirect is followed"},
		},
	}
}
