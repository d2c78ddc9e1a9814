package domain

import "time"

// Role is what a staff key may do.
type Role string

// The roles of staff.
const (
	Operator Role = "operator" // does everything
	Support  Role = "support"  // acts on orders
	Auditor  Role = "auditor"  // only reads
	Analyst  Role = "analyst"  // reads the streams, and no personal data
	Door     Role = "door"     // only scans tickets
	Site     Role = "site"     // only signs the members of the venue's site in
)

// Staff is whoever holds a staff key.
type Staff struct {
	Name string
	Role Role
	// ShowID is the one show for which a door key scans, or empty for all.
	ShowID string
}

// StaffKey describes a key. The key itself is shown only once, and is not stored.
type StaffKey struct {
	Staff
	CreatedAt time.Time
	RevokedAt *time.Time
}
