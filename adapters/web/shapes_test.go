package web_test

import (
	"reflect"
	"strings"
	"testing"

	"onsale/adapters/web"
	"onsale/adapters/web/fanapi"
	"onsale/adapters/web/staffapi"
	"onsale/domain/testkit/expect"
)

func serverWithEveryRoute(t *testing.T) *web.Server {
	t.Helper()
	s, err := web.NewServer(web.Config{Guard: web.NewGuard(web.GuardConfig{})})
	expect.OK(t, err)
	fanapi.Register(s, fanapi.Config{})
	staffapi.Register(s, staffapi.Config{})
	if n := len(s.Schemas().Map()); n < 50 {
		t.Fatalf("only %d schemas were found", n)
	}
	return s
}

// huma marks a pointer as nullable only if it points to a string, a number or a boolean.
func TestNoFieldCanBeNullUnlessItsSchemaSaysSo(t *testing.T) {
	schemas := serverWithEveryRoute(t).Schemas()
	for name, schema := range schemas.Map() {
		for _, field := range reflect.VisibleFields(schemas.TypeFromRef("#/components/schemas/" + name)) {
			key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
			property := schema.Properties[key]
			if property != nil && field.Type.Kind() == reflect.Pointer && !strings.Contains(options, "omit") && (!property.Nullable || property.Type == "array") {
				t.Errorf("%s.%s is null when it is nil; give it omitempty", name, key)
			}
		}
	}
}

// Such a body would change the API whenever the domain or a stored event gained a field.
func TestNoBodyIsAStructOfTheDomainOrOfCommands(t *testing.T) {
	s := serverWithEveryRoute(t)
	for name := range s.Schemas().Map() {
		body := s.Schemas().TypeFromRef("#/components/schemas/" + name)
		parts := []reflect.Type{body}
		for _, field := range reflect.VisibleFields(body) {
			if field.Anonymous {
				parts = append(parts, field.Type)
			}
		}
		for _, part := range parts {
			if strings.HasPrefix(part.PkgPath(), "onsale/domain") || strings.HasPrefix(part.PkgPath(), "onsale/commands") {
				t.Errorf("the schema %s is made from %s; give the API a type of its own", name, part)
			}
		}
	}
}
