package web

import (
	"context"
	"net/http"
	"strings"

	"github.com/google/uuid"

	"onsale/adapters/language"
)

// Languages keeps each fan's last language, for their mail.
type Languages interface {
	// Note makes no query: it is stored a moment later, together with other fans'.
	Note(fanID uuid.UUID, tag string)
	// Save stores it before it returns, with a statement that other fans may share.
	Save(ctx context.Context, fanID uuid.UUID, tag string)
}

// NoteLanguage makes the language that a fan's request states their last. A route that a fan calls
// again and again while waiting must not do so, nor one that holds seats.
func (g *Guard) NoteLanguage(c Caller) {
	if id, tag, ok := g.languageOf(c); ok {
		g.languages.Note(id, tag)
	}
}

// SaveLanguage is NoteLanguage for a request that causes mail at once.
func (g *Guard) SaveLanguage(ctx context.Context, c Caller) {
	if id, tag, ok := g.languageOf(c); ok {
		g.languages.Save(ctx, id, tag)
	}
}

// NoteSwitch notes the language of a request that switches to it with ?lang=, if the request is a fan's.
func (g *Guard) NoteSwitch(r *http.Request) {
	if language.Switches(r) {
		if c, err := g.Identify(r, Fans); err == nil {
			g.NoteLanguage(c)
		}
	}
}

// languageByPath returns the language of a problem with a request that has reached no route.
func languageByPath(r *http.Request) language.Language {
	if strings.HasPrefix(r.URL.Path, "/admin/") {
		return language.English
	}
	return language.Of(r)
}

func (g *Guard) languageOf(c Caller) (fanID uuid.UUID, tag string, ok bool) {
	l, asked := language.Asked(c.Request)
	if !asked || g.languages == nil {
		return fanID, "", false
	}
	fanID, ok = g.accountOf(c.Fan)
	return fanID, l.Tag(), ok
}
