package commands

// EraseAction is the name under which an erasure is recorded.
const EraseAction = "eraseFan"

// Erasure counts what was removed of a fan's personal data.
type Erasure struct {
	Accounts, SignInCodes, Reasons, ParkedJobs, Unlocks, Bans int64
}

// Plus adds two erasures' counts.
func (e Erasure) Plus(other Erasure) Erasure {
	e.Accounts += other.Accounts
	e.SignInCodes += other.SignInCodes
	e.Reasons += other.Reasons
	e.ParkedJobs += other.ParkedJobs
	e.Unlocks += other.Unlocks
	e.Bans += other.Bans
	return e
}
