package language

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/testkit/expect"
)

// forStaff has the places whose refusals no fan can meet, and which stay in English: a folder, a file, or
// after a # one function or variable of a file. A refusal anywhere else must be in the catalogue.
var forStaff = strings.Fields(`
	cmd/ projections/audit/ readmodels/ adapters/files/ adapters/messaging/ adapters/web/staffapi/ adapters/mail/broadcast/ adapters/mail/notices/
	adapters/postgres/erase.go adapters/postgres/keyring.go adapters/postgres/presale_codes.go adapters/postgres/staff.go
	adapters/web/concurrency.go adapters/web/guard.go#Guard.identifyStaff adapters/web/recorded.go

	commands/beacon.go#Sales.CheckBeacon
	commands/ban_list.go commands/clearing.go commands/door_scan.go commands/doors.go commands/invitations.go commands/members.go#CheckSubject
	commands/presale_codes.go#CodeOrder.Check commands/presale_codes.go#digestAll commands/presale_codes.go#PresaleCodes.Revoke
	commands/shop_pictures.go#Shop.CheckPicture commands/shop_pictures.go#Shop.RemovePicture commands/shows.go commands/support.go

	domain/door/undo.go domain/shop/ domain/seating/edit.go domain/seating/plan.go domain/seating/standing.go#Plan.WithStanding
	domain/seating/selection.go#Plan.Select domain/seating/selection.go#Plan.SelectSome

	domain/show/allocate.go domain/show/allocate_release.go domain/show/allocate_remove.go domain/show/attach.go domain/show/cancel.go
	domain/show/clearing.go domain/show/clearing_search.go domain/show/correct.go domain/show/create.go domain/show/phases_change.go
	domain/show/plan_change.go domain/show/presentation.go domain/show/refund_reconcile.go domain/show/relocate.go domain/show/reseat.go
	domain/show/reseat_price.go domain/show/settings_check.go domain/show/tariff.go
	domain/show/coupon.go#Coupon.Check domain/show/coupon.go#CreateCoupon.Decide domain/show/coupon.go#EndCoupon.Decide
	domain/show/refund.go#RefundSeats.Decide domain/show/refund.go#RefundGoodwill.Decide domain/show/offer_staff.go#OfferSeats.checkBasket
	domain/show/phases.go#FindPresale.Decide
`)

// said is a place in the source where a domain.Message is made.
type said struct {
	place  string // FILE#NAME
	format string // empty if it is not a literal
}

// formatArgument says which argument is the format, for each function of the domain that takes one.
var formatArgument = map[string]int{"Say": 0, "Refuse": 1, "RefuseFor": 1}

func everythingSaid(t *testing.T) (all []said) {
	t.Helper()
	for file, source := range sources(t) {
		if path.Ext(file) != ".go" || !strings.Contains(source, "Refuse") && !strings.Contains(source, "Say(") {
			continue
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), "../../"+file, nil, parser.SkipObjectResolution)
		expect.OK(t, err)
		for _, declaration := range parsed.Decls {
			name := nameOf(declaration)
			if _, makesMessages := formatArgument[name]; makesMessages && parsed.Name.Name == "domain" {
				continue
			}
			for node := range ast.Preorder(declaration) {
				if format, ok := formatOf(node, parsed.Name.Name); ok {
					all = append(all, said{file + "#" + name, format})
				}
			}
		}
	}
	return all
}

func nameOf(declaration ast.Decl) string {
	f, ok := declaration.(*ast.FuncDecl)
	if !ok {
		return "var"
	}
	if f.Recv != nil {
		for node := range ast.Preorder(f.Recv.List[0].Type) {
			if receiver, ok := node.(*ast.Ident); ok {
				return receiver.Name + "." + f.Name.Name
			}
		}
	}
	return f.Name.Name
}

func formatOf(node ast.Node, inPackage string) (format string, ok bool) {
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return "", false
	}
	function, _ := call.Fun.(*ast.Ident)
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		if from, ok := selector.X.(*ast.Ident); ok {
			function, inPackage = selector.Sel, from.Name
		}
	}
	if function == nil || inPackage != "domain" {
		return "", false
	}
	n, ok := formatArgument[function.Name]
	if !ok {
		return "", false
	}
	if literal, ok := call.Args[n].(*ast.BasicLit); ok {
		format, _ = strconv.Unquote(literal.Value)
	}
	return format, true
}

