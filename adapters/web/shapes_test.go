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

// Such a body would change the API whenever the domain or a stored event gained a field.
func TestNoBodyIsAStructOfTheDomainOrOfCommands(t *testing.T) {
	s, err := web.NewServer(web.Config{Guard: web.NewGuard(web.GuardConfig{})})
	expect.OK(t, err)
	fanapi.Register(s, fanapi.Config{})
	staffapi.Register(s, staffapi.Config{})
	if n := len(s.Schemas().Map()); n < 50 {
		t.Fatalf("only %d schemas were found", n)
	}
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
