package domain

import "container/heap"

// Ranked is an item of a Heap.
type Ranked[T any] interface {
	Before(other T) bool
	// Place is where the heap notes the item's position, from 1. Zero is outside it.
	Place() *int
}

// Heap keeps its first item at index 0, and the children of i at 2i+1 and 2i+2.
type Heap[T Ranked[T]] []T

// Put adds an item, or moves one whose rank has changed.
func (h *Heap[T]) Put(item T) {
	if place := *item.Place(); place > 0 {
		heap.Fix((*ordering[T])(h), place-1)
	} else {
		heap.Push((*ordering[T])(h), item)
	}
}

// Remove takes an item out, if it is in.
func (h *Heap[T]) Remove(item T) {
	if place := *item.Place(); place > 0 {
		heap.Remove((*ordering[T])(h), place-1)
	}
}

// ordering is a Heap as container/heap wants it.
type ordering[T Ranked[T]] []T

func (o ordering[T]) Len() int           { return len(o) }
func (o ordering[T]) Less(i, j int) bool { return o[i].Before(o[j]) }

func (o ordering[T]) Swap(i, j int) {
	o[i], o[j] = o[j], o[i]
	*o[i].Place(), *o[j].Place() = i+1, j+1
}

func (o *ordering[T]) Push(x any) {
	item, _ := x.(T)
	*o = append(*o, item)
	*item.Place() = len(*o)
}

func (o *ordering[T]) Pop() any {
	last := len(*o) - 1
	item := (*o)[last]
	clear((*o)[last:])
	*o, *item.Place() = (*o)[:last], 0
	return item
}
