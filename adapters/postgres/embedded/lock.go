package embedded

import (
	"errors"
	"fmt"
	"os"
	"syscall"
)

// lock is a file lock between processes. The kernel frees it when its holder dies, so it cannot go stale.
type lock struct{ file *os.File }

func openLock(path string) (*lock, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|syscall.O_NOFOLLOW, 0o600)
	if err != nil {
		return nil, err
	}
	return &lock{file}, nil
}

func (l *lock) tryShared() (bool, error)    { return l.try(syscall.LOCK_SH) }
func (l *lock) tryExclusive() (bool, error) { return l.try(syscall.LOCK_EX) }

func (l *lock) release() error {
	_, err := l.try(syscall.LOCK_UN)
	return err
}

func (l *lock) try(how int) (bool, error) {
	err := syscall.Flock(int(l.file.Fd()), how|syscall.LOCK_NB)
	if err != nil && !errors.Is(err, syscall.EWOULDBLOCK) {
		return false, fmt.Errorf("lock %s: %w", l.file.Name(), err)
	}
	return err == nil, nil
}

// close does nothing to a lock that was never opened.
func (l *lock) close() error {
	if l == nil {
		return nil
	}
	return errors.Join(l.release(), l.file.Close())
}
