// Package migrations embeds the schema as numbered SQL files. They only go up,
// and a released file never changes.
package migrations

import "embed"

// Files holds every migration, in goose's format.
//
//go:embed *.sql
var Files embed.FS
