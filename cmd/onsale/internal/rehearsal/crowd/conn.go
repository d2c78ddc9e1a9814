// Package crowd simulates fans who use the public API.
package crowd

import (
	"bufio"
	"bytes"
	"errors"
	"net"
	"net/http"
	"strconv"
	"time"
)

// Conn is one keep-alive connection to a server. It does far less for a request
// than net/http's client, which matters when the crowd shares the server's cores.
// One goroutine uses it at a time.
type Conn struct {
	Addr string // host and port

	socket  net.Conn
	reader  *bufio.Reader
	request []byte
	body    bytes.Buffer
}

// Request is a call to the API.
type Request struct {
	Method, Path string
	Token, Pass  string
	Header       string // any more lines, each of which ends in "\r\n"
	Body         []byte
}

const requestTimeout = 30 * time.Second

// Do sends a request. The body that it returns is good until the next call.
func (c *Conn) Do(r Request) (status int, body []byte, err error) {
	if c.socket == nil {
		c.socket, err = net.DialTimeout("tcp", c.Addr, requestTimeout)
		if err != nil {
			return 0, nil, err
		}
		c.reader = bufio.NewReader(c.socket)
	}
	if status, err = c.exchange(r); err != nil {
		return 0, nil, errors.Join(err, c.Close())
	}
	return status, c.body.Bytes(), nil
}

func (c *Conn) exchange(r Request) (status int, err error) {
	b := c.request[:0]
	for _, part := range [...]string{
		r.Method, " ", r.Path, " HTTP/1.1\r\nHost: ", c.Addr, "\r\nAuthorization: Bearer ", r.Token, "\r\nX-Pass: ", r.Pass,
		"\r\n", r.Header, "Content-Type: application/json\r\nContent-Length: ", strconv.Itoa(len(r.Body)), "\r\n\r\n",
	} {
		b = append(b, part...)
	}
	c.request = append(b, r.Body...)
	if err := c.socket.SetDeadline(time.Now().Add(requestTimeout)); err != nil {
		return 0, err
	}
	if _, err := c.socket.Write(c.request); err != nil {
		return 0, err
	}
	response, err := http.ReadResponse(c.reader, nil)
	if err != nil {
		return 0, err
	}
	c.body.Reset()
	_, err = c.body.ReadFrom(response.Body)
	if err = errors.Join(err, response.Body.Close()); err == nil && response.Close {
		err = c.Close()
	}
	return response.StatusCode, err
}

// Close hangs up. The next request connects again.
func (c *Conn) Close() error {
	socket := c.socket
	c.socket = nil
	if socket == nil {
		return nil
	}
	return socket.Close()
}
