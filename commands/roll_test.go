package commands_test

import (
	"context"
	"slices"
	"strings"
	"time"

	"onsale/commands"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

// roll is the smallest stream that shows a writer's rules: a list in which a name
// stands once, an alarm, and a backlog of chores.
type roll struct {
	names  []string
	alarm  time.Time
	chores int
}

type signed struct {
	Name, Padding string
	Alarm         time.Time
}

func (*signed) EventType() string { return "Signed.v1" }

func (r *roll) Apply(e domain.Event, _ time.Time) error {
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

func (r *roll) NextDue() time.Time { return r.alarm }

func (r *roll) Due(now time.Time) []domain.Event {
	if r.chores > 0 {
		return []domain.Event{&chores{More: -1}}
	}
	if r.alarm.IsZero() || now.Before(r.alarm) {
		return nil
	}
	return []domain.Event{&signed{Name: "alarm"}}
}

// sign adds each of its names with an event of its own, and answers with the roll.
type sign struct {
	names   []string
	padding int
	alarmIn time.Duration
}

func name(names ...string) sign { return sign{names: names} }

const signedAlready domain.Code = "signed_already"

func (c sign) Decide(r *roll, now time.Time) (events []domain.Event, err error) {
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

func (sign) Answer(r *roll) string { return strings.Join(r.names, " ") }

// node is one node's writers of rolls.
type node struct {
	*commands.Writers[*roll]
	*store
}

func (s *store) node() node {
	ws := commands.NewWriters(s, domain.ShowStreams, domain.NewCodec((*signed)(nil), (*chores)(nil)), func() *roll { return &roll{} })
	ws.TurnTime = time.Hour
	s.t.Cleanup(ws.Close)
	return node{ws, s}
}

func (n node) send(ctx context.Context, c sign) *pending[string] {
	return start(func() (string, error) { return commands.Do(ctx, n.Writers, showID, byTest, c) })
}

func (n node) do(c sign) *pending[string] { return n.send(n.t.Context(), c) }

// busy stalls the writer in a turn that records nothing.
func (n node) busy() gate { return occupy(n.store, n.Writers, name()) }

// queue puts commands behind a busy writer, in order.
func (n node) queue(cs ...sign) (answers []*pending[string]) {
	for _, c := range cs {
		waiting, _ := n.Waiting(showID)
		answers = append(answers, n.do(c))
		awaitQueue(n.t, n.Writers, waiting+1)
	}
	return answers
}

func (n node) answers(p *pending[string], want string) {
	n.t.Helper()
	expect.OK(n.t, p.wait())
	expect.Equal(n.t, "the answer", p.result, want)
}

func (n node) refuses(p *pending[string], want domain.Code) {
	n.t.Helper()
	expect.Equal(n.t, "the refusal", domain.CodeOf(p.wait()), want)
}

// holds checks the roll as a new node reads it from the log.
func (s *store) holds(want string) {
	s.t.Helper()
	n := s.node()
	n.answers(n.do(name()), want)
}
