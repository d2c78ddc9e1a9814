package bench

import (
	"bytes"
	"fmt"
	"regexp"
	"sync"
	"testing"

	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

// shortCode finds the code at the end of the text part's first line, in any language.
var shortCode = regexp.MustCompile(`\D(\d{8})\r\n`)

func BenchmarkSignIn(b *testing.B) {
	const n = 15_000
	fmt.Println("\nSigning in: each of 15,000 new fans asks for a code, and then enters it")
	var codes sync.Map // by address
	box := newMailbox(b, func(recipient string, mail []byte) {
		_, text, _ := bytes.Cut(mail, []byte("text/plain"))
		if found := shortCode.FindSubmatch(text); found != nil {
			codes.Store(recipient, string(found[1]))
		}
	})
	c := nodetest.Config(b)
	server := nodetest.Serve(b, c, box.flags("--trusted-proxies", "127.0.0.1/32")...)
	m := newMeter(b, c, server)
	timed := func(path string, want int, body func(address string) string) (perSecond float64, each cost) {
		each = m.measure(func() int {
			perSecond = overHTTP(b, server.URL, n, clients, func(conn *crowd.Conn, i int) error {
				address := fmt.Sprintf("fan-%x@example.com", uint32(i)*2654435761) // in no order
				_, err := send(conn, crowd.Request{Method: "POST", Path: path, Header: browserHeader(i), Body: []byte(body(address))}, want)
				return err
			})
			return n
		})
		return perSecond, each
	}

	asked, each := timed("/auth/codes", 202, func(address string) string { return `{"email":"` + address + `"}` })
	atLeast("codes asked for, stored and mailed", asked, 5000, "/s")
	figure("  "+each.String(), each.times, "times")
	box.besideBareClient(asked, box.await(n))

	entered, each := timed("/auth/sessions", 200, func(address string) string {
		code, _ := codes.Load(address)
		return fmt.Sprintf(`{"email":"%s","code":"%s"}`, address, code)
	})
	figure("codes entered, each for a new account", entered, "/s")
	figure("  "+each.String(), each.times, "times")
}
