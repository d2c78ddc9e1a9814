package writer_test

import (
	"context"
	"crypto/rand"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"onsale/adapters/postgres"
	"onsale/commands/internal/storetest"
	"onsale/commands/snapshot"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

var atOnce = snapshot.Policy{FirstBytes: 1, MoreBytes: 1, Quiet: time.Millisecond}

// snapshotNode is a node that keeps snapshots, and counts the records that its writers read.
type snapshotNode struct {
	node
	keeper *snapshot.Keeper
	read   atomic.Int64
}

func newSnapshotNode(s *storetest.Store, policy snapshot.Policy) *snapshotNode {
	n := &snapshotNode{keeper: snapshot.NewKeeper(postgres.Snapshots{Pool: s.Pool, LogPool: s.Pool}, s.Log, policy)}
	ws := writer.New(countedLog{s, &n.read}, domain.ShowStreams, nameCodec, func() *nameList { return &nameList{} }, nil)
	ws.Snapshots, n.node = n.keeper, node{ws, s}
	s.T.Cleanup(n.stop)
	return n
}

func (n *snapshotNode) stop() {
	n.Close()
	n.keeper.Close()
}

type countedLog struct {
	*storetest.Store
	read *atomic.Int64
}

func (l countedLog) Read(ctx context.Context, stream string, after int64, each func(domain.Record) error) error {
	return l.Store.Read(ctx, stream, after, func(r domain.Record) error { l.read.Add(1); return each(r) })
}

func snapshotVersion(s *storetest.Store) (version int64) {
	expect.OK(s.T, s.Pool.QueryRow(s.T.Context(), `SELECT coalesce(max(version), 0) FROM views.snapshots`).Scan(&version))
	return version
}

// withSnapshot returns a store with these names, and a snapshot of all of them.
func withSnapshot(t *testing.T, names ...string) *storetest.Store {
	s := storetest.NewStore(t)
	n := newSnapshotNode(s, atOnce)
	expect.OK(t, n.do(name(names...)).Wait())
	n.stop()
	expect.Equal(t, "the snapshot's version", snapshotVersion(s), int64(len(names)))
	return s
}

func TestAWriterReadsOnlyTheEventsAfterItsSnapshot(t *testing.T) {
	long := ""
	for len(long) < 600<<10 { // several blocks and slices
		long += rand.Text()
	}
	s := withSnapshot(t, "a", long)
	other := newNode(s)
	expect.OK(t, other.do(name("c")).Wait())

	n := newSnapshotNode(s, snapshot.DefaultPolicy)
	n.refuses(n.do(name(long)), signedAlready)
	n.refuses(n.do(name("c")), signedAlready)
	expect.Equal(t, "records read", n.read.Load(), 1)
	expect.OK(t, n.do(name("d")).Wait())
	other.refuses(other.do(name("d")), signedAlready)
}

func TestASnapshotThatDoesNotMatchIsIgnoredAndReplaced(t *testing.T) {
	const rewind = `ALTER TABLE events DISABLE TRIGGER USER; DELETE FROM events WHERE version > 1`
	for what, c := range map[string]struct {
		damage string
		then   []string // are signed after the damage
		want   string
	}{
		"deleted":               {damage: `DELETE FROM views.snapshots`, want: "a b c"},
		"torn":                  {damage: `UPDATE views.snapshots SET state = substring(state FOR length(state) - 2)`, want: "a b c"},
		"empty":                 {damage: `UPDATE views.snapshots SET state = ''`, want: "a b c"},
		"with a changed byte":   {damage: `UPDATE views.snapshots SET state = overlay(state PLACING 'x' FROM position('\x0162' IN state) + 1)`, want: "a b c"},
		"of another format":     {damage: `UPDATE views.snapshots SET format = 'older'`, want: "a b c"},
		"under an older head":   {damage: `UPDATE views.snapshots SET (version, hash) = (SELECT version, hash FROM events WHERE version = 2)`, want: "a b c"},
		"ahead of the log":      {damage: rewind, want: "a"},
		"of a history now lost": {damage: rewind, then: []string{"x", "y"}, want: "a x y"},
	} {
		t.Run(what, func(t *testing.T) {
			s := withSnapshot(t, "a", "b", "c")
			_, err := s.Pool.Exec(t.Context(), c.damage)
			expect.OK(t, err)
			expect.OK(t, newNode(s).do(name(c.then...)).Wait())
			for _, read := range []int{len(c.want)/2 + 1, 0} {
				n := newSnapshotNode(s, atOnce)
				n.answers(n.do(name()), c.want)
				n.stop()
				expect.Equal(t, "records read", int(n.read.Load()), read)
			}
		})
	}
}

func TestOnlyConfirmedStateGetsIntoASnapshot(t *testing.T) {
	s := storetest.NewStore(t)
	expect.OK(t, newNode(s).do(name("a")).Wait())
	for _, c := range []sign{name(), name("b")} { // the first has only read another node's event
		n := newSnapshotNode(s, atOnce)
		s.Faults <- func() error { return storetest.ErrInjected }
		n.refuses(n.do(c), domain.Unavailable)
		n.stop()
		expect.Equal(t, "the snapshot's version", snapshotVersion(s), 0)
	}
}

func TestASnapshotWaitsForEnoughEventsAndThenForQuietOrItsLimit(t *testing.T) {
	const never = time.Hour
	for _, policy := range []snapshot.Policy{{Quiet: time.Millisecond, MaxWait: never}, {Quiet: never, MaxWait: time.Millisecond}} {
		t.Run(fmt.Sprint("quiet for ", policy.Quiet), func(t *testing.T) {
			policy.FirstBytes, policy.MoreBytes = 10_000, 3000
			s := storetest.NewStore(t)
			for version, step := range []struct {
				padding int
				want    int64
			}{{4000, 0}, {7000, 2}, {0, 2}, {3000, 4}} {
				n := newSnapshotNode(s, policy)
				expect.OK(t, n.do(sign{names: []string{fmt.Sprint(version)}, padding: step.padding}).Wait())
				expect.Eventually(t, "the running writer has taken its snapshot", func() bool { return snapshotVersion(s) >= step.want })
				n.stop()
				expect.Equal(t, "the snapshot's version", snapshotVersion(s), step.want)
			}
		})
	}
}

func TestANodeThatIsBehindDoesNotReplaceANewerSnapshot(t *testing.T) {
	s := storetest.NewStore(t)
	onlyAtTheEnd := snapshot.Policy{FirstBytes: 1, MoreBytes: 1, Quiet: time.Hour, MaxWait: time.Hour}
	behind, ahead := newSnapshotNode(s, onlyAtTheEnd), newSnapshotNode(s, onlyAtTheEnd)
	behind.answers(behind.do(name("a")), "a")
	ahead.answers(ahead.do(name("b")), "a b")
	expect.Equal(t, "the snapshot's version while both run", snapshotVersion(s), 0)
	ahead.stop()
	behind.stop()
	expect.Equal(t, "the snapshot's version", snapshotVersion(s), 2)
}

func TestANewSnapshotRemovesThoseOfOver30DaysAgo(t *testing.T) {
	s := storetest.NewStore(t)
	_, err := s.Pool.Exec(t.Context(), `
		INSERT INTO views.snapshots SELECT 'show-' || days, 'writer', 1, '', '', 0, 0, now() - days * interval '1 day', '' FROM unnest('{29,31}'::int[]) AS days`)
	expect.OK(t, err)
	n := newSnapshotNode(s, atOnce)
	n.answers(n.do(name("a")), "a")
	n.stop()
	var streams []string
	expect.OK(t, s.Pool.QueryRow(t.Context(), `SELECT array_agg(stream ORDER BY stream) FROM views.snapshots`).Scan(&streams))
	expect.Equal(t, "the streams with snapshots", streams, []string{"show-29", stream})
}
