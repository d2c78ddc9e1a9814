package language_test

import (
	"strings"
	"testing"
	"time"

	"onsale/adapters/language"
	"onsale/domain/seating"
	"onsale/domain/testkit/expect"
)

// plainSpaces lets a test's text be typed.
var plainSpaces = strings.NewReplacer("\u00a0", " ", "\u202f", " ")

func TestMoneyTimesRatesAndSeatsAreWrittenByLocale(t *testing.T) {
	when := time.Date(2027, 8, 1, 9, 5, 0, 0, time.FixedZone("CEST", 2*60*60))
	seat := &seating.Seat{Section: "C", Row: "3", Number: "12"}
	for tag, want := range map[string]string{
		"en": "€12,345.50 | ¥5,000 | 8.875% | Sunday 1 August 2027, 09:05 CEST | C, row 3, seat 12 | a: b",
		"de": "12.345,50 € | 5.000 ¥ | 8,875 % | Sonntag, 1. August 2027, 09:05 Uhr CEST | C, Reihe 3, Platz 12 | a: b",
		"es": "12.345,50 € | 5000 ¥ | 8,875 % | domingo, 1 de agosto de 2027, 09:05 CEST | C, fila 3, asiento 12 | a: b",
		"fr": "12 345,50 € | 5 000 ¥ | 8,875 % | dimanche 1 août 2027 à 09:05 CEST | C, rang 3, place 12 | a : b",
	} {
		l, _ := language.Named(tag)
		got := []string{l.Money(1234550, "EUR"), l.Money(5000, "JPY"), l.Percent(8.875), l.DayAndTime(when), l.Seat(seat), l.Labelled("a", "b")}
		expect.Equal(t, tag, plainSpaces.Replace(strings.Join(got, " | ")), want)
	}
}

func TestEveryLanguageNamesTwelveMonthsAndSevenDays(t *testing.T) {
	for _, l := range language.All() {
		expect.Equal(t, l.Tag()+"'s months", len(strings.Split(l.T("locale.months"), " ")), 12)
		expect.Equal(t, l.Tag()+"'s days", len(strings.Split(l.T("locale.weekdays"), " ")), 7)
	}
}

func TestANameThatEndsASentenceGetsNoSecondFullStop(t *testing.T) {
	de, _ := language.Named("de")
	for name, want := range map[string]string{"MwSt.": "Preise inkl. MwSt.", "Steuer": "Preise inkl. Steuer.", "Spaß!": "Preise inkl. Spaß!"} {
		expect.Equal(t, name, de.T("prices.include", "extras", name), want)
	}
	expect.Equal(t, "inside a sentence", de.Labelled("MwSt.", "usw..."), "MwSt.: usw...")
}
