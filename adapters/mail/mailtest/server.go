// Package mailtest is a real SMTP server on loopback, which keeps what it is sent.
package mailtest

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"net"
	"net/http/httptest"
	"net/url"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

// Options say what a server asks of its clients. The zero value asks nothing.
type Options struct {
	StartTLS, ImplicitTLS bool
	User, Password        string
	NoSMTPUTF8            bool
	MailsPerSession       int // 0 for any number
	// Take, if set, gets each mail as it was sent, and must copy what it keeps. The server then neither parses nor keeps any.
	Take func(recipient string, mail []byte)
}

// Server runs until its test ends.
type Server struct {
	// URL reaches the server, with its login and its kind of TLS.
	URL string
	// RootCAs trusts the server's certificate, if it has one.
	RootCAs *x509.CertPool

	tb      testing.TB
	options Options

	mu       sync.Mutex
	messages []Message
	refusals map[string]*smtp.SMTPError
	sessions int
	stalls   func(recipient string) bool
	stalled  int
	resumed  <-chan struct{}
	arrived  chan struct{} // closed, and replaced, at each message
}

// Start listens on a free port.
func Start(tb testing.TB, o Options) *Server {
	tb.Helper()
	listener, err := new(net.ListenConfig).Listen(tb.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	s := &Server{tb: tb, options: o, refusals: map[string]*smtp.SMTPError{}, arrived: make(chan struct{})}
	server := smtp.NewServer(smtp.BackendFunc(s.newSession))
	server.EnableSMTPUTF8, server.AllowInsecureAuth, server.ErrorLog = !o.NoSMTPUTF8, !o.StartTLS, log.New(io.Discard, "", 0)

	address := url.URL{Scheme: "smtp", Host: listener.Addr().String()}
	switch {
	case o.ImplicitTLS:
		address.Scheme, listener = "smtps", tls.NewListener(listener, s.certify())
	case o.StartTLS:
		address.RawQuery, server.TLSConfig = "tls=required", s.certify()
	}
	if o.User != "" {
		address.User = url.UserPassword(o.User, o.Password)
	}
	s.URL = address.String()

	var serving sync.WaitGroup
	serving.Go(func() { _ = server.Serve(listener) }) // it ends with the listener
	tb.Cleanup(func() {
		_ = listener.Close()
		serving.Wait()
		_ = server.Close()
	})
	return s
}

// certify borrows the standard library's test certificate, which names 127.0.0.1.
func (s *Server) certify() *tls.Config {
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	s.RootCAs = x509.NewCertPool()
	s.RootCAs.AddCert(lender.Certificate())
	return &tls.Config{Certificates: lender.TLS.Certificates}
}

// Refuse answers a recipient with an SMTP code, such as 550 or 451, and with 0
// accepts it again. Like real servers, it repeats the address in its reply.
func (s *Server) Refuse(recipient string, code int) {
	s.RefuseWith(recipient, code, smtp.NoEnhancedCode)
}

// RefuseWith is Refuse with a status, such as 5.7.1.
func (s *Server) RefuseWith(recipient string, code int, status [3]int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refusals[recipient] = &smtp.SMTPError{Code: code, EnhancedCode: status, Message: "no mail for " + recipient}
}

// Stall leaves some recipients unanswered until resume is called, or the test ends.
func (s *Server) Stall(picks func(recipient string) bool) (resume func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	stall, resume := context.WithCancel(s.tb.Context())
	s.stalls, s.resumed = picks, stall.Done()
	return resume
}

// Stalled counts the mails that have met a Stall.
func (s *Server) Stalled() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.stalled
}

// Sessions counts the times that a client has said hello.
func (s *Server) Sessions() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.sessions
}

// Messages returns all that have arrived, in order.
func (s *Server) Messages() []Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.messages)
}

// Wait returns the nth message to a recipient, counting from 1. It fails the test
// if that has not come in 30 s.
func (s *Server) Wait(recipient string, nth int) Message {
	s.tb.Helper()
	for timeout := time.After(30 * time.Second); ; {
		s.mu.Lock()
		arrived := s.arrived
		s.mu.Unlock()
		theirs := slices.DeleteFunc(s.Messages(), func(m Message) bool { return m.To != recipient })
		if len(theirs) >= nth {
			return theirs[nth-1]
		}
		select {
		case <-arrived:
		case <-timeout:
			s.tb.Fatalf("%s got %d mails, not %d", recipient, len(theirs), nth)
		}
	}
}

type session struct {
	server   *Server
	loggedIn bool
	from     string
	to       []string
	mails    int
	mail     bytes.Buffer
}

func (s *Server) newSession(*smtp.Conn) (smtp.Session, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sessions++
	return &session{server: s}, nil
}

func (*session) AuthMechanisms() []string { return []string{sasl.Plain} }

func (c *session) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, user, password string) error {
		c.loggedIn = user == c.server.options.User && password == c.server.options.Password
		if !c.loggedIn {
			return &smtp.SMTPError{Code: 535, Message: "no login for " + user + " with " + password}
		}
		return nil
	}), nil
}

func (c *session) Mail(from string, _ *smtp.MailOptions) error {
	if c.server.options.User != "" && !c.loggedIn {
		return smtp.ErrAuthRequired
	}
	c.mails++
	if c.server.options.MailsPerSession > 0 && c.mails > c.server.options.MailsPerSession {
		return &smtp.SMTPError{Code: 421, Message: "too many mails in this session"}
	}
	c.from = from
	return nil
}

func (c *session) Rcpt(to string, _ *smtp.RcptOptions) error {
	c.server.mu.Lock()
	refusal, resumed := c.server.refusals[to], c.server.resumed
	stall := c.server.stalls != nil && c.server.stalls(to)
	if stall {
		c.server.stalled++
	}
	c.server.mu.Unlock()
	if stall {
		<-resumed
	}
	if refusal != nil && refusal.Code != 0 {
		return refusal
	}
	c.to = append(c.to, to)
	return nil
}

func (c *session) Data(r io.Reader) error {
	if take := c.server.options.Take; take != nil {
		c.mail.Reset()
		_, err := c.mail.ReadFrom(r)
		if err == nil {
			take(c.to[0], c.mail.Bytes())
		}
		return err
	}
	m, err := parse(r)
	if err != nil {
		return err
	}
	s := c.server
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, to := range c.to {
		m.From, m.To = c.from, to
		s.messages = append(s.messages, m)
	}
	close(s.arrived)
	s.arrived = make(chan struct{})
	return nil
}

func (c *session) Reset() { c.from, c.to = "", nil }

func (*session) Logout() error { return nil }
