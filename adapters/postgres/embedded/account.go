package embedded

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
)

// account is who PostgreSQL runs as.
type account struct{ uid, gid int }

// accountFor picks the current user. PostgreSQL refuses to run as root, so for root it picks the
// owner of the existing data, or else the postgres user.
func accountFor(data string) (account, error) {
	if os.Geteuid() != 0 {
		return account{os.Geteuid(), os.Getegid()}, nil
	}
	if info, err := os.Stat(data); err == nil && ownerOf(info).uid != 0 {
		return ownerOf(info), nil
	}
	postgres, err := user.Lookup("postgres")
	if err != nil {
		return account{}, fmt.Errorf("PostgreSQL does not run as root: run onsale as an ordinary user, or add a user named postgres: %w", err)
	}
	uid, uidErr := strconv.Atoi(postgres.Uid)
	gid, gidErr := strconv.Atoi(postgres.Gid)
	return account{uid, gid}, errors.Join(uidErr, gidErr)
}

func ownerOf(info fs.FileInfo) account {
	stat := info.Sys().(*syscall.Stat_t)
	return account{int(stat.Uid), int(stat.Gid)}
}

// credential is nil when the account is the one this process runs as.
func (a account) credential() *syscall.Credential {
	if a.uid == os.Geteuid() {
		return nil
	}
	return &syscall.Credential{Uid: uint32(a.uid), Gid: uint32(a.gid)}
}

// own makes the account the owner of dir, with mode 0700. PostgreSQL requires this, both of new
// data and of a copy that root restored.
func (a account) own(dir string) error {
	info, err := os.Stat(dir)
	if err != nil {
		return err
	}
	if err := os.Chmod(dir, 0o700); err != nil || ownerOf(info).uid == a.uid {
		return err
	}
	var paths []string
	err = fs.WalkDir(os.DirFS(dir), ".", func(path string, _ fs.DirEntry, err error) error {
		paths = append(paths, path)
		return err
	})
	if err != nil {
		return err
	}
	// Change dir itself last. Until then the account cannot enter it, and an interrupted run is
	// repeated at the next start.
	for _, path := range slices.Backward(paths[1:]) {
		if err := os.Lchown(filepath.Join(dir, path), a.uid, a.gid); err != nil {
			return err
		}
	}
	return os.Chown(dir, a.uid, a.gid)
}
