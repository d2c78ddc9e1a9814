package show

import (
	"cmp"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"onsale/domain"
	"onsale/domain/shop"
)

// Limits of a presentation.
const (
	MaxDescriptionLength = 4000 // characters
	MaxSummaryLength     = 160
	// MaxDoorsLead is well under a day, so that doors cannot be left on a postponed show's old date.
	MaxDoorsLead = 18 * time.Hour
)

// Presentation is what fans are told of a show besides its name, place and start. No sale depends
// on it. It is stored in PresentationSet.
type Presentation struct {
	Description string    `json:"description,omitempty"` // plain text, with an empty line between paragraphs
	Picture     string    `json:"picture,omitempty"`     // a digest; the picture is kept outside the log
	DoorsAt     time.Time `json:"doors_at,omitzero"`
}

// Poster is a Presentation without its long text. It is small enough to keep for every show.
type Poster struct {
	Summary           string    `json:",omitempty"` // the description's beginning, on one line
	DescriptionDigest string    `json:",omitempty"` // empty if Summary is the whole description
	Picture           string    `json:",omitempty"`
	DoorsAt           time.Time `json:",omitzero"`
}

// Poster leaves the description out.
func (p Presentation) Poster() Poster {
	poster := Poster{Summary: summaryOf(p.Description), Picture: p.Picture, DoorsAt: p.DoorsAt}
	if poster.Summary != p.Description {
		poster.DescriptionDigest = domain.Digest(p.Description)
	}
	return poster
}

// summaryOf is the first paragraph. A long one is cut, between words if it has any.
func summaryOf(description string) string {
	paragraph, _, _ := strings.Cut(description, "\n\n")
	line := strings.Join(strings.Fields(paragraph), " ")
	if utf8.RuneCountInString(line) <= MaxSummaryLength {
		return strings.Clone(line) // or it might keep the whole description in memory
	}
	line = string([]rune(line)[:MaxSummaryLength-1])
	if space := strings.LastIndexByte(line, ' '); space > len(line)/2 {
		line = line[:space]
	}
	return strings.TrimRight(line, " ,.;:") + "…"
}

// With returns p changed by c. Doors that c does not give move as far as the show's start does.
func (p Presentation) With(c Changes, startMovesBy time.Duration) Presentation {
	if c.Description != nil {
		p.Description = tidyParagraphs(*c.Description)
	}
	set(&p.Picture, c.Picture)
	if !p.DoorsAt.IsZero() {
		p.DoorsAt = p.DoorsAt.Add(startMovesBy)
	}
	setTime(&p.DoorsAt, c.DoorsAt)
	return p
}

var (
	lineEnd    = regexp.MustCompile(`[\t\p{Zs}]*(\r\n|\r|\n)`)
	emptyLines = regexp.MustCompile(`\n{3,}`)
)

// tidyParagraphs gives text the same form from any editor.
func tidyParagraphs(text string) string {
	return strings.TrimSpace(emptyLines.ReplaceAllString(lineEnd.ReplaceAllString(text, "\n"), "\n\n"))
}

func (p Presentation) check(start time.Time) error {
	switch {
	case p.DoorsAt.IsZero():
	case p.DoorsAt.After(start):
		return domain.Refuse(domain.Invalid, "doors_at is after the show's start; give an earlier time")
	case start.Sub(p.DoorsAt) > MaxDoorsLead:
		return domain.Refuse(domain.Invalid, "doors_at is more than %d hours before the show's start; check its date", int(MaxDoorsLead.Hours()))
	}
	return cmp.Or(domain.CheckText("description", p.Description, MaxDescriptionLength), shop.CheckDigest("picture", p.Picture))
}

// Presentation is whole only in a listing that has its plan.
func (l *Listing) Presentation() Presentation {
	return Presentation{Description: l.Description, Picture: l.Poster.Picture, DoorsAt: l.Poster.DoorsAt}
}

// Present gives the listing a presentation.
func (l *Listing) Present(p Presentation) { l.Description, l.Poster = p.Description, p.Poster() }

// PreviewPresentation returns the presentation that changes would give the show, or refuses them.
func (l *Listing) PreviewPresentation(changes Changes) (Presentation, error) {
	start := l.Settings.With(changes).StartsAt
	p := l.Presentation().With(changes, start.Sub(l.Settings.StartsAt))
	return p, p.check(start)
}

// setPresentation returns no event if the show has this presentation.
func (l *Listing) setPresentation(p Presentation, key domain.IdempotencyKey) []domain.Event {
	if domain.Digest(p) == domain.Digest(l.Presentation()) {
		return nil
	}
	return events(&PresentationSet{Presentation: p, IdempotencyKey: key})
}
