package postgres_test

import (
	"bytes"
	"io"
	"net"
	"net/url"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"onsale/domain/testkit/expect"
)

// proxy stands between a pool of one connection and the test's database.
type proxy struct {
	url string
	// A cut hangs up on the client once it has sent its next append, and then says whether
	// that still reaches the server.
	cuts chan func() (arrives bool)
}

func newProxy(t *testing.T, database string) *proxy {
	config, err := pgconn.ParseConfig(database)
	expect.OK(t, err)
	address, err := url.Parse(database)
	expect.OK(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	expect.OK(t, err)
	address.Host, address.RawQuery = listener.Addr().String(), "sslmode=disable&pool_max_conns=1"
	p := &proxy{url: address.String(), cuts: make(chan func() bool, 1)}

	var running sync.WaitGroup
	t.Cleanup(func() { _ = listener.Close(); running.Wait() })
	running.Go(func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			network, address := pgconn.NetworkAddress(config.Host, config.Port)
			server, err := net.Dial(network, address)
			if err != nil {
				t.Error(err, client.Close())
				return
			}
			running.Go(func() {
				_, _ = io.Copy(client, server)
				_ = client.Close()
				_, _ = io.Copy(io.Discard, server) // so that it finishes what has reached it
				_ = server.Close()
			})
			running.Go(func() { p.forward(client, server); _ = server.(interface{ CloseWrite() error }).CloseWrite() })
		}
	})
	return p
}

func (p *proxy) forward(client, server net.Conn) {
	message := make([]byte, 64<<10)
	for n, err := client.Read(message); err == nil; n, err = client.Read(message) {
		select {
		case arrives := <-p.cuts:
			for copyDone := []byte("c\x00\x00\x00\x04"); err == nil && !bytes.HasSuffix(message[:n], copyDone); {
				var more int
				more, err = client.Read(message[n:])
				n += more
			}
			if _ = client.Close(); !arrives() {
				return
			}
		default:
		}
		_, _ = server.Write(message[:n]) // the other direction notices a server that has gone
	}
}
