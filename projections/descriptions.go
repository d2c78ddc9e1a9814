package projections

import (
	"cmp"
	"context"
	"log/slog"
	"time"

	"github.com/maypok86/otter/v2"
	"golang.org/x/sync/semaphore"

	"onsale/domain"
	"onsale/domain/shop"
	"onsale/domain/show"
	"onsale/readmodels"
)

const (
	descriptionsBudget = 16 << 20
	descriptionTimeout = time.Second
)

// descriptions keeps shows' long texts by their digests, since the directory has only a summary of each.
// It is filled as the directory reads shows and follows the log, so only a text that was evicted takes a query.
type descriptions struct {
	texts   *otter.Cache[string, string]
	reading *semaphore.Weighted
}

func newDescriptions() *descriptions {
	return &descriptions{reading: semaphore.NewWeighted(1), texts: otter.Must(&otter.Options[string, string]{
		MaximumWeight: descriptionsBudget,
		Weigher:       func(digest, text string) uint32 { return uint32(len(digest) + len(text)) },
	})}
}

// takeFrom moves the description out of a listing that is to stay in memory.
func (d *descriptions) takeFrom(l *show.Listing) {
	if digest := l.Poster.DescriptionDigest; digest != "" && l.Description != "" {
		d.texts.Set(digest, l.Description)
	}
	l.Description = ""
}

// Description returns a listed show's whole description. If that cannot be had in a moment, it returns the summary.
func (l *Live) Description(ctx context.Context, listed readmodels.Listed) string {
	d, digest := l.shows.descriptions, listed.Poster.DescriptionDigest
	if digest == "" || listed.Description != "" {
		return cmp.Or(listed.Description, listed.Poster.Summary)
	}
	text, err := d.texts.Get(ctx, digest, otter.LoaderFunc[string, string](func(ctx context.Context, _ string) (string, error) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), descriptionTimeout)
		defer cancel()
		if err := d.reading.Acquire(ctx, 1); err != nil {
			return "", err
		}
		defer d.reading.Release(1)
		text, err := l.views.Description(ctx, listed.ID)
		if err == nil && domain.Digest(text) != digest { // the view lags
			err = otter.ErrNotFound
		}
		return text, err
	}))
	if err != nil {
		slog.DebugContext(ctx, "a show is served with the summary of its description", "show", listed.ID, "error", err)
		return listed.Poster.Summary
	}
	return text
}

// ShowWithPicture returns a show that has this picture now, or "".
func (l *Live) ShowWithPicture(ctx context.Context, digest string) (showID string, err error) {
	if _, valid := shop.ParseDigest(digest); !valid {
		return "", nil
	}
	changed := l.shows.changedLately() // the view may be wrong about these
	inView, err := l.views.ShowsWithPicture(ctx, digest, len(changed)+1)
	if err != nil {
		return "", err
	}
	shows, err := l.shows.findAll(ctx, append(changed, inView...))
	for _, s := range shows {
		if s.Poster.Picture == digest {
			return s.ID, nil
		}
	}
	return "", err
}
