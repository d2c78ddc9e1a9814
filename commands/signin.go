package commands

// SignIn proves that a fan reads the mail of an address, with a one-time code.
type SignIn struct{}
