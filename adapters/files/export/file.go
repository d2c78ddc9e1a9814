package export

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// ToFile writes to a temporary file, and renames it to path once write has succeeded and the bytes
// are on disk. Until then, and after a failure, an existing file at path is untouched.
func ToFile(path string, write func(io.Writer) error) error { return toFile(path, 0o666, write) }

// ToPrivateFile is ToFile for personal data: only its owner can read a new file.
func ToPrivateFile(path string, write func(io.Writer) error) error { return toFile(path, 0o600, write) }

func toFile(path string, mode fs.FileMode, write func(io.Writer) error) error {
	switch old, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !old.Mode().IsRegular(): // a pipe or a device must not be replaced
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(write(file), file.Close())
	default:
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
		mode = old.Mode().Perm()
	}

	file, err := os.OpenFile(path+"."+rand.Text()[:8]+".part", os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if err = write(file); err == nil {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return nil
}
