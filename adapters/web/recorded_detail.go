package web

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Limits of an action's detail.
const (
	maxDetailItems = 20      // of a list
	maxDetailBytes = 4 << 10 // of a field
)

// detailFields are the fields of a body that go on record. The rest do not, since no
// erasure looks here: addresses, reasons, messages, coupons' codes and plans among them.
var detailFields = strings.Fields(`
	name venue currency time_zone starts_at onsale_at sales_close_at prices hold_seconds payment_seconds extension_seconds
	offer_seconds max_per_order max_per_fan late_payment room stage suspended standing blocked
	opens_at capacity rate_per_second pass_seconds claim_seconds challenge beacon seconds
	seat_ids from to categories sections rows best_available wheelchair allocation
	replace_basket keep_in into upgrade allow_split keep_holds order_ids paid_by ban
	amount_off percent_off max_redemptions reaction
	ticket_types fee tax seat_types new_types keep_fee amount ends_at max_seats
	picture doors_at logo colour terms_url privacy_url help_url kind
	generate uses batch lock_out dry_run`)

// presaleInPath is an input that acts on one of a show's presales.
type presaleInPath interface{ Presale() string }

// detailOf says what a route's input asked for.
func detailOf(input any) map[string]json.RawMessage {
	detail := map[string]json.RawMessage{}
	if named, ok := input.(presaleInPath); ok {
		detail["presale"] = inBrief(reflect.ValueOf(named.Presale()))
	}
	body := reflect.ValueOf(input).Elem().FieldByName("Body")
	if body.Kind() != reflect.Struct {
		return detail
	}
	for _, field := range reflect.VisibleFields(body.Type()) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if !slices.Contains(detailFields, name) {
			continue
		}
		if value := body.FieldByIndex(field.Index); !value.IsZero() {
			detail[name] = inBrief(value)
		}
	}
	return detail
}

// inBrief cuts a long list short. It leaves out a value that is still long, that may
// hold an address typed in the wrong place, or that PostgreSQL cannot store.
func inBrief(value reflect.Value) json.RawMessage {
	brief := value.Interface()
	if value.Kind() == reflect.Slice && value.Len() > maxDetailItems {
		var items []any
		for i := range maxDetailItems {
			items = append(items, value.Index(i).Interface())
		}
		brief = append(items, fmt.Sprintf("and %d more", value.Len()-maxDetailItems))
	}
	text, err := json.Marshal(brief)
	if err != nil || len(text) > maxDetailBytes || bytes.Contains(text, []byte("@")) || bytes.Contains(text, []byte(`\u0000`)) {
		return json.RawMessage(`"(left out)"`)
	}
	return text
}
