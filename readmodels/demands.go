package readmodels

import (
	"context"

	"onsale/domain"
	"onsale/domain/demand"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// keptDemands bounds the shows whose demand a node remembers. Each has a copy of its plan.
const keptDemands = 4

// Demands answers for the demand and the funnel of any show. It reads a show's streams when it is
// first asked, and after that only what is new, so a sale that nobody asks about costs nothing.
type Demands struct {
	log  domain.Reader
	kept *keptViews[demandView]
}

// NewDemands reads nothing yet.
func NewDemands(log domain.Reader) *Demands {
	return &Demands{log: log, kept: newKeptViews[demandView](keptDemands)}
}

// demandView has every DemandRow of a show in 32 bytes, so that any question is one quick pass.
type demandView struct {
	DemandReader
	buyers
	groups  []demandGroup
	groupAt map[demandGroup]int32
	cells   []demandCell
	// formerSections has a seat of each section of earlier plans, by which it is found under today's name.
	formerSections map[string]string
}

type demandGroup struct {
	kind    DemandKind
	presale string
	demand.Wanted
	cause  domain.Code
	coarse bool
}

type demandCell struct {
	second, requests, seats int64
	group                   int32
}

// read calls use with a view that holds all that has been committed.
func (ds *Demands) read(ctx context.Context, showID string, use func(*demandView) error) error {
	return ds.kept.use(ctx, showID, func(v *demandView) error {
		if v.groupAt == nil {
			v.groupAt, v.formerSections, v.buyers = map[demandGroup]int32{}, map[string]string{}, newBuyers()
		}
		err := replay(ctx, ds.log, showID, v.showVersion, nil, v.applyToAll)
		switch {
		case err != nil:
			return err
		case v.listing.Empty():
			return show.ErrNoShow
		}
		if err := v.readRefusals(ctx, ds.log, showID, v.add); err != nil {
			return err
		}
		return use(v)
	})
}

func (v *demandView) applyToAll(f domain.Fact) error {
	was := v.listing.Plan
	if err := v.apply(f, v.add); err != nil {
		return err
	}
	if _, changed := f.Event.(*show.PlanChanged); changed {
		for _, section := range was.Sections {
			v.formerSections[section.Name] = was.Seats[section.First].ID
		}
	}
	v.follow(f.Event)
	return nil
}

func (v *demandView) add(r DemandRow) error {
	group := demandGroup{r.Kind, r.Presale, r.Wanted, r.Cause, r.Coarse}
	n, known := v.groupAt[group]
	if !known {
		n = int32(len(v.groups))
		v.groupAt[group], v.groups = n, append(v.groups, group)
	}
	v.cells = append(v.cells, demandCell{r.Second.Unix(), r.Requests, r.Seats, n})
	return nil
}

// sectionNow returns today's name of a section that may have been renamed.
func (v *demandView) sectionNow(plan *seating.Plan, name string) string {
	if _, ok := plan.SectionIndex(name); ok {
		return name
	}
	if i, ok := plan.Index(v.formerSections[name]); ok {
		return plan.Seats[i].Section
	}
	return ""
}
