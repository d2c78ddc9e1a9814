// Package mail writes onsale's mails and sends them over SMTP. Its errors are
// safe to log: they hold neither a password nor a recipient's address.
package mail

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	netmail "net/mail"
	"net/textproto"
	"slices"
	"strings"
	"time"

	gomail "github.com/wneessen/go-mail"
	"github.com/wneessen/go-mail/smtp"
)

// MaxConnections is the most that a Sender has open. Further mails wait for one.
const MaxConnections = 32

// ErrRejected is in the chain of a failure that trying again will not mend: the
// server refuses this recipient or this message. Any other may pass, including a
// refused login or sender, which the operator can put right.
var ErrRejected = errors.New("the mail was rejected")

// IsPermanent reports whether err is an ErrRejected.
func IsPermanent(err error) bool { return errors.Is(err, ErrRejected) }

// Sender sends each mail over a connection of its own. It is safe for concurrent use.
type Sender struct {
	// Timeout bounds one Send, with its wait for a connection.
	Timeout time.Duration
	// RootCAs, if set, replaces the system's.
	RootCAs *x509.CertPool

	relay relay
	from  *netmail.Address
	slots chan struct{}
}

// NewSender does not connect yet. from is like "Box Office <tickets@example.com>",
// and url is one of:
//
//	smtp://user:password@host:587   STARTTLS or nothing; plain if host is loopback
//	smtps://user:password@host:465  TLS from the start
//	smtp://host:25?tls=off          plain, on a network that is trusted
//	smtp://localhost?tls=required   STARTTLS even on loopback
func NewSender(url, from string) (*Sender, error) {
	r, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	address, err := netmail.ParseAddress(from)
	if err != nil {
		return nil, fmt.Errorf("the sender %q is not like \"Box Office <tickets@example.com>\"", from)
	}
	return &Sender{Timeout: 20 * time.Second, relay: r, from: address, slots: make(chan struct{}, MaxConnections)}, nil
}

// Send returns nil once the server has taken the mail.
func (s *Sender) Send(ctx context.Context, m Message) error {
	msg, err := m.compose(s.from)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, s.Timeout)
	defer cancel()
	select {
	case s.slots <- struct{}{}:
		defer func() { <-s.slots }()
	case <-ctx.Done():
		return fmt.Errorf("wait for one of %d connections to the mail server: %w", MaxConnections, ctx.Err())
	}
	switch err := s.deliver(ctx, msg); {
	case msg.IsDelivered(): // whatever became of the goodbye
		return nil
	case ctx.Err() != nil:
		return fmt.Errorf("wait for the mail server: %w", ctx.Err())
	default:
		return discreet(err)
	}
}

// deliver leaves its connection to be closed by the end of ctx. go-mail heeds a
// context only while it dials, and leaves the connection open if a handshake fails.
func (s *Sender) deliver(ctx context.Context, msg *gomail.Msg) error {
	config := &tls.Config{ServerName: s.relay.host, RootCAs: s.RootCAs}
	policy := gomail.NoTLS
	if s.relay.security == startTLS {
		policy = gomail.TLSMandatory
	}
	client, err := gomail.NewClient(s.relay.host,
		gomail.WithPort(s.relay.port), gomail.WithTLSPolicy(policy), gomail.WithTLSConfig(config),
		gomail.WithTimeout(2*s.Timeout), gomail.WithoutNoop(), // ctx ends first
		gomail.WithDialContextFunc(func(dialing context.Context, network, address string) (net.Conn, error) {
			conn, err := new(net.Dialer).DialContext(dialing, network, address)
			if err != nil {
				return nil, err
			}
			context.AfterFunc(ctx, func() { _ = conn.Close() })
			if s.relay.security == implicitTLS {
				return tls.Client(conn, config), nil
			}
			return conn, nil
		}))
	if err != nil {
		return err
	}
	session, err := client.DialToSMTPClientWithContext(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = session.Quit() }()
	if err := s.logIn(session); err != nil {
		return err
	}
	return client.SendWithSMTPClient(session, msg)
}

// logIn lets the password go without TLS, since only the URL can have turned TLS off.
func (s *Sender) logIn(session *smtp.Client) error {
	if s.relay.login == nil {
		return nil
	}
	user := s.relay.login.Username()
	password, _ := s.relay.login.Password()
	_, offered := session.Extension("AUTH")
	switch mechanisms := strings.Fields(offered); {
	case slices.Contains(mechanisms, "PLAIN"):
		return session.Auth(smtp.PlainAuth("", user, password, s.relay.host, true))
	case slices.Contains(mechanisms, "LOGIN"):
		return session.Auth(smtp.LoginAuth(user, password, s.relay.host, true))
	}
	return errors.New("it offers neither AUTH PLAIN nor AUTH LOGIN on this connection")
}

// discreet keeps only the codes of a server's reply, whose text tends to repeat
// what the server was told.
func discreet(err error) error {
	if failure, ok := errors.AsType[*gomail.SendError](err); ok {
		if failure.ErrorCode() == 0 {
			return fmt.Errorf("the connection to the mail server broke while %s", failure.Reason)
		}
		reply := strings.TrimSpace(fmt.Sprint(failure.ErrorCode(), " ", failure.EnhancedStatusCode()))
		err = fmt.Errorf("the mail server answered %s while %s", reply, failure.Reason)
		const needsLogin = 530
		aboutThisMail := failure.Reason == gomail.ErrSMTPRcptTo || failure.Reason == gomail.ErrSMTPDataClose
		if aboutThisMail && failure.ErrorCode() >= 500 && failure.ErrorCode() != needsLogin {
			return fmt.Errorf("%w: %w", ErrRejected, err)
		}
		return err
	}
	if reply, ok := errors.AsType[*textproto.Error](err); ok {
		return fmt.Errorf("the mail server answered %d to the greeting or the login; check the SMTP URL", reply.Code)
	}
	return fmt.Errorf("connect to the mail server: %w", err)
}
