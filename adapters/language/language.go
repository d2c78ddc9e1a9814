// Package language is the one catalogue of what fans read: on pages, in problems, in mail and on receipts.
//
// The messages are in messages/LANGUAGE/TOPIC.json, and the languages are the folders there. Write an id
// as a literal wherever it is used, so that the tests can find missing and unused messages.
package language

import (
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"unicode/utf8"
)

// Language is one of the catalogue's languages. The zero value is English.
type Language struct{ index int }

// English is the language of staff, and of a fan whose own is not in the catalogue.
var English Language

// All returns every language, English first.
func All() []Language {
	all := make([]Language, len(folders))
	for i := range all {
		all[i] = Language{i}
	}
	return all
}

// Tags lists the languages for a person to read: "en, de, es, fr".
func Tags() string {
	var tags []string
	for _, f := range folders {
		tags = append(tags, f.name)
	}
	return strings.Join(tags, ", ")
}

// Named returns the language of a tag such as de or de-AT. If there is none, it returns English and false.
func Named(tag string) (Language, bool) {
	for {
		if i := slices.IndexFunc(folders, func(f *folder) bool { return strings.EqualFold(f.name, tag) }); i >= 0 {
			return Language{i}, true
		}
		last := strings.LastIndexAny(tag, "-_")
		if last < 0 {
			return English, false
		}
		tag = tag[:last]
	}
}

// Tag is the language's BCP 47 tag, which is the name of its folder.
func (l Language) Tag() string { return folders[l.index].name }

// Name is what the language calls itself.
func (l Language) Name() string { return l.T("locale.name") }

// T returns a message as plain text. Its parameters are given as pairs of a name and a value:
//
//	l.T("mail.tickets.subject", "count", 2, "show", name)
//
// The parameter count chooses the plural form. An int or an int64 is written as the language writes numbers.
// A full stop is left out after a parameter that ends in one, as "MwSt." does, or in ! or ?.
// In a template, register this method as the function t.
func (l Language) T(id string, params ...any) string {
	f := folders[l.index]
	rest, ok := f.text(id, valueOf(params, "count"))
	if !ok {
		slog.Error("a message is not in the catalogue", "id", id)
		return id
	}
	if !strings.Contains(rest, "{{.") {
		return rest
	}
	filled := make([]byte, 0, 256)
	for rest != "" {
		before, after, found := strings.Cut(rest, "{{.")
		if filled = append(filled, before...); !found {
			break
		}
		var name string
		name, rest, _ = strings.Cut(after, "}}")
		value := f.write(valueOf(params, name))
		if last, _ := utf8.DecodeLastRuneInString(value); strings.ContainsRune(sentenceEnds, last) {
			rest = strings.TrimPrefix(rest, ".")
		}
		filled = append(filled, value...)
	}
	return string(filled)
}

const sentenceEnds = ".!?…"

// valueOf returns nil if there is none of this name.
func valueOf(params []any, name string) any {
	for i := 0; i+1 < len(params); i += 2 {
		if params[i] == name {
			return params[i+1]
		}
	}
	return nil
}

func (f *folder) write(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case int, int64:
		return f.numbers.Sprint(value)
	case nil:
		return "<no value>"
	}
	return fmt.Sprint(value)
}

// serverTopics are the beginnings of the topics that browsers have no use for.
var serverTopics = []string{"mail", "problem", "receipt", "bank", "locale"}

// ForBrowsers returns the messages of the pages' scripts by their ids, ready to be written as JSON. Each is a
// string, or a map from plural forms to strings. The caller may change the outer map.
func (l Language) ForBrowsers() map[string]any {
	messages := map[string]any{}
	for id, message := range folders[l.index].messages() {
		if !hasAnyPrefix(id, serverTopics) {
			messages[id] = message
		}
	}
	return messages
}

// Texts returns every message's text with its parameters unfilled, and one for each plural form, in no order.
func (l Language) Texts() (texts []string) {
	for _, message := range folders[l.index].messages() {
		forms, _ := textsOf(message)
		texts = append(texts, forms...)
	}
	return texts
}

func hasAnyPrefix(text string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}
