package show

import "slices"

// UsesBeacon reports whether the line of the listing's phase is to be shuffled with a round of the public beacon.
func (l *Listing) UsesBeacon() bool {
	if l.Presale != nil {
		return l.Presale.Beacon
	}
	return l.Phases.Beacon
}

// beaconAfter returns whether a room uses the beacon after the changes, which may be nil.
func (c *RoomChanges) beaconAfter(before bool) bool {
	if c == nil || c.Beacon == nil {
		return before
	}
	return *c.Beacon
}

// AsksForBeacon reports whether the changes set beacon for any room.
func (c Changes) AsksForBeacon() bool {
	asks := func(p PresaleChange) bool { return p.Room.beaconAfter(false) }
	return c.Room.beaconAfter(false) || c.Presales != nil && slices.ContainsFunc(*c.Presales, asks)
}
