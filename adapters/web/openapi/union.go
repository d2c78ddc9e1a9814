package openapi

import (
	"fmt"
	"maps"
	"slices"
)

// unionByType is one of several schemas, told apart by their property "type". members has each one's name by its type.
func unionByType(description string, members map[string]string) object {
	var oneOf []any
	mapping := object{}
	for _, value := range slices.Sorted(maps.Keys(members)) {
		oneOf, mapping[value] = append(oneOf, ref(members[value])), schemaPrefix+members[value]
	}
	return object{"description": description, "oneOf": oneOf, "discriminator": object{"propertyName": "type", "mapping": mapping}}
}

// addSchemas refuses to replace a schema, since a route may refer to it.
func addSchemas(d, added object) error {
	schemas := schemasOf(d)
	for name, schema := range added {
		if schemas[name] != nil {
			return fmt.Errorf("two schemas are named %s; rename the route's type", name)
		}
		schemas[name] = schema
	}
	return nil
}
