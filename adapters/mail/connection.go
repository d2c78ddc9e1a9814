package mail

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wneessen/go-mail/smtp"
)

// connection is a session with the mail server that is ready for a mail.
type connection struct {
	socket  net.Conn
	session *smtp.Client
	// unanswered counts the commands that were sent together with one that has failed.
	unanswered int
}

func (r *relay) connect(ctx context.Context, config *tls.Config) (*connection, error) {
	socket, err := new(net.Dialer).DialContext(ctx, "tcp", net.JoinHostPort(r.host, strconv.Itoa(r.port)))
	if err != nil {
		return nil, fmt.Errorf("connect to the mail server: %w", err)
	}
	c := &connection{socket: socket}
	defer context.AfterFunc(ctx, c.drop)()
	if err := c.greet(r, config); err != nil {
		c.drop()
		return nil, err
	}
	return c, nil
}

func (c *connection) greet(r *relay, config *tls.Config) (err error) {
	stream := c.socket
	if r.security == implicitTLS {
		stream = tls.Client(stream, config)
	}
	c.session, err = smtp.NewClient(stream, r.host)
	if err != nil {
		return failed(greeting, err)
	}
	host, _ := os.Hostname() // without one, the address will do
	if err := c.session.Hello(helloName(host, parseAddr(c.socket.LocalAddr()))); err != nil {
		return failed(greeting, err)
	}
	if r.security == startTLS {
		if offered, _ := c.session.Extension("STARTTLS"); !offered {
			return errors.New("the mail server does not offer STARTTLS; check the SMTP URL")
		}
		if err := c.session.StartTLS(config); err != nil {
			return failed(securing, err)
		}
	}
	return c.logIn(r)
}

func parseAddr(a net.Addr) netip.Addr {
	withPort, _ := netip.ParseAddrPort(a.String()) // it is a TCP address
	return withPort.Addr().Unmap().WithZone("")
}

// helloName is a full domain or else an address literal, as RFC 5321 asks.
func helloName(host string, local netip.Addr) string {
	_, notAnAddress := netip.ParseAddr(host)
	switch {
	case notAnAddress != nil && strings.Contains(strings.Trim(host, "."), ".") && isASCII(host) && !strings.ContainsAny(host, "_ "):
		return strings.Trim(host, ".")
	case local.Is6():
		return "[IPv6:" + local.String() + "]"
	}
	return "[" + local.String() + "]"
}

// logIn allows a password without TLS, because TLS is off only if the operator's URL says so.
func (c *connection) logIn(r *relay) error {
	if r.login == nil {
		return nil
	}
	password, _ := r.login.Password()
	_, offered := c.session.Extension("AUTH")
	var auth smtp.Auth
	switch mechanisms := strings.Fields(offered); {
	case slices.Contains(mechanisms, "PLAIN"):
		auth = smtp.PlainAuth("", r.login.Username(), password, r.host, true)
	case slices.Contains(mechanisms, "LOGIN"):
		auth = smtp.LoginAuth(r.login.Username(), password, r.host, true)
	default:
		return errors.New("the mail server offers neither AUTH PLAIN nor AUTH LOGIN on this connection")
	}
	if err := c.session.Auth(auth); err != nil {
		return fmt.Errorf("%w; check the SMTP URL", failed(loggingIn, err))
	}
	return nil
}

// send returns begun false if the session failed at its first command, as a stale session does.
func (c *connection) send(ctx context.Context, e *envelope) (begun bool, err error) {
	defer context.AfterFunc(ctx, c.drop)()
	switch offered, _ := c.session.Extension("SMTPUTF8"); {
	case offered:
	case !isASCII(e.from):
		return true, errors.New("the mail server lacks SMTPUTF8, so the sender's address must be ASCII before its @")
	case !isASCII(e.to):
		return true, errNeedsUTF8
	}
	options := ""
	if offered, _ := c.session.Extension("8BITMIME"); offered {
		options = " BODY=8BITMIME"
	}
	if !isASCII(e.from + e.to) { // if we used it needlessly, every later server would have to support it
		options += " SMTPUTF8"
	}
	if at, err := c.open("MAIL FROM:"+e.from+options, "RCPT TO:"+e.to); err != nil {
		return at != mailFrom, failed(at, err)
	}
	text := c.session.Text
	_, _ = text.W.Write(e.data) // Flush gives its error again
	if err := text.W.Flush(); err != nil {
		c.drop() // any further command would be taken for a part of the mail
		return true, failed(data, err)
	}
	if _, _, err := text.ReadResponse(250); err != nil {
		return true, failed(data, err)
	}
	return true, nil
}

// open gives the commands that come before a mail's text, and returns the first that fails. A server that
// offers PIPELINING (RFC 2920) gets them in one packet, which saves two of a mail's four round trips.
func (c *connection) open(mailCommand, rcptCommand string) (at step, err error) {
	commands := [...]struct {
		step step
		line string
		want int // the reply's code, or its first digits
	}{{mailFrom, mailCommand, 250}, {rcptTo, rcptCommand, 25}, {data, "DATA", 354}}
	group := 1
	if offered, _ := c.session.Extension("PIPELINING"); offered {
		group = len(commands)
	}
	text := c.session.Text
	for together := range slices.Chunk(commands[:], group) {
		for _, command := range together {
			_, _ = text.W.WriteString(command.line + "\r\n") // Flush gives its error again
		}
		if err := text.W.Flush(); err != nil {
			return together[0].step, err
		}
		for n, command := range together {
			if _, _, err := text.ReadResponse(command.want); err != nil {
				c.unanswered = len(together) - n - 1
				return command.step, err
			}
		}
	}
	return "", nil
}

// drop closes the connection, and so ends whatever waits on it.
func (c *connection) drop() { _ = c.socket.Close() }

// quit sends QUIT before it closes, because servers count dropped sessions against a client.
func (c *connection) quit() {
	_ = c.socket.SetDeadline(time.Now().Add(time.Second))
	defer c.drop()
	for range c.unanswered {
		// A server may say 354 to DATA with no recipient. It would then take QUIT for a part of the mail.
		if code, _, _ := c.session.Text.ReadResponse(0); code == 0 || code == 354 {
			return
		}
	}
	_ = c.session.Quit() // whatever was sent has been answered
}
