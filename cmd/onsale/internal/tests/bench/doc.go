// Package bench measures onsale against baselines taken in the same run, on the
// same PostgreSQL with fsync on. `make bench` runs it. Each figure is printed
// beside its target; a miss is reported, and only a wrong result fails.
package bench
