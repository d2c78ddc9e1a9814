package language

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	bcp47 "golang.org/x/text/language"
	"golang.org/x/text/message"

	"onsale/domain/money"
)

//go:embed messages
var files embed.FS

// folders has one entry for each language, English first.
var folders = readFolders()

// folder is one language. Its files are read when a message is first needed, which most commands never do.
type folder struct {
	name    string
	tag     bcp47.Tag
	numbers *message.Printer
	money   func() money.Formatter
	// messages are as the files have them. Only those with plural forms need the localizer.
	messages  func() map[string]any
	localizer func() *i18n.Localizer
}

func readFolders() []*folder {
	entries, _ := files.ReadDir("messages") // it is embedded, so it is there
	var all []*folder
	for _, entry := range entries {
		f := &folder{name: entry.Name(), tag: bcp47.MustParse(entry.Name())}
		f.numbers, f.messages, f.localizer = message.NewPrinter(f.tag), sync.OnceValue(f.readMessages), sync.OnceValue(f.newLocalizer)
		f.money = sync.OnceValue(func() money.Formatter { return money.NewFormatter(f.name) })
		if f.tag == bcp47.English {
			all = slices.Insert(all, 0, f)
		} else {
			all = append(all, f)
		}
	}
	return all
}

func (f *folder) readMessages() (messages map[string]any) {
	f.eachFile(func(text []byte) error { return json.Unmarshal(text, &messages) })
	return messages
}

func (f *folder) newLocalizer() *i18n.Localizer {
	bundle := i18n.NewBundle(f.tag)
	f.eachFile(func(text []byte) error {
		_, err := bundle.ParseMessageBytes(f.tag, text, json.Unmarshal)
		return err
	})
	return i18n.NewLocalizer(bundle)
}

// eachFile panics on a file that is broken. The files are embedded, and the tests read them all.
func (f *folder) eachFile(read func(text []byte) error) {
	paths, _ := fs.Glob(files, "messages/"+f.name+"/*.json")
	for _, path := range paths {
		text, err := files.ReadFile(path)
		if err == nil {
			err = read(text)
		}
		if err != nil {
			panic(fmt.Errorf("%s: %w", path, err))
		}
	}
}

// text returns a message with its parameters unfilled. The library only chooses the plural form: its
// templates take many times as long as plain parameters need, and one mail has some seventy messages.
func (f *folder) text(id string, count any) (text string, ok bool) {
	if text, ok = f.messages()[id].(string); !ok {
		// It gives an error for a form that the message lacks, and then the form "other" all the same.
		text, _ = f.localizer().Localize(&i18n.LocalizeConfig{MessageID: id, PluralCount: count, TemplateParser: template.IdentityParser{}})
	}
	return text, text != ""
}

// textsOf returns a message's one text, or that of each plural form.
func textsOf(message any) (texts []string, plural bool) {
	forms, plural := message.(map[string]any)
	if !plural {
		forms = map[string]any{"other": message}
	}
	for _, form := range forms {
		text, _ := form.(string)
		texts = append(texts, text)
	}
	return texts, plural
}
