package pgtest

// SharedDir is where this process's cluster is.
func SharedDir() string { return shared.dir }
