package projections

// DropDescriptions does what a full cache would.
func (l *Live) DropDescriptions() { l.shows.descriptions.texts.InvalidateAll() }