func TestEveryRefusalThatAFanCanMeetIsInTheCatalogueAndNoOtherIs(t *testing.T) {
	unused, needless := map[string]bool{}, slices.Clone(forStaff)
	for id := range messagesOf(English) {
		unused[id] = strings.HasPrefix(id, "problem.") && id != "problem.seats"
	}
	for _, s := range everythingSaid(t) {
		covers := func(place string) bool {
			return place == s.place || strings.HasPrefix(s.place, place+"#") || strings.HasSuffix(place, "/") && strings.HasPrefix(s.place, place)
		}
		w, found := wordingOf(s.format)
		switch {
		case slices.ContainsFunc(forStaff, covers):
			needless = slices.DeleteFunc(needless, covers)
		case s.format == "":
			t.Errorf("%s has a format that is not a literal", s.place)
		case !found:
			t.Errorf("%s says %q; add it to problem.json, or its place to forStaff", s.place, s.format)
		default:
			delete(unused, w.id)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(unused)) {
		if unused[id] {
			t.Errorf("no refusal for fans says what %s does", id)
		}
	}
	expect.Equal(t, "places in forStaff that refuse nothing", strings.Join(needless, " "), "")
}

func TestEveryTranslatedRefusalHasAllItsParametersAndIsNotTheEnglish(t *testing.T) {
	for _, s := range everythingSaid(t) {
		w, found := wordingOf(s.format)
		if !found {
			continue
		}
		m := domain.Message{Format: s.format}
		var marks []string
		for n, verb := range w.verbs {
			marks = append(marks, strconv.Itoa(701+n))
			if verb == "%d" {
				m.Params = append(m.Params, 701+n)
			} else {
				m.Params = append(m.Params, marks[n])
			}
		}
		for _, l := range All()[1:] {
			text, in := l.Say(m)
			lacks := func(mark string) bool { return !strings.Contains(text, mark) }
			if in != l || strings.EqualFold(text, m.String()) || slices.ContainsFunc(marks, lacks) || regexp.MustCompile(`%!|<no value>`).MatchString(text) {
				t.Errorf("%q in %s is %q", m, l.Tag(), text)
			}
		}
	}
}

func TestARefusalsTimesNumbersAndSeatsAreWrittenByLocale(t *testing.T) {
	german, _ := Named("de")
	seat := seating.Seat{Section: "Parkett", Row: "A", Number: "7"}
	for want, m := range map[string]domain.Message{
		"Der Verkauf beginnt am 15. März 2027, 08:05 Uhr UTC.":         domain.Say("sales open at %s", time.Date(2027, 3, 15, 8, 5, 0, 0, time.UTC)),
		"Die Warteschlange ist mit 5.000.000 Personen voll.":           domain.Say("the line has %d places, which is the limit", 5_000_000),
		"Eine Bestellung umfasst höchstens 1 Platz.":                   domain.Say("an order holds at most %s", domain.SeatCount(1)),
		"Eine Bestellung umfasst höchstens 4 Plätze.":                  domain.Say("an order holds at most %s", domain.SeatCount(4)),
		"Diese Bestellung ist bezahlt und hat daher keinen Beleg.":     domain.Say("this order is %s, so it has no receipt", domain.Say("paid")),
		"Parkett, Reihe A, Platz 7 gehört nicht zu dieser Bestellung.": domain.Say("%s is not part of this order", seating.Phrase(seat.NameWith)),
		`Im Saalplan gibt es keine Kategorie "{{.x}}", nur "A", "B".`:  domain.Say("the plan has no category %.6q, only %q", "{{.x}}cut", []string{"A", "B"}),
		"Diese Veranstaltung wurde abgesagt.":                          domain.Say("this show has been cancelled"), // the pages' own message
	} {
		got, in := german.Say(m)
		expect.Equal(t, m.Format, got, want)
		expect.Equal(t, "its language", in.Tag(), "de")
	}
	got, in := german.Say(domain.Say("the plan has no seats"))
	expect.Equal(t, "a refusal for staff", got+" "+in.Tag(), "the plan has no seats en")
}
