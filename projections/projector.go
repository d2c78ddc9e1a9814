package projections

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
	"onsale/domain/show"
)

// projector gathers one page's changes to a view, then writes them at once. Its
// tables are found through the transaction's search path.
type projector interface {
	// see returns errNotMine for an event that changes nothing in this view.
	see(showID string, f domain.Fact) error
	write(ctx context.Context, tx pgx.Tx) error
}

var errNotMine = errors.New("the event is not for this view")

// project passes an event to every view. It fails if no view takes the event, unless inNoView lists it.
func project(projectors []projector, showID string, f domain.Fact) error {
	taken := false
	for _, p := range projectors {
		switch err := p.see(showID, f); {
		case err == nil:
			taken = true
		case !errors.Is(err, errNotMine):
			return err
		}
	}
	if !taken && !inNoView(f.Event) {
		return domain.Unhandled(f.Event)
	}
	return nil
}

// inNoView lists the events that only the folds in memory need.
func inNoView(e domain.Event) bool {
	switch e.(type) {
	case *show.PlanPartStored, *show.PlanEditsStored, *show.PlanSketched,
		*show.CouponCreated, *show.CouponLimited, *show.StoreInterrupted, *show.StreamLinked, *show.WaitlistEnded, *show.PaymentOpened,
		*show.RefundSubmitted, *show.RefundExplained, *show.RefundSplit, *show.DisputeOpened, *show.DisputeClosed:
		return true
	}
	return false
}

// showFact is an event of a show, or the reason why it cannot be projected.
type showFact struct {
	showID string
	domain.Fact
	invalid error
}

func decode(r domain.Record) (f showFact) {
	f.showID, _ = domain.ShowStreams.ShowID(r.Stream)
	f.Fact, f.invalid = show.Codec.Decode(r)
	return f
}

// changes is what some events do to the views.
type changes struct {
	related []projector
	history seatHistory // neither reads another view nor is read by one
	stops   stops
}

func newChanges() *changes {
	// Orders read tickets, and the catalogue reads orders, so they come in this order.
	return &changes{related: []projector{&tickets{}, &orders{}, &catalogue{versions: map[string]int64{}}, &unsettled{}, &transfers{}, newWaitlists()}, stops: stops{}}
}

// gather leaves out the events of stopped shows, and stops a show at its first invalid one.
func gather(facts []showFact, stopped []string) *changes {
	c := newChanges()
	projectors := c.all()
	for i := range facts {
		f := &facts[i]
		if f.invalid != nil || c.stops[f.showID] != nil || slices.Contains(stopped, f.showID) {
			c.stops.leaveOut(f)
			continue
		}
		if err := project(projectors, f.showID, f.Fact); err != nil {
			f.invalid = fmt.Errorf("%s version %d: %w", f.Stream, f.Version, err)
			return gather(facts, stopped) // some projectors have seen it already
		}
	}
	return c
}

func (c *changes) all() []projector { return append(slices.Clip(c.related), &c.history) }

func writeAll(ctx context.Context, tx pgx.Tx, projectors []projector) error {
	for _, p := range projectors {
		if err := p.write(ctx, tx); err != nil {
			return fmt.Errorf("write %T: %w", p, err)
		}
	}
	return nil
}

// decodedPage is a page of the feed on its way into the views.
type decodedPage struct {
	from, to domain.Cursor
	facts    []showFact
}

func decodePage(from domain.Cursor, page domain.Page) *decodedPage {
	return &decodedPage{from: from, to: page.Next, facts: column(page.Entries, func(e domain.Entry) showFact { return decode(e.Record) })}
}

// store runs a transaction that writes the page. If PostgreSQL refuses a row, the error does not
// say which show it belongs to, so every show in the page is stopped. The shows without bad rows
// resume at once.
func (p *decodedPage) store(transaction func() error) error {
	err := transaction()
	if !isBadData(err) {
		return err
	}
	for i := range p.facts {
		p.facts[i].invalid = err
	}
	return transaction()
}

// begin moves the checkpoint to the end of the page, provided that it is still at the page's
// start. It returns the changes to write.
func (p *decodedPage) begin(ctx context.Context, tx pgx.Tx, schema string) (*changes, error) {
	if err := useSchema(ctx, tx, schema); err != nil {
		return nil, err
	}
	var stopped []string
	err := tx.QueryRow(ctx, `UPDATE checkpoint SET cursor = $2, moved_at = now() WHERE cursor = $1 RETURNING array(SELECT show_id FROM stopped)`,
		p.from, p.to).Scan(&stopped)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, errCheckpointMoved
	}
	if err != nil {
		return nil, err
	}
	c := gather(p.facts, stopped)
	return c, c.stops.write(ctx, tx)
}

func (p *decodedPage) write(ctx context.Context, tx pgx.Tx, schema string) error {
	c, err := p.begin(ctx, tx, schema)
	if err != nil {
		return err
	}
	return writeAll(ctx, tx, c.all())
}

func useSchema(ctx context.Context, tx pgx.Tx, schema string) error {
	_, err := tx.Exec(ctx, `SELECT set_config('search_path', $1, true)`, schema)
	return err
}

// copyRows stores rows in a table, unless there are none.
func copyRows[T any](ctx context.Context, tx pgx.Tx, table string, columns []string, rows []T, values func(T) []any) error {
	if len(rows) == 0 {
		return nil
	}
	_, err := tx.CopyFrom(ctx, pgx.Identifier{table}, columns,
		pgx.CopyFromSlice(len(rows), func(i int) ([]any, error) { return values(rows[i]), nil }))
	return err
}

// column picks one field of every row, as an array for unnest.
func column[T, F any](rows []T, field func(T) F) []F {
	values := make([]F, len(rows))
	for i, row := range rows {
		values[i] = field(row)
	}
	return values
}

// send runs a batch, unless it is empty.
func send(ctx context.Context, tx pgx.Tx, batch *pgx.Batch) error {
	if batch.Len() == 0 {
		return nil
	}
	return tx.SendBatch(ctx, batch).Close()
}
