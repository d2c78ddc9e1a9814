package commands

// EraseAction is the name under which an erasure is recorded.
const EraseAction = "eraseFan"

// Erasure counts what was removed of a fan's personal data.
type Erasure struct {
	Accounts, SignInCodes, Reasons, ParkedJobs, Unlocks, Bans int64
}
