package language

import (
	"encoding/json"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

func messagesOf(l Language) map[string]any { return folders[l.index].messages() }

// parametersOf returns the names that a message needs, sorted. One with plural forms needs count.
func parametersOf(message any) []string {
	var names []string
	texts, plural := textsOf(message)
	if plural {
		names = append(names, "count")
	}
	for _, match := range placeholder.FindAllStringSubmatch(strings.Join(texts, " "), -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestEveryLanguageHasTheEnglishMessagesWithTheSameParameters(t *testing.T) {
	english := messagesOf(English)
	for _, l := range All()[1:] {
		for _, id := range slices.Sorted(maps.Keys(english)) {
			message, ok := messagesOf(l)[id]
			if !ok {
				t.Errorf("%s lacks %s", l.Tag(), id)
			} else if got, want := parametersOf(message), parametersOf(english[id]); !slices.Equal(got, want) {
				t.Errorf("%s has the parameters %v in %s, and %v in English", id, got, l.Tag(), want)
			}
		}
		for id := range messagesOf(l) {
			if english[id] == nil {
				t.Errorf("%s has %s, which English lacks", l.Tag(), id)
			}
		}
	}
}

func TestAMessageWithPluralsHasEveryFormOfItsLanguage(t *testing.T) {
	// Between them these counts meet every form that CLDR has for whole numbers.
	counts := []int{0, 1, 2, 3, 5, 6, 7, 11, 21, 100, 1_000_000}
	for _, l := range All() {
		for id, message := range messagesOf(l) {
			if _, plural := textsOf(message); !plural {
				continue
			}
			for _, count := range counts {
				if _, err := folders[l.index].localizer().Localize(&i18n.LocalizeConfig{MessageID: id, PluralCount: count}); err != nil {
					t.Errorf("%s, for %d: %v", l.Tag(), count, err)
					break
				}
			}
		}
	}
}

// The pages' scripts fill in messages too, and know no more of Go's templates than {{.name}}.
func TestAMessageIsTextWithPlainParametersInTheFileOfItsTopic(t *testing.T) {
	paths, _ := fs.Glob(files, "messages/*/*")
	for _, file := range paths {
		var messages map[string]any
		content, _ := files.ReadFile(file)
		if err := json.Unmarshal(content, &messages); err != nil || path.Ext(file) != ".json" {
			t.Errorf("%s is not a JSON file of messages: %v", file, err)
		}
		topic := strings.TrimSuffix(path.Base(file), ".json")
		for id, message := range messages {
			if !strings.HasPrefix(id, topic+".") {
				t.Errorf("%s has %s, which does not begin with %s.", file, id, topic)
			}
			if strings.Count(string(content), `"`+id+`":`) > 1 {
				t.Errorf("%s has %s twice", file, id)
			}
			texts, _ := textsOf(message)
			for _, text := range texts {
				if rest := placeholder.ReplaceAllString(text, ""); text == "" || strings.Contains(rest, "{{") || strings.Contains(rest, "}}") {
					t.Errorf("%s: %s is empty, or has syntax other than {{.name}}: %q", file, id, text)
				}
			}
		}
	}
}
