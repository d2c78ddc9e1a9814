package nodetest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"

	"onsale/adapters/web"
)

// Client sends requests with one set of credentials. Any goroutine may send;
// only the test's own may call what fails the test.
type Client struct {
	Token, FanID, Email string

	tb      testing.TB
	url     string
	http    *http.Client
	header  http.Header
	presale string

	description *Description // nil unless answers are checked against it
}

// As returns a client with this bearer token.
func (c *Client) As(token string) *Client {
	next := c.With("Authorization", "Bearer "+token)
	next.Token = token
	return next
}

// With returns a client that also sends this header.
func (c *Client) With(name, value string) *Client {
	next := *c
	if next.header = c.header.Clone(); next.header == nil {
		next.header = http.Header{}
	}
	next.header.Set(name, value)
	return &next
}

// On returns the same client, talking to another server.
func (c *Client) On(s *Site) *Client {
	next := *c
	next.url, next.http = s.URL, s.Public.http
	return &next
}

// Answer is a response, or the error that came instead.
type Answer struct {
	Status int // zero with Err
	Header http.Header
	Body   []byte
	Err    error

	tb      testing.TB
	request string
}

// Do sends a request to a path, or to a whole URL. A string is sent as it is, and
// any other body but nil as JSON.
func (c *Client) Do(method, path string, body any) (a Answer) {
	a = Answer{tb: c.tb, request: method + " " + path}
	var data []byte
	if text, ok := body.(string); ok {
		data = []byte(text)
	} else if body != nil {
		if data, a.Err = json.Marshal(body); a.Err != nil {
			return a
		}
	}
	if strings.HasPrefix(path, "/") {
		path = c.url + c.inPresale(path)
	}
	request, err := http.NewRequestWithContext(context.WithoutCancel(c.tb.Context()), method, path, bytes.NewReader(data))
	if a.Err = err; err != nil {
		return a
	}
	request.Header.Set("Content-Type", "application/json")
	for name, values := range c.header {
		request.Header[name] = values
	}
	response, err := c.http.Do(request)
	if a.Err = err; err != nil {
		return a
	}
	a.Body, err = io.ReadAll(response.Body)
	if a.Err = errors.Join(err, response.Body.Close()); a.Err == nil {
		a.Status, a.Header = response.StatusCode, response.Header
	}
	if a.Err == nil && c.description != nil {
		if err := c.description.checkAnswer(request, a); err != nil {
			c.tb.Errorf("%.200s: the answer is not what /openapi.json says: %.1500v\n%.500s", a.request, err, a.Body)
		}
	}
	return a
}

// Get sends a GET.
func (c *Client) Get(path string) Answer { return c.Do(http.MethodGet, path, nil) }

// Post sends a POST.
func (c *Client) Post(path string, body any) Answer { return c.Do(http.MethodPost, path, body) }

// Patch sends a PATCH.
func (c *Client) Patch(path string, body any) Answer { return c.Do(http.MethodPatch, path, body) }

// Delete sends a DELETE.
func (c *Client) Delete(path string) Answer { return c.Do(http.MethodDelete, path, nil) }

// Hold asks for seats.
func (c *Client) Hold(showID string, seatIDs ...string) Answer {
	return c.Post("/events/"+showID+"/holds", M{"seat_ids": seatIDs})
}

// MustHold gets seats, or fails the test.
func (c *Client) MustHold(showID string, seatIDs ...string) web.Order {
	c.tb.Helper()
	return c.Hold(showID, seatIDs...).Want(http.StatusCreated).Order()
}

// Pay asks to pay for an order.
func (c *Client) Pay(orderID, method string) Answer {
	return c.Post("/orders/"+orderID+"/pay", M{"payment_method": method})
}

// Buy holds seats and pays for them through the sandbox, or fails the test.
func (c *Client) Buy(showID string, seatIDs ...string) web.Order {
	c.tb.Helper()
	return c.Pay(c.MustHold(showID, seatIDs...).ID, "sandbox_ok").Want(http.StatusOK).Order()
}

// Order reads an order, or fails the test.
func (c *Client) Order(orderID string) web.Order {
	c.tb.Helper()
	return c.Get("/orders/" + orderID).Want(http.StatusOK).Order()
}

// Want fails the test unless the answer has this status.
func (a Answer) Want(status int) Answer {
	a.tb.Helper()
	if a.Status != status {
		a.tb.Fatalf("%.200s: got %d %.500s (error: %v), want %d", a.request, a.Status, a.Body, a.Err, status)
	}
	return a
}

// Refused fails the test unless the answer is a problem with this status and code.
func (a Answer) Refused(status int, code string) web.Problem {
	a.tb.Helper()
	p := As[web.Problem](a.Want(status))
	if string(p.Code) != code || p.Detail == "" || a.Header.Get("Content-Type") != "application/problem+json" {
		a.tb.Fatalf("%.200s: got %s %.500s, want a problem with the code %s", a.request, a.Header.Get("Content-Type"), a.Body, code)
	}
	return p
}

// Order decodes the answer as an order. It leaves out the proof, which moves on with the log, so that orders can be compared.
func (a Answer) Order() web.Order {
	a.tb.Helper()
	order := As[web.Order](a)
	order.Proof = ""
	return order
}

// As decodes an answer's JSON.
func As[T any](a Answer) (value T) {
	a.tb.Helper()
	if err := json.Unmarshal(a.Body, &value); err != nil {
		a.tb.Errorf("%.200s: %v in %.500s", a.request, err, a.Body)
	}
	return value
}
