package language

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
)

// The domain knows no catalogue, so a refusal has no id: it has an English format. Its message is the one of
// these topics whose English says the same, with a {{.name}} for each verb. Capitals, full stops and
// semicolons do not count, so a sentence that the pages have too is translated once.
var refusalTopics = []string{"problem.", "refusal."}

var (
	verb        = regexp.MustCompile(`%[-+# 0-9.]*[a-zA-Z]`)
	placeholder = regexp.MustCompile(`\{\{\.(\w+)\}\}`)
	unpunctuate = strings.NewReplacer(".", "", ";", "")
)

// keyOf is what a format and its message have in common. parameter matches a parameter in text.
func keyOf(text string, parameter *regexp.Regexp) string {
	return unpunctuate.Replace(strings.ToLower(parameter.ReplaceAllString(text, "%")))
}

// wording is the message for a format. The nth parameter has the nth name, and is written with the nth verb.
type wording struct {
	id           string
	names, verbs []string
}

// wordingsByKey has no verbs yet.
var wordingsByKey = sync.OnceValue(func() map[string]wording {
	all := map[string]wording{}
	for id, message := range folders[English.index].messages() {
		if !hasAnyPrefix(id, refusalTopics) {
			continue
		}
		text := generalForm(message)
		w := wording{id: id}
		for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
			w.names = append(w.names, match[1])
		}
		if key := keyOf(text, placeholder); all[key].id == "" || id < all[key].id { // the same one at every start
			all[key] = w
		}
	}
	return all
})

// generalForm returns a message's only text, or the plural form other.
func generalForm(message any) string {
	if forms, plural := message.(map[string]any); plural {
		message = forms["other"]
	}
	text, _ := message.(string)
	return text
}

// wordings keeps each format's wording. Formats are literals in the source, so there are only so many.
var wordings sync.Map

func wordingOf(format string) (wording, bool) {
	known, ok := wordings.Load(format)
	if !ok {
		w := wordingsByKey()[keyOf(format, verb)]
		w.verbs = verb.FindAllString(format, -1)
		known, _ = wordings.LoadOrStore(format, w)
	}
	w := known.(wording)
	return w, w.id != ""
}

// Say puts one of the domain's messages into words, and returns the language that they are in. That is English
// for a message that the catalogue lacks, which are those for staff.
func (l Language) Say(m domain.Message) (text string, in Language) {
	if l == English {
		return m.String(), English
	}
	w, ok := wordingOf(m.Format)
	if !ok || len(w.names) != len(m.Params) {
		return m.String(), English
	}
	params := make([]any, 0, 2*len(m.Params))
	for n, param := range m.Params {
		params = append(params, w.names[n], l.parameter(w.verbs[n], param))
	}
	return l.T(w.id, params...), l
}

// parameter returns text, or a whole number for T to write.
func (l Language) parameter(verb string, param any) any {
	switch param := param.(type) {
	case domain.Message:
		text, _ := l.Say(param)
		return text
	case domain.List:
		return strings.Join(param, ", ")
	case domain.SeatCount:
		return l.T("problem.seats", "count", int(param))
	case seating.Phrase:
		return param(nouns{l})
	case time.Time:
		return l.Time(param)
	case []string:
		items := make([]string, len(param))
		for n, item := range param {
			items[n] = fmt.Sprintf(verb, item)
		}
		return strings.Join(items, ", ")
	}
	if value := reflect.ValueOf(param); value.CanInt() && verb == "%d" {
		return value.Int()
	}
	return fmt.Sprintf(verb, param)
}
