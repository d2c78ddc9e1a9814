package domain

// Role is what a staff key may do.
type Role string

// The roles of staff.
const (
	Operator Role = "operator" // does everything
	Support  Role = "support"  // acts on orders
	Auditor  Role = "auditor"  // only reads
	Analyst  Role = "analyst"  // reads the streams, and no personal data
)

// Staff is whoever holds a staff key.
type Staff struct {
	Name string
	Role Role
}
