package commands

import (
	"context"
	"time"

	"github.com/maypok86/otter/v2"

	"onsale/commands/wait"
	"onsale/domain"
	"onsale/domain/shop"
)

// ListedPictures bounds the list that every node copies. With more pictures, an unknown digest takes a query.
const ListedPictures = 2000

// PictureInUse refuses to remove a picture that fans see.
const PictureInUse domain.Code = "picture_in_use"

const (
	pictureCacheBytes  = 32 << 20
	picturesReadAtOnce = 2
	pictureTimeout     = 5 * time.Second
)

var errNoPicture = domain.Refuse(domain.NotFound, "there is no such picture")

func newPictureCache() *otter.Cache[shop.Digest, shop.Picture] {
	return otter.Must(&otter.Options[shop.Digest, shop.Picture]{
		MaximumWeight: pictureCacheBytes,
		Weigher:       func(_ shop.Digest, p shop.Picture) uint32 { return uint32(len(p.Large) + len(p.Small)) },
	})
}

// lacks reports whether this node lists every picture, and not this one.
func (s *Shop) lacks(digest shop.Digest) bool {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.listed != nil && !s.listed[digest]
}

// AddPicture stores a picture, unless it is there already.
func (s *Shop) AddPicture(ctx context.Context, p shop.Picture) error {
	if err := s.store.AddPicture(ctx, p); err != nil {
		return err
	}
	return s.refresh(ctx)
}

// CheckPicture refuses a field that names anything but a stored picture of this kind. It may be nil or empty.
func (s *Shop) CheckPicture(ctx context.Context, field string, want shop.PictureKind, text *string) error {
	if text == nil || *text == "" {
		return nil
	}
	digest, ok := shop.ParseDigest(*text)
	if !ok {
		return shop.CheckDigest(field, *text)
	}
	if err := s.refresh(ctx); err != nil {
		return err
	}
	p, _, err := s.store.Picture(ctx, digest)
	if err != nil {
		return err
	}
	if p.Kind != want {
		return domain.Refuse(domain.Invalid, "%s names no picture of the kind %s; send the file to POST /admin/pictures with that kind", field, want)
	}
	return nil
}

// Picture returns a picture from the node's cache. While the pictures are few, only one that exists can cause a query.
func (s *Shop) Picture(ctx context.Context, text string) (shop.Picture, error) {
	digest, ok := shop.ParseDigest(text)
	if ok && s.lacks(digest) {
		_ = wait.For(ctx, shopInterval*3/2) // another node may just have stored it
	}
	if !ok || s.lacks(digest) {
		return shop.Picture{}, errNoPicture
	}
	return s.pictures.Get(ctx, digest, otter.LoaderFunc[shop.Digest, shop.Picture](s.loadPicture))
}

// loadPicture answers every request that waits for the picture, so it does not end with the first of them.
func (s *Shop) loadPicture(ctx context.Context, digest shop.Digest) (shop.Picture, error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), pictureTimeout)
	defer cancel()
	select {
	case s.loading <- struct{}{}:
		defer func() { <-s.loading }()
	case <-ctx.Done():
		return shop.Picture{}, domain.Refuse(domain.Overloaded, "this server is busy with other pictures; try again in a moment")
	}
	p, found, err := s.store.Picture(ctx, digest)
	if err == nil && !found {
		err = errNoPicture
	}
	return p, err
}

// RemovePicture deletes a picture, unless it is the logo. The caller checks that no show has it.
func (s *Shop) RemovePicture(ctx context.Context, text string) error {
	digest, ok := shop.ParseDigest(text)
	if !ok {
		return errNoPicture
	}
	if err := s.refresh(ctx); err != nil {
		return err
	}
	if s.Seller().Logo == text {
		return domain.Refuse(PictureInUse, "this picture is the seller's logo; change that first")
	}
	found, err := s.store.RemovePicture(ctx, digest)
	if err != nil {
		return err
	}
	if !found {
		return errNoPicture
	}
	return s.refresh(ctx)
}
