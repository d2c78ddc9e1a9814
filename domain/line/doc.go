// Package line has the rules for the fans in a waiting room: joining, the shuffle, calls and passes.
//
// A fan who joins gets a number, which counts joins. The shuffle turns the early
// numbers into positions; later numbers are their own positions. Positions are
// called in order, each into a slot, and a called fan claims a pass.
//
// The room's settings and the seats belong to the show, so each command carries those that it needs.
package line
