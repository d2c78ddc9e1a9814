// Package chaos holds the tests that run several nodes as real processes, and break
// them, their network and their database. `make test` runs the short form and
// `make chaos` all of it.
package chaos
