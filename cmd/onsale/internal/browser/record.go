package browser

import (
	"fmt"
	"slices"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
)

func (t *Tab) record(event any) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		text := e.ExceptionDetails.Text
		if thrown := e.ExceptionDetails.Exception; thrown != nil {
			text += " " + thrown.Description
		}
		t.errors = append(t.errors, text)
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" && len(e.Args) > 0 {
			t.errors = append(t.errors, fmt.Sprintf("%s%s", e.Args[0].Value, e.Args[0].Description))
		}
	case *log.EventEntryAdded: // failed requests, and what the security policy refused
		if e.Entry.Level == "error" {
			t.errors = append(t.errors, e.Entry.Text+" "+e.Entry.URL)
		}
	case *network.EventLoadingFinished:
		t.bytes += int(e.EncodedDataLength)
	case *network.EventWebSocketFrameReceived:
		t.bytes += len(e.Response.PayloadData)
	case *network.EventWebSocketFrameSent:
		t.sent = append(t.sent, string(e.Response.PayloadData))
	}
}

// BytesReceived counts answers as they came over the wire, with their headers,
// and the sockets' messages.
func (t *Tab) BytesReceived() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.bytes
}

// SocketMessages returns what the tab has sent over WebSockets, oldest first.
func (t *Tab) SocketMessages() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.sent)
}
