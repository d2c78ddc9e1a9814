// Package door has the rules for letting fans in: entries, exits, and what offline scanners report later.
//
// Tickets that replace each other, by a transfer, a reissue or a move, form a chain, which is named by
// its first ticket. A chain stands for one person, and has the seat of its latest ticket. A scan admits
// only if no chain that has this seat is inside.
//
// The tickets belong to the show's stream. Tickets folds them, and each scan carries the Ticket that it needs.
package door
