package commands

// Contact is how to write to a fan.
type Contact struct {
	Address  string
	Language string // the tag of the fan's last one; empty if they have never stated one
}
