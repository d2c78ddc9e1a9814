package staffapi

import (
	"reflect"
	"testing"
)

// Changes is converted field by field, so the compiler would not notice one that is left out.
func TestEveryChangeReachesTheDomainsFieldOfTheSameName(t *testing.T) {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Changes]()) {
		var changes Changes
		if value := reflect.ValueOf(&changes).Elem().FieldByName(field.Name); value.Kind() == reflect.Map {
			value.Set(reflect.MakeMap(field.Type))
		} else {
			value.Set(reflect.New(field.Type.Elem()))
		}
		if got := reflect.ValueOf(changes.domain()).FieldByName(field.Name); !got.IsValid() || got.IsNil() {
			t.Errorf("%s is lost", field.Name)
		}
	}
}
