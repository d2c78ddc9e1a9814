package mail

import (
	"strings"
	"testing"
)

func TestMailGoesInTheClearOnlyToLoopbackOrWhenTheURLSaysSo(t *testing.T) {
	for url, want := range map[string]relay{
		"smtp://mail.example.com":            {host: "mail.example.com", port: 587, security: startTLS},
		"smtp://localhost.example.com:25":    {host: "localhost.example.com", port: 25, security: startTLS},
		" smtps://mail.example.com/\n":       {host: "mail.example.com", port: 465, security: implicitTLS},
		"smtp://mail.example.com:25?tls=off": {host: "mail.example.com", port: 25, security: plain},
		"smtp://localhost:1025":              {host: "localhost", port: 1025, security: plain},
		"smtp://[::1]:25":                    {host: "::1", port: 25, security: plain},
		"smtp://127.0.0.1?tls=required":      {host: "127.0.0.1", port: 587, security: startTLS},
	} {
		if got, err := parseURL(url); err != nil || got != want {
			t.Errorf("%q: got %+v, %v", url, got, err)
		}
	}
}

func TestABadURLIsRefusedWithoutItsPassword(t *testing.T) {
	for _, url := range []string{
		"", "u:hunter2@example.com", "http://u:hunter2@example.com", "smtp://u:hunter2/x@example.com",
		"smtp://u:12#hunter2@example.com", "smtp://u:12?hunter2@example.com", "smtp://u:hunter2@example.com:99999",
		"smtp://u:hunter2@example.com?tls=maybe", "smtps://u:hunter2@example.com?tls=off",
	} {
		if _, err := parseURL(url); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v", url, err)
		}
	}
}
