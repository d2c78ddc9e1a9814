package commands

import (
	"context"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"github.com/maypok86/otter/v2"

	"onsale/commands/wait"

	"onsale/domain/shop"
)

const shopInterval = 500 * time.Millisecond

// ShopChanges is the seller, and what a node lacks of the list of pictures.
type ShopChanges struct {
	Seller   shop.Seller
	Revision Revision
	Whole    bool                 // Pictures replaces what the node has
	Pictures map[shop.Digest]bool // up to one more than ListedPictures
}

// ShopStore keeps the seller and the pictures.
type ShopStore interface {
	// Since returns the pictures that were added after a revision, or all if the list does not extend it.
	Since(ctx context.Context, have Revision) (ShopChanges, error)
	// ChangeSeller stores what change makes of the seller, with no other change between the two.
	ChangeSeller(ctx context.Context, change func(shop.Seller) (shop.Seller, error)) (shop.Seller, error)
	// AddPicture does nothing if the picture is stored already.
	AddPicture(ctx context.Context, p shop.Picture) error
	Picture(ctx context.Context, digest shop.Digest) (p shop.Picture, found bool, err error)
	RemovePicture(ctx context.Context, digest shop.Digest) (found bool, err error)
}

// Shop is a node's copy of the seller, and of which pictures exist while they are few. It stays in force while the store is away.
type Shop struct {
	store  ShopStore
	seller atomic.Pointer[shop.Seller]

	reading  sync.Mutex
	revision Revision

	mu       sync.RWMutex
	listed   map[shop.Digest]bool // nil if they are more than ListedPictures
	pictures *otter.Cache[shop.Digest, shop.Picture]
	loading  chan struct{} // has a value for each picture that is being read
}

// NewShop reads the seller and the list of pictures.
func NewShop(ctx context.Context, store ShopStore) (*Shop, error) {
	s := &Shop{store: store, listed: map[shop.Digest]bool{}, pictures: newPictureCache(), loading: make(chan struct{}, picturesReadAtOnce)}
	return s, s.refresh(ctx)
}

// Seller makes no query.
func (s *Shop) Seller() shop.Seller { return *s.seller.Load() }

// ChangeSeller returns the seller as changed. This node has the change at once, and the others at their next poll.
func (s *Shop) ChangeSeller(ctx context.Context, changes shop.Changes) (shop.Seller, error) {
	if err := s.CheckPicture(ctx, "logo", shop.Logo, changes.Logo); err != nil {
		return shop.Seller{}, err
	}
	seller, err := s.store.ChangeSeller(ctx, func(was shop.Seller) (shop.Seller, error) { return was.With(changes) })
	if err != nil {
		return shop.Seller{}, err
	}
	return seller, s.refresh(ctx)
}

// RemoveSeller makes the shop look like onsale again.
func (s *Shop) RemoveSeller(ctx context.Context) error {
	if _, err := s.store.ChangeSeller(ctx, func(shop.Seller) (shop.Seller, error) { return shop.Seller{}, nil }); err != nil {
		return err
	}
	return s.refresh(ctx)
}

// Run polls for changes until ctx ends.
func (s *Shop) Run(ctx context.Context) {
	for wait.For(ctx, shopInterval) == nil {
		_ = s.refresh(ctx) // the next poll covers a failure
	}
}

func (s *Shop) refresh(ctx context.Context) error {
	s.reading.Lock()
	defer s.reading.Unlock()
	ctx, cancel := context.WithTimeout(ctx, listTimeout)
	defer cancel()
	changes, err := s.store.Since(ctx, s.revision)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if changes.Whole {
		s.listed = changes.Pictures
	} else if s.listed != nil {
		maps.Copy(s.listed, changes.Pictures)
	}
	if len(s.listed) > ListedPictures {
		s.listed = nil
	}
	if changes.Revision.Removed != s.revision.Removed { // nothing says which picture has gone
		s.pictures.InvalidateAll()
	}
	s.revision = changes.Revision
	s.seller.Store(&changes.Seller)
	return nil
}
