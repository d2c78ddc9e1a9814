// Package show is the rules of the sale: one show's seats, holds, payments,
// tickets and refunds.
//
// Read it in this order: the events files say what can happen, show.go folds events into
// state, and each other file decides one kind of command. A decision is pure:
// state, command and time go in, and events or a refusal come out.
package show
