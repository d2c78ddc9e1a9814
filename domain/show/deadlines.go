package show

import (
	"cmp"
	"container/heap"
)

// deadlines is a heap of the orders that time alone can end, soonest first. A
// paying order is not among them: only the processor's word ends a payment.
type deadlines []*Order

const untracked = -1

// track puts the order in its place, or takes it out, after any change to it.
func (d *deadlines) track(o *Order) {
	switch tracked := o.slot != untracked; {
	case o.Status == OrderHeld && tracked:
		heap.Fix(d, o.slot)
	case o.Status == OrderHeld:
		heap.Push(d, o)
	case tracked:
		heap.Remove(d, o.slot)
	}
}

func (d deadlines) Len() int { return len(d) }

func (d deadlines) Less(i, j int) bool {
	if c := d[i].HeldUntil.Compare(d[j].HeldUntil); c != 0 {
		return c < 0
	}
	return cmp.Less(d[i].ID, d[j].ID)
}

func (d deadlines) Swap(i, j int) {
	d[i], d[j] = d[j], d[i]
	d[i].slot, d[j].slot = i, j
}

func (d *deadlines) Push(x any) {
	o, _ := x.(*Order)
	o.slot = len(*d)
	*d = append(*d, o)
}

func (d *deadlines) Pop() any {
	last := len(*d) - 1
	o := (*d)[last]
	*d, o.slot = (*d)[:last], untracked
	return o
}
