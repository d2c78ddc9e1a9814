package embedded

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// settingFlags gives the server's settings as arguments, which outrank its configuration files.
func settingFlags(socketDir string, extra map[string]string) ([]string, error) {
	fixed := map[string]string{
		"fsync":                   "on",
		"listen_addresses":        "",
		"port":                    port,
		"unix_socket_directories": socketDir,
	}
	settings := map[string]string{
		"max_connections": "200",
		"shared_buffers":  "256MB",
		// Room and time enough that no checkpoint falls inside the rush of a sale.
		"max_wal_size":       "4GB",
		"checkpoint_timeout": "15min",
		"log_checkpoints":    "off",
		// Compiling a query costs more than any of onsale's take to run.
		"jit":      "off",
		"timezone": "UTC",
	}
	for name, value := range extra {
		name = strings.ToLower(strings.ReplaceAll(name, "-", "_"))
		if _, ok := fixed[name]; ok {
			return nil, fmt.Errorf("the setting %s cannot be changed", name)
		}
		settings[name] = value
	}
	maps.Copy(settings, fixed)
	var flags []string
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		flags = append(flags, "-c", name+"="+settings[name])
	}
	return flags, nil
}
