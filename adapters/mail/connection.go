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
	c.session.SkipSMTPUTF8(isASCII(e.from + e.to)) // if we used it needlessly, every later server would have to support it
	if err := c.session.Mail(e.from); err != nil {
		return false, failed(mailFrom, err)
	}
	if err := c.session.Rcpt(e.to); err != nil {
		return true, failed(rcptTo, err)
	}
	body, err := c.session.Data()
	if err != nil {
		return true, failed(data, err)
	}
	if _, err := e.content.WriteTo(body); err != nil {
		c.drop() // any further command would end the mail, and have half of it delivered
		return true, failed(data, err)
	}
	if err := body.Close(); err != nil {
		return true, failed(data, err)
	}
	return true, nil
}

// drop closes the connection, and so ends whatever waits on it.
func (c *connection) drop() { _ = c.socket.Close() }

// quit sends QUIT before it closes, because servers count dropped sessions against a client.
func (c *connection) quit() {
	_ = c.socket.SetDeadline(time.Now().Add(time.Second))
	_ = c.session.Quit() // whatever was sent has been answered
	c.drop()
}
