package browser

import (
	"fmt"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
)

// Request is one that a page has made.
type Request struct {
	Line   string // such as "GET /orders?show=demo"
	Cookie bool   // one went over the wire with it
}

// request finds a request's record, as the events about it come in any order.
func (t *Tab) request(id network.RequestID) *Request {
	if t.byID[id] == nil {
		t.byID[id] = &Request{}
		t.requests = append(t.requests, t.byID[id])
	}
	return t.byID[id]
}

func (t *Tab) record(event any) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.noteFrame(event)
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
	case *network.EventRequestWillBeSent:
		t.request(e.RequestID).Line = e.Request.Method + " " + strings.TrimPrefix(e.Request.URL, t.url)
	case *network.EventRequestWillBeSentExtraInfo:
		t.request(e.RequestID).Cookie = e.Headers["Cookie"] != nil
	case *network.EventWebSocketCreated:
		t.request(e.RequestID).Line = "GET " + strings.TrimPrefix(e.URL, "ws"+strings.TrimPrefix(t.url, "http"))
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

// TakeRequests returns the requests made since it was last called, oldest first.
func (t *Tab) TakeRequests() (taken []Request) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, r := range t.requests {
		if r.Line != "" {
			taken = append(taken, *r)
		}
	}
	t.requests = slices.DeleteFunc(t.requests, func(r *Request) bool { return r.Line != "" })
	return taken
}

// SocketMessages returns what the tab has sent over WebSockets, oldest first.
func (t *Tab) SocketMessages() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.sent)
}
