// Package line is the waiting room: joining, the shuffle, and admission.
//
// A fan who joins gets a number, which counts joins. The shuffle turns the early
// numbers into positions; later numbers are their own positions. Positions are
// called in order, each into a slot, and a called fan claims a pass.
//
// The room's settings and the seats belong to the show, so commands bring them in.
package line
