package stripe

import (
	"context"
	"slices"
	"strings"

	"onsale/adapters/language"
	"onsale/domain/show"
)

// locales are those that Checkout has. It refuses any other, and with none it follows the browser.
var locales = strings.Fields(`bg cs da de el en en-GB es es-419 et fi fil fr fr-CA hr hu id it ja ko lt lv ms mt nb nl pl pt pt-BR ro ru sk sl sv th tr vi zh zh-HK zh-TW`)

// languageOf returns the language of an attempt's lines, and Checkout's locale or nil. It is the fan's stored
// language and not the request's, so that the sweeper's retry sends the same parameters. If the fan has switched
// in between, Stripe says that the key is taken, and the Session is looked for.
func (p *Processor) languageOf(ctx context.Context, a show.Attempt) (l language.Language, locale *string) {
	if p.fans == nil {
		return l, nil
	}
	contact, _, _ := p.fans.Contact(ctx, a.FanID) // a payment does not fail for want of a language
	l, stated := language.Named(contact.Language)
	if stated && slices.Contains(locales, l.Tag()) {
		locale = new(l.Tag())
	}
	return l, locale
}
