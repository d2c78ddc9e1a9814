package mail_test

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"onsale/adapters/mail"
	"onsale/domain/testkit/expect"
)

// Its only transport is the mailbox, and it asks no DNS, so nothing can leave the machine.
// "reject_unauth_destination" is how a relay answers a client that has not logged in.
const postfixMain = `
compatibility_level = 3.6
myhostname = relay.example
queue_directory = DIR/queue
data_directory = DIR/data
maillog_file = DIR/log
maillog_file_prefixes = DIR
inet_interfaces = 127.0.0.1
inet_protocols = ipv4
mydestination =
relay_domains =
local_recipient_maps =
alias_maps =
alias_database =
default_transport = error
relay_transport = error
smtp_dns_support_level = disabled
smtpd_peername_lookup = no
smtputf8_enable = yes
strict_smtputf8 = yes
in_flow_delay = 0
virtual_mailbox_domains = inline:{fans.example=ok, xn--hme-qla.example=ok}
virtual_mailbox_maps = inline:{ann@fans.example=inbox/, åsa@fans.example=inbox/, ann@xn--hme-qla.example=inbox/}
virtual_mailbox_base = DIR/mail
virtual_minimum_uid = 1
virtual_uid_maps = static:UID
virtual_gid_maps = static:GID
smtpd_helo_required = yes
smtpd_discard_ehlo_keywords = HIDDEN
smtpd_data_restrictions = reject_unauth_pipelining
smtpd_helo_restrictions = reject_invalid_helo_hostname, reject_non_fqdn_helo_hostname
smtpd_sender_restrictions = check_sender_access inline:{unverified@example.org=REJECT}
smtpd_relay_restrictions = reject_unauth_destination
smtpd_recipient_restrictions = check_recipient_access inline:{{busy@fans.example = 451 4.3.2 Try later}}
`

const postfixMaster = `
ADDRESS inet       n - n - - smtpd
cleanup unix       n - n - 0 cleanup
qmgr    unix       n - n 9 1 qmgr
rewrite unix       - - n - - trivial-rewrite
bounce  unix       - - n - 0 bounce
defer   unix       - - n - 0 bounce
error   unix       - - n - - error
virtual unix       - n n - - virtual
anvil   unix       - - n - 1 anvil
postlog unix-dgram n - n - 1 postlogd
`

// postfix is an instance of its own, which shares no file with the system's.
type postfix struct {
	*testing.T
	dir, url string
}

// startPostfix does not offer the extensions that are named in hidden.
func startPostfix(t *testing.T, hidden string) postfix {
	program, err := exec.LookPath("/usr/sbin/postfix")
	switch {
	case runtime.GOOS != "linux":
		t.Skip("a second instance of Postfix is set up only on Linux")
	case os.Geteuid() != 0:
		t.Skip("Postfix starts only as root")
	case err != nil:
		t.Skip("Postfix is not installed; .ci/need postfix does that")
	}
	owner, err := user.Lookup("nobody")
	expect.OK(t, err)
	uid, err := strconv.Atoi(owner.Uid)
	expect.OK(t, err)
	free, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	expect.OK(t, err)
	dir, err := os.MkdirTemp("", "postfix") // Postfix's own user could not enter a t.TempDir
	expect.OK(t, err)
	t.Cleanup(func() { expect.OK(t, os.RemoveAll(dir)) })
	p := postfix{t, dir, "smtp://" + free.Addr().String()}

	config := filepath.Join(dir, "config")
	expect.OK(t, os.Chmod(dir, 0o755))
	for _, name := range []string{"config", "queue", "mail"} {
		expect.OK(t, os.Mkdir(filepath.Join(dir, name), 0o755))
	}
	expect.OK(t, os.Chown(filepath.Join(dir, "mail"), uid, -1))
	fill := strings.NewReplacer("DIR", dir, "HIDDEN", hidden, "UID", owner.Uid, "GID", owner.Gid, "ADDRESS", free.Addr().String())
	for name, text := range map[string]string{"main.cf": postfixMain, "master.cf": postfixMaster} {
		expect.OK(t, os.WriteFile(filepath.Join(config, name), []byte(fill.Replace(text)), 0o644))
	}
	control := func(command string) {
		if out, err := exec.Command(program, "-c", config, command).CombinedOutput(); err != nil {
			t.Fatalf("postfix %s: %v\n%s%s", command, err, out, p.log())
		}
	}
	expect.OK(t, free.Close())
	control("start") // it returns once Postfix listens
	t.Cleanup(func() {
		if control("stop"); t.Failed() {
			t.Log(p.log())
		}
	})
	return p
}

