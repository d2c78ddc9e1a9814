package writer_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"onsale/adapters/postgres/pgtest"
	"onsale/commands/internal/storetest"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

// nameList is the smallest stream that shows a writer's rules: a list in which a name
// stands once, an alarm, and a backlog of chores.
type nameList struct {
	names  []string
	alarm  time.Time
	chores int
}

type signed struct {
	Name, Padding string
	Alarm         time.Time
}

func (*signed) EventType() string { return "Signed.v1" }

func (r *nameList) Apply(e domain.Event, _ time.Time) error {
	if c, ok := e.(*chores); ok {
		r.chores += c.More
		return nil
	}
	s, _ := e.(*signed)
	r.names, r.alarm = append(r.names, s.Name), s.Alarm
	if s.Name == "breaks Apply" {
		panic(s.Name)
	}
	return nil
}

func (r *nameList) NextDue(time.Time) time.Time { return r.alarm }

func (r *nameList) Due(now time.Time) []domain.Event {
	if r.chores > 0 {
		return []domain.Event{&chores{More: -1}}
	}
	if r.alarm.IsZero() || now.Before(r.alarm) {
		return nil
	}
	return []domain.Event{&signed{Name: "alarm"}}
}

// sign adds each of its names with an event of its own, and answers with the list.
type sign struct {
	names   []string
	padding int
	alarmIn time.Duration
}

func name(names ...string) sign { return sign{names: names} }

const signedAlready domain.Code = "signed_already"

func (c sign) Decide(r *nameList, now time.Time) (events []domain.Event, err error) {
	for _, name := range c.names {
		if name == "breaks Decide" {
			panic(name)
		}
		if slices.Contains(r.names, name) {
			return nil, domain.Refuse(signedAlready, "%s has signed", name)
		}
		e := &signed{Name: name, Padding: strings.Repeat("x", c.padding)}
		if c.alarmIn > 0 {
			e.Alarm = now.Add(c.alarmIn)
		}
		events = append(events, e)
	}
	return events, nil
}

func (sign) Answer(r *nameList) string { return strings.Join(r.names, " ") }

var nameCodec = domain.NewCodec(domain.Register[*signed](""), domain.Register[*chores](""))

// node is one node's writers of name lists.
type node struct {
	*writer.Writers[*nameList]
	*storetest.Store
}

func newNode(s *storetest.Store) node { return newNodeThatTells(s, nil) }

func newNodeThatTells(s *storetest.Store, committed func(string, []domain.Fact)) node {
	ws := writer.New(s, domain.ShowStreams, nameCodec, func() *nameList { return &nameList{} }, committed)
	ws.TurnTime = time.Hour
	s.T.Cleanup(ws.Close)
	return node{ws, s}
}

func (n node) send(ctx context.Context, c sign) *storetest.Pending[string] {
	return storetest.Start(func() (string, error) { return writer.Do(ctx, n.Writers, storetest.ShowID, storetest.ByTest, c) })
}

func (n node) do(c sign) *storetest.Pending[string] { return n.send(n.T.Context(), c) }

// busy stalls the writer in a turn that records nothing.
func (n node) busy() storetest.Gate { return storetest.Occupy(n.Store, n.Writers, name()) }

// queue puts commands behind a busy writer, in order.
func (n node) queue(cs ...sign) (answers []*storetest.Pending[string]) {
	for _, c := range cs {
		waiting, _ := n.Waiting(storetest.ShowID)
		answers = append(answers, n.do(c))
		storetest.AwaitQueue(n.T, n.Writers, waiting+1)
	}
	return answers
}

func (n node) answers(p *storetest.Pending[string], want string) {
	n.T.Helper()
	expect.OK(n.T, p.Wait())
	expect.Equal(n.T, "the answer", p.Result, want)
}

func (n node) refuses(p *storetest.Pending[string], want domain.Code) {
	n.T.Helper()
	expect.Equal(n.T, "the refusal", domain.CodeOf(p.Wait()), want)
}

// holds checks the list as a new node reads it from the log.
func logHolds(s *storetest.Store, want string) {
	s.T.Helper()
	n := newNode(s)
	n.answers(n.do(name()), want)
}

func TestMain(m *testing.M) { pgtest.Main(m) }
