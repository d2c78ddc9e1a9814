package pgtest

import (
	"flag"
	"maps"
	"syscall"

	"onsale/adapters/postgres/embedded"
)

const (
	memoryDir = "/dev/shm"
	// roomInMemory is enough for every package's cluster at once. A container's default of 64 MiB is not.
	roomInMemory = 4 << 30
)

// sharedPlace says under which directory the shared cluster goes, and with what options. Each test copies and drops
// a database of hundreds of files, which costs far less in memory. Benchmarks always get the disk.
func sharedPlace() (parent string, opts embedded.Options) {
	opts = options()
	if shared.onDisk || flag.Lookup("test.bench").Value.String() != "" || freeBytes(memoryDir) < roomInMemory {
		return "", opts
	}
	maps.Copy(opts.Settings, map[string]string{
		"shared_buffers": "32MB",
		"max_wal_size":   "256MB",
		// At this level a database's copy is not written to the WAL as well.
		"wal_level":       "minimal",
		"max_wal_senders": "0",
	})
	return memoryDir, opts
}

// freeBytes is 0 where there is no such directory.
func freeBytes(dir string) uint64 {
	var fs syscall.Statfs_t
	if syscall.Statfs(dir, &fs) != nil {
		return 0
	}
	return fs.Bavail * uint64(fs.Bsize)
}
