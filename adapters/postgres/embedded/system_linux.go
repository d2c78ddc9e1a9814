package embedded

import (
	"os"
	"os/exec"
	"syscall"
)

const (
	installCommand = "sudo apt-get install postgresql"
	unicodeLocale  = "C.UTF-8"
	userDataDir    = ".local/share"
	diesWithParent = true
)

// tieToParent has the kernel ask the child to shut down when the thread that started it ends.
func tieToParent(attr *syscall.SysProcAttr, quit syscall.Signal) { attr.Pdeathsig = quit }

// pathFor gives the name by which cmd reaches dir. Another user may be barred from the directories above it, as from
// /root, so that user inherits dir already open: no permission is loosened and no privilege is passed on.
func pathFor(cmd *exec.Cmd, dir *os.File) string {
	if cmd.SysProcAttr.Credential == nil {
		return dir.Name()
	}
	cmd.ExtraFiles = []*os.File{dir}
	return "/proc/self/fd/3"
}
