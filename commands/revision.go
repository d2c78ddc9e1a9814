package commands

// Revision says how far a list that nodes copy into memory has come: a presale's, or the bans'.
type Revision struct {
	Version int64
	// Removed is the last version that took something away.
	Removed int64
	// Server changes when the database restarts or fails over, which may lose versions.
	Server int64
}

// Extends reports whether the list at r is the list at older, with additions only.
func (r Revision) Extends(older Revision) bool {
	return r.Server == older.Server && r.Removed == older.Removed && r.Version >= older.Version
}
