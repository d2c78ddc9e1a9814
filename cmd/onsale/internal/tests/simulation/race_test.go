//go:build race

package simulation

// The race detector makes the run ten times slower, and it has one goroutine at work at a time.
func init() { *orders, raceDetector = 300, true }
