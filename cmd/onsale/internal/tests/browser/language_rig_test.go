package browser_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"onsale/adapters/language"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/domain/testkit/expect"
)

// abroad is a fan who reads the site in a language other than English.
type abroad struct {
	hall
	language.Language
	t *testing.T
	// known is all the text from which the words on a screen may come.
	known string
}

// sellersWords are the names that the tests give shows, places and prices. They are in no catalogue.
const sellersWords = "onsale Gala Opera Gold Silver Bronze Mini Club"

// paintedScript keeps the text that a page draws on its map. axe draws text too, on a canvas that is not in the page.
const paintedScript = `{
	window.painted = new Set();
	const {fillText} = CanvasRenderingContext2D.prototype;
	CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
		if (this.canvas.isConnected) painted.add(text.replace(/(?<=(^| )\p{L}) (?=\p{L}( |$))/gu, "")); // "S T A G E" is one word
		fillText.call(this, text, ...rest);
	};
}`

// strangeWordsScript lists the words that a page shows, hides or says, and that are neither known nor Intl's for its language.
const strangeWordsScript = `((known) => {
	const {lang} = document.documentElement;
	const wordsOf = (text) => text.toLowerCase().replace(/\S*[\d@]\S*/g, " ").match(/\p{L}{2,}/gu) ?? [];
	for (let n = 0; n < 84; n++) known += " " + new Date(2030, n % 12, 1 + n % 7).toLocaleString(lang, {weekday: "short", month: "short"});
	for (let n = 0; n < 14; n++) known += " " + ["minute", "hour", "day"].map((unit) => n.toLocaleString(lang, {style: "unit", unit, unitDisplay: "long"}));
	const texts = [document.title, ...painted];
	for (const element of document.querySelectorAll("body *:not(noscript, code, style, [hreflang], #languages summary)")) {
		texts.push(...["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? ""));
		texts.push(...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data));
	}
	const vocabulary = new Set(wordsOf(known));
	return texts.flatMap((text) => wordsOf(text).filter((word) => !vocabulary.has(word)).map((word) => word + " in: " + text));
})`

func goAbroad(t *testing.T, h hall, tag string) abroad {
	t.Helper()
	l, _ := language.Named(tag)
	h.OnEveryPage(paintedScript)
	known := []string{sellersWords}
	files, _ := filepath.Glob("../../../../../adapters/language/messages/" + tag + "/*.json")
	// Problems name the API's fields, which are English.
	for _, file := range slices.DeleteFunc(files, func(file string) bool { return strings.HasPrefix(filepath.Base(file), "problem") }) {
		content, err := os.ReadFile(file)
		expect.OK(t, err)
		var messages any
		expect.OK(t, json.Unmarshal(content, &messages))
		known = append(known, textsIn(messages)...)
	}
	return abroad{h, l, t, parameter.ReplaceAllString(strings.Join(known, " "), " ")}
}

var parameter = regexp.MustCompile(`\{\{\.\w+\}\}`)

// textsIn returns the strings in a file of messages, without their ids.
func textsIn(value any) (texts []string) {
	if text, ok := value.(string); ok {
		return []string{text}
	}
	for _, each := range value.(map[string]any) {
		texts = append(texts, textsIn(each)...)
	}
	return texts
}

// prefer makes a language the browser's own.
func prefer(tab *browser.Tab, tag string) {
	agent := browser.Eval[string](tab, `navigator.userAgent`)
	browser.Call(tab, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: agent, AcceptLanguage: tag})
	tab.OnEveryPage(`navigator.languages.unshift("` + tag + `")`)
}

// say returns a message as the probe reads it, with ordinary spaces.
func (a abroad) say(id string, params ...any) string {
	return strings.Join(strings.Fields(a.T(id, params...)), " ")
}

func (a abroad) press(id string, params ...any) {
	a.t.Helper()
	a.Press(a.say(id, params...))
}

func (a abroad) see(id string, params ...any) {
	a.t.Helper()
	a.See(a.say(id, params...))
}

// check is Check, and also fails the test if the screen has a word of another language.
func (a abroad) check(screen string) {
	a.t.Helper()
	a.Check(screen)
	expect.Equal(a.t, screen+": the page's language", browser.Eval[string](a.Tab, `document.documentElement.lang`), a.Tag())
	known, err := json.Marshal(a.known)
	expect.OK(a.t, err)
	for _, word := range browser.Eval[[]string](a.Tab, strangeWordsScript+"("+string(known)+")") {
		a.t.Errorf("%s has the word %s", screen, word)
	}
}

// switchTo chooses a language in the masthead's menu.
func (a abroad) switchTo(tag string) abroad {
	a.t.Helper()
	a.press("shell.language")
	a.Language, _ = language.Named(tag)
	a.Press(a.Name())
	a.Wait(`document.documentElement.lang === %s`, tag)
	return a
}
