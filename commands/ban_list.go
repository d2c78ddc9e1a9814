package commands

import (
	"context"
	"strings"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"onsale/commands/wait"
	"onsale/domain"
)

// BanKind says what a ban names.
type BanKind string

// A ban on a domain also covers the domains below it.
const (
	BanOfEmail  BanKind = "email"
	BanOfFan    BanKind = "fan_id"
	BanOfDomain BanKind = "domain"
)

// withdrawalsAtOnce lets a show's writer take many banned fans in one batch, and leaves room for other staff.
const withdrawalsAtOnce = 32

// BanTarget is what a ban names.
type BanTarget struct {
	Kind  BanKind
	Value string
	// Keys has each spelling under which an account may have the address or the domain.
	Keys []string
}

// Ban is a ban that is in force.
type Ban struct {
	ID        int64
	Kind      BanKind
	Value     string
	Fans      int64 // whom it covers now
	Actor     string
	Reason    string
	CreatedAt time.Time
}

// BanQuery picks a page of bans, newest first.
type BanQuery struct {
	Covering *BanTarget // only those that cover this
	Before   int64
	Limit    int
}

// BanStore keeps the bans.
type BanStore interface {
	// Add returns the ban of each target, old or new. After a failure, the same call finishes the work.
	Add(ctx context.Context, requestID string, targets []BanTarget) ([]Ban, error)
	// Waiting returns the fans under some bans who hold seats or are on a waitlist.
	Waiting(ctx context.Context, banIDs []int64) (fanIDs []string, err error)
	Lift(ctx context.Context, banID int64) (found bool, err error)
	List(ctx context.Context, q BanQuery) ([]Ban, error)
}

// BanList is what staff do with bans.
type BanList struct {
	Sales *Sales
	Views WaitingViews
	Store BanStore
	Node  *Bans // this node's copy
	// CatchUp brings the views up to date, since in a rush they lack the latest holds.
	CatchUp func(context.Context) error
}

// BanOrder names whom to ban.
type BanOrder struct {
	Emails, FanIDs, Domains []string
	Reason                  string
}

// Add bans fans, ends their unpaid holds and their places on waitlists, and returns for how many it
// had to. Their tickets stay valid. It may be repeated. The reason goes on the record of subject, which may be empty.
func (l BanList) Add(ctx context.Context, meta domain.Meta, subject string, o BanOrder) (bans []Ban, withdrawn int, err error) {
	targets, err := o.targets()
	if err != nil {
		return nil, 0, err
	}
	if err := checkReason(o.Reason); err != nil {
		return nil, 0, err
	}
	if err := l.Sales.Notes.Save(ctx, meta, subject, o.Reason); err != nil {
		return nil, 0, err
	}
	if bans, err = l.Store.Add(ctx, meta.Request, targets); err != nil {
		return nil, 0, err
	}
	if err := l.spread(ctx); err != nil { // or a fan could hold again at once
		return nil, 0, err
	}
	if err := l.CatchUp(ctx); err != nil {
		return nil, 0, err
	}
	ids := make([]int64, len(bans))
	for i, ban := range bans {
		ids[i] = ban.ID
	}
	fanIDs, err := l.Store.Waiting(ctx, ids)
	if err != nil {
		return nil, 0, err
	}
	var withdrawals errgroup.Group
	withdrawals.SetLimit(withdrawalsAtOnce)
	for _, fanID := range fanIDs {
		withdrawals.Go(func() error { return l.Sales.Withdraw(ctx, meta, l.Views, fanID) })
	}
	return bans, len(fanIDs), withdrawals.Wait()
}

// Lift ends one ban. Another may still cover its fans.
func (l BanList) Lift(ctx context.Context, banID int64) error {
	found, err := l.Store.Lift(ctx, banID)
	if err != nil {
		return err
	}
	if !found {
		return domain.Refuse(domain.NotFound, "no ban has this id; it may have been lifted already")
	}
	return l.spread(ctx)
}

func (l BanList) spread(ctx context.Context) error {
	if err := l.Node.Refresh(ctx); err != nil {
		return err
	}
	return wait.For(ctx, bansSpread)
}

func (o BanOrder) targets() (targets []BanTarget, err error) {
	for _, list := range []struct {
		name   string
		kind   BanKind
		values []string
	}{{"emails", BanOfEmail, o.Emails}, {"fan_ids", BanOfFan, o.FanIDs}, {"domains", BanOfDomain, o.Domains}} {
		for i, typed := range list.values {
			target, err := list.kind.parse(typed)
			if err != nil {
				return nil, domain.Refuse(domain.Invalid, "%s[%d]: %v", list.name, i, err)
			}
			targets = append(targets, target)
		}
	}
	if len(targets) == 0 {
		return nil, domain.Refuse(domain.Invalid, "name whom to ban, in emails, fan_ids or domains")
	}
	return targets, nil
}

// ParseBanTarget reads an address, a fan's id or a domain.
func ParseBanTarget(typed string) (BanTarget, error) {
	for _, kind := range []BanKind{BanOfEmail, BanOfFan, BanOfDomain} {
		if target, err := kind.parse(typed); err == nil {
			return target, nil
		}
	}
	return BanTarget{}, domain.Refuse(domain.Invalid, "%.80q is not an address, a fan's id or a domain", typed)
}

func (k BanKind) parse(typed string) (BanTarget, error) {
	typed = strings.TrimSpace(typed)
	if k == BanOfFan {
		id, err := uuid.Parse(typed)
		if err != nil {
			return BanTarget{}, domain.Refuse(domain.Invalid, "%.80q is not a fan's id, which is a UUID", typed)
		}
		return BanTarget{Kind: k, Value: id.String()}, nil
	}
	if k == BanOfEmail {
		email, err := domain.ParseEmail(typed)
		return BanTarget{Kind: k, Value: email.Mailbox, Keys: email.Mailboxes()}, err
	}
	const anyone = "x@"
	email, err := domain.ParseEmail(anyone + strings.Trim(typed, "*@."))
	if err != nil {
		return BanTarget{}, domain.Refuse(domain.Invalid, "%.80q is not a domain such as example.com", typed)
	}
	target := BanTarget{Kind: k, Value: strings.TrimPrefix(email.Mailbox, anyone)}
	for _, mailbox := range email.Mailboxes() {
		target.Keys = append(target.Keys, strings.TrimPrefix(mailbox, anyone))
	}
	return target, nil
}
