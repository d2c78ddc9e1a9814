package postgres

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"

	"onsale/domain"
)

// StaffKeys tells whose key a bearer token is.
type StaffKeys struct {
	// AdminKey, unless empty, is an operator's key named "admin".
	AdminKey string
}

// Identify returns the holder of a live key.
func (k StaffKeys) Identify(_ context.Context, key string) (member domain.Staff, ok bool, err error) {
	given, admin := sha256.Sum256([]byte(key)), sha256.Sum256([]byte(k.AdminKey))
	if k.AdminKey != "" && subtle.ConstantTimeCompare(given[:], admin[:]) == 1 {
		return domain.Staff{Name: "admin", Role: domain.Operator}, true, nil
	}
	return domain.Staff{}, false, nil
}
