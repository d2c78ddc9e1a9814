package commands

import (
	"cmp"
	"context"
	"strings"

	"onsale/domain"
	"onsale/domain/show"
)

// MaxCouponLength bounds a coupon's code, in characters.
const MaxCouponLength = 64

// CouponCodes keeps coupons' codes, which are secrets and so stay out of the log. It
// matches them under Unicode's case folding and normalisation.
type CouponCodes interface {
	// Reserve returns the id of the coupon with this code, and makes a new id for a new code.
	Reserve(ctx context.Context, showID, code string) (couponID string, err error)
	// Find returns the id of the coupon with this code, or "".
	Find(ctx context.Context, showID, code string) (couponID string, err error)
	// List returns a show's codes, by coupon id.
	List(ctx context.Context, showID string) (map[string]string, error)
}

// Coupon is a coupon with its code.
type Coupon struct {
	Code string
	show.CouponUse
}

// couponCode is a code as it is stored: neither case nor padding matters.
func couponCode(typed string) (string, error) {
	code := strings.ToUpper(strings.TrimSpace(typed))
	if code == "" {
		return "", domain.Refuse(domain.Invalid, "a coupon needs a code")
	}
	return code, domain.CheckText(domain.Say("a coupon's code"), code, MaxCouponLength)
}

// CreateCoupon adds a coupon to a show.
func (s *Sales) CreateCoupon(ctx context.Context, meta domain.Meta, showID, typed string, terms show.Coupon, limits show.CouponLimits, idempotencyKey string) (c Coupon, err error) {
	c.Code, err = couponCode(typed)
	if err != nil {
		return c, err
	}
	listing, err := s.Listing(ctx, showID)
	if err != nil {
		return c, err
	}
	if err := cmp.Or(terms.Check(), limits.Check(listing.Plan)); err != nil { // before the code is stored
		return c, err
	}
	terms.ID, err = s.Coupons.Reserve(ctx, showID, c.Code)
	if err != nil {
		return c, err
	}
	key := domain.NewIdempotencyKey("coupon", idempotencyKey, struct {
		show.Coupon
		show.CouponLimits
	}{terms, limits})
	c.CouponUse, err = Operate(ctx, s, meta, showID, show.CreateCoupon{Coupon: terms, Limits: limits, Key: key})
	return c, err
}

// EndCoupon sets when a coupon stops.
func (s *Sales) EndCoupon(ctx context.Context, meta domain.Meta, showID string, c show.EndCoupon) (Coupon, error) {
	use, err := Operate(ctx, s, meta, showID, c)
	if err != nil {
		return Coupon{}, err
	}
	codes, err := s.Coupons.List(ctx, showID)
	return Coupon{Code: codes[use.ID], CouponUse: use}, err
}

// FindCoupon returns the id of the coupon that a fan has typed the code of, or
// show.ErrUnknownCoupon.
func (s *Sales) FindCoupon(ctx context.Context, showID, typed string) (string, error) {
	code, err := couponCode(typed)
	if err != nil {
		return "", show.ErrUnknownCoupon
	}
	id, err := s.Coupons.Find(ctx, showID, code)
	if err == nil && id == "" {
		err = show.ErrUnknownCoupon
	}
	return id, err
}

// ListCoupons returns a show's coupons, and how much each has been used.
func (s *Sales) ListCoupons(ctx context.Context, showID string) ([]Coupon, error) {
	uses, err := Operate(ctx, s, bySystem, showID, show.ReadCoupons{})
	if err != nil {
		return nil, err
	}
	codes, err := s.Coupons.List(ctx, showID)
	coupons := make([]Coupon, len(uses))
	for i, use := range uses {
		coupons[i] = Coupon{Code: codes[use.ID], CouponUse: use}
	}
	return coupons, err
}
