package readmodels

import (
	"sync"
	"time"
)

var zones sync.Map // of *time.Location by name, since loading one reads a file

// Zone returns a show's time zone, or UTC if this machine does not know the name. Times shown in
// UTC are still the right instants.
func Zone(name string) *time.Location {
	if zone, ok := zones.Load(name); ok {
		return zone.(*time.Location)
	}
	zone, err := time.LoadLocation(name)
	if err != nil {
		zone = time.UTC
	}
	zones.Store(name, zone)
	return zone
}
