package languagetest_test

import (
	"testing"

	"onsale/adapters/language"
	"onsale/adapters/language/languagetest"
	"onsale/domain/testkit/expect"
)

type failures struct {
	testing.TB
	failed bool
}

func (f *failures) Errorf(string, ...any) { f.failed = true }

func TestEnglishWordsAndMoneyAreFoundAndWhatTheOperatorWroteIsNot(t *testing.T) {
	german, _ := language.Named("de")
	for page, english := range map[string]bool{
		`<p style="the code">Ihre Tickets: The Show, https://example.com/your/seats</p>`: false,
		`<p>Ihre Tickets, row 1</p>`:  true,
		`<img alt="The QR code">`:     true,
		`Sonntag, 1 January 2027`:     true,
		`Gesamtbetrag €95.00`:         true,
		`mail.unknown für <b>Sie</b>`: true,
	} {
		f := &failures{TB: t}
		languagetest.NoEnglish(f, german, languagetest.TextOf(page), "The Show")
		expect.Equal(t, "English in "+page, f.failed, english)
	}
}
