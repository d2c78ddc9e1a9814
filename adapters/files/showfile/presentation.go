package showfile

import (
	"context"
	"fmt"
	"strings"
	"time"

	"onsale/adapters/files/picture"
	"onsale/domain/shop"
	"onsale/domain/show"
)

// none is what a file says to take a picture or the doors away, since a key that is left out changes nothing.
const none = "none"

func (b *builder) setPicture(v value) error {
	path, err := v.text()
	switch {
	case err != nil:
		return err
	case strings.Contains(path, "://"):
		return v.refuse("is a link; save the picture beside the show file, and give its path")
	case path == "" || strings.EqualFold(path, none):
		b.PicturePath, b.Changes.Picture = "", new("")
	default:
		b.PicturePath, b.Changes.Picture = path, nil
	}
	return nil
}

func (b *builder) doors(v value) (time.Time, error) {
	if text, err := v.text(); err != nil || strings.EqualFold(text, none) {
		return time.Time{}, err
	}
	return b.instant(v)
}

// ReadPictures opens each picture that the shows name, once, and puts its digest into their Changes.
// The pictures must be stored before the shows are.
func ReadPictures(ctx context.Context, shows []Show) (pictures []shop.Picture, err error) {
	digests := map[string]*string{}
	for i, s := range shows {
		if s.PicturePath == "" {
			continue
		}
		if digests[s.PicturePath] == nil {
			p, err := picture.ReadFile(ctx, shop.ShowPicture, s.PicturePath)
			if err != nil {
				return nil, fmt.Errorf("show %s: picture: %w", s.ID, err)
			}
			pictures, digests[s.PicturePath] = append(pictures, p), new(p.Digest().String())
		}
		shows[i].Changes.Picture = digests[s.PicturePath]
	}
	return pictures, nil
}

// describePresentation gives digests too, so that a change shows however far into the text it is.
func describePresentation(l *show.Listing, local func(time.Time) string, line func(label, format string, args ...any)) {
	if !l.Poster.DoorsAt.IsZero() {
		line("Doors", "%s", local(l.Poster.DoorsAt))
	}
	if l.Poster.DescriptionDigest != "" {
		line("Description", "%s (%d characters in all, digest %.8s)", l.Poster.Summary, len([]rune(l.Description)), l.Poster.DescriptionDigest)
	} else if l.Description != "" {
		line("Description", "%s", l.Description)
	}
	if l.Poster.Picture != "" {
		line("Picture", "%s", shop.PicturePath(l.Poster.Picture))
	}
}