func (p postfix) log() string {
	text, _ := os.ReadFile(filepath.Join(p.dir, "log")) // there is none at first
	return string(text)
}

// inbox waits for n mails, and returns them as one text.
func (p postfix) inbox(n int) (all string) {
	var files []string
	expect.Eventually(p.T, "the mails are delivered", func() bool {
		files, _ = filepath.Glob(filepath.Join(p.dir, "mail", "inbox", "new", "*")) // the pattern is a valid one
		return len(files) == n
	})
	for _, file := range files {
		text, err := os.ReadFile(file)
		expect.OK(p.T, err)
		all += string(text)
	}
	return all
}

func TestMailAndRefusalsThroughARealPostfix(t *testing.T) {
	t.Parallel()
	for name, hidden := range map[string]string{"with pipelining": "", "without": "pipelining"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			sendThroughPostfix(t, startPostfix(t, hidden))
		})
	}
}

func sendThroughPostfix(t *testing.T, p postfix) {
	s := sender(t, p.url)
	for n, to := range []string{"ann@fans.example", "ann@häme.example", "åsa@fans.example"} {
		expect.OK(t, s.Send(t.Context(), mail.Message{ID: fmt.Sprint("m", n), To: to, Subject: "Björk", Text: "one\n.\ntwo"}))
	}
	inbox := p.inbox(3)
	for text, times := range map[string]int{
		"Delivered-To: ann@xn--hme-qla.example": 1, "Delivered-To: åsa@fans.example": 1, "with UTF8SMTP": 1, "<m0@example.org>": 1, "\none\n.\ntwo": 3,
	} {
		expect.Equal(t, "mails with "+text, strings.Count(inbox, text), times)
	}
	expect.Eventually(t, "the log has the three", func() bool { return strings.Count(p.log(), "status=sent") == 3 })
	expect.Equal(t, "connections", strings.Count(p.log(), ": connect from"), 1)

	for _, c := range []struct {
		from, to, reply   string
		permanent, paused bool
	}{
		{"tickets@example.org", "nobody@fans.example", "550 5.1.1", true, false},
		{"tickets@example.org", "ann@elsewhere.example", "554 5.7.1", false, true},
		{"unverified@example.org", "ann@fans.example", "554 5.7.1", false, true},
		{"tickets@example.org", "busy@fans.example", "451 4.3.2", false, true},
	} {
		s, err := mail.NewSender(p.url, c.from, 0)
		expect.OK(t, err)
		err = s.Send(t.Context(), mail.Message{To: c.to, Priority: mail.Order})
		if want := "the mail server answered " + c.reply + " to RCPT TO"; fmt.Sprint(err) != want || mail.IsPermanent(err) != c.permanent || s.Paused() != c.paused {
			t.Errorf("from %s to %s: %v; permanent: %t, paused: %t", c.from, c.to, err, mail.IsPermanent(err), s.Paused())
		}
	}
	expect.Eventually(t, "each refused session has ended with QUIT", func() bool { return strings.Count(p.log(), "quit=1") >= 4 })
	expect.Equal(t, "the log has improper pipelining", strings.Contains(p.log(), "improper command pipelining"), false)
}
