package webhook

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"syscall"
	"time"

	"github.com/google/uuid"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"onsale/adapters/messaging/cloudevent"
	"onsale/domain"
)

const (
	// InFlight is how many deliveries one endpoint gets at a time.
	InFlight = 32

	answerTimeout  = 10 * time.Second
	maxAnswerBytes = 64 << 10 // of the headers, and again of the body
)

// sender posts events to one endpoint.
type sender struct {
	endpoint Endpoint
	client   *http.Client
	now      func() time.Time
}

func newSender(e Endpoint, now func() time.Time) sender {
	return sender{endpoint: e, now: now, client: &http.Client{
		Timeout:       answerTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			Proxy: http.ProxyFromEnvironment, DialContext: (&net.Dialer{Timeout: answerTimeout}).DialContext, TLSHandshakeTimeout: answerTimeout,
			MaxIdleConnsPerHost: InFlight, IdleConnTimeout: 30 * time.Second, MaxResponseHeaderBytes: maxAnswerBytes, DisableCompression: true,
		},
	}}
}

// send succeeds if the endpoint answers 2xx. Its errors are stored and shown, so they quote
// neither the URL nor the answer.
func (s sender) send(ctx context.Context, r domain.Record) (status int, err error) {
	request, err := s.request(ctx, r)
	if err != nil {
		return 0, err
	}
	response, err := s.client.Do(request)
	if err != nil {
		return 0, explain(err)
	}
	// The status is the answer. The body is read only so that the connection can be used again.
	_, _ = io.CopyN(io.Discard, response.Body, maxAnswerBytes)
	_ = response.Body.Close()
	switch status = response.StatusCode; status / 100 {
	case 2:
		return status, nil
	case 3:
		return status, fmt.Errorf("the endpoint answered %d, and no redirect is followed", status)
	}
	return status, fmt.Errorf("the endpoint answered %d", status)
}

func (s sender) request(ctx context.Context, r domain.Record) (*http.Request, error) {
	body, err := cloudevent.Encode(&r)
	if err != nil {
		return nil, err
	}
	signer, err := standardwebhooks.NewWebhookRaw(s.endpoint.key)
	if err != nil {
		return nil, err
	}
	id, now := r.ID.String(), s.now()
	signature, err := signer.Sign(id, now, body)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.endpoint.url, bytes.NewReader(body))
	if err != nil {
		return nil, errors.New("the endpoint's URL is not valid")
	}
	request.Header.Set("Content-Type", cloudevent.ContentType)
	request.Header.Set("User-Agent", "onsale")
	request.Header.Set(standardwebhooks.HeaderWebhookID, id)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, signature)
	// This sends no header. It lets net/http send the request again if an idle connection turns out to be closed.
	request.Header["Idempotency-Key"] = nil
	return request, nil
}

func explain(err error) error {
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return errors.New("the endpoint's host name was not found")
	}
	if certificate, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return fmt.Errorf("the endpoint's certificate is not trusted: %w", certificate.Err)
	}
	if network, ok := errors.AsType[net.Error](err); ok && network.Timeout() {
		return fmt.Errorf("the endpoint did not answer within %v", answerTimeout)
	}
	if cause, ok := errors.AsType[syscall.Errno](err); ok {
		return fmt.Errorf("the connection failed: %w", cause)
	}
	if errors.Is(err, http.ErrSchemeMismatch) {
		return errors.New("the URL is https, and the endpoint speaks http")
	}
	return errors.New("the endpoint hung up, or its answer was not HTTP or had too long a header")
}

// TestType is the type of a test delivery. No log has such an event.
const TestType = "WebhookTested.v1"

// Trial is the outcome of a test delivery.
type Trial struct {
	EventID string
	Status  int // 0 if no answer came
	Took    time.Duration
	Err     error // nil if the endpoint took it
}

// Test posts one made-up event, whatever types the endpoint has chosen. It is not retried.
func (e Endpoint) Test(ctx context.Context, by domain.Meta, now func() time.Time) Trial {
	s := newSender(e, now)
	defer s.client.CloseIdleConnections()
	r := domain.Record{ID: uuid.New(), Stream: e.Reaction(), Type: TestType, At: now().UTC(), Data: []byte(`{}`), Meta: fmt.Appendf(nil, `{"actor":%q}`, by.Actor)}
	began := time.Now()
	status, err := s.send(ctx, r)
	return Trial{EventID: r.ID.String(), Status: status, Took: time.Since(began), Err: err}
}
