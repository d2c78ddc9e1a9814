//go:build !linux

package embedded

import (
	"os"
	"os/exec"
	"syscall"
)

const (
	installCommand = "brew install postgresql@17"
	unicodeLocale  = "en_US.UTF-8"
	userDataDir    = "Library/Application Support"
	diesWithParent = false
)

// tieToParent does nothing on this system: a server outlives a killed parent, and the next owner adopts it.
func tieToParent(*syscall.SysProcAttr, syscall.Signal) {}

func pathFor(_ *exec.Cmd, dir *os.File) string { return dir.Name() }
