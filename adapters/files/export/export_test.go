package export

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"onsale/domain"
)

func TestALineKeepsTheStoredBytes(t *testing.T) {
	r := domain.Record{
		Stream: "show-a", Version: 2, Type: "T.v1", At: time.Date(2027, 1, 15, 8, 0, 0, 0, time.UTC),
		Data: []byte(`{ "b": "<é\u00e9>", "a": 1.0 }`), Meta: []byte(`{"actor": "a&b"}`),
	}
	want := `{"stream":"show-a","version":2,"id":"00000000-0000-0000-0000-000000000000","type":"T.v1","at":"2027-01-15T08:00:00.000000Z",` +
		`"data":{ "b": "<é\u00e9>", "a": 1.0 },"meta":{"actor": "a&b"},"hash":"` + strings.Repeat("0", 64) + "\"}\n"
	var got strings.Builder
	if err := writeLine(&got, &r); err != nil || got.String() != want {
		t.Errorf("got %s (error: %v), want %s", &got, err, want)
	}
	r.Data = []byte("{\n}")
	if err := writeLine(io.Discard, &r); err == nil {
		t.Error("an event was spread over two lines")
	}
}

func TestLabelsCannotStartAFormula(t *testing.T) {
	for label, want := range map[string]string{
		"=A1": "'=A1", "+1": "'+1", "-1": "'-1", "@x": "'@x", "＝A1": "'＝A1", " =A1": "' =A1", "\t=A1": "\t'=A1",
		"a;=A1": "a;'=A1", "a\n@x": "a\n'@x", `a;"=A1"`: `a;'"=A1"`, "'=A1": "''=A1",
		"C-1-12": "C-1-12", "King's; Queen's": "King's; Queen's", "": "",
	} {
		if got := escapeFormula(label); got != want {
			t.Errorf("%q: got %q, want %q", label, got, want)
		}
	}
}

func writing(text string, failure error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, failure)
	}
}

func TestAFileIsReplacedOnlyByAWholeOne(t *testing.T) {
	dir := t.TempDir()
	path, link := filepath.Join(dir, "events.jsonl"), filepath.Join(dir, "latest")
	wantFile := func(want string) {
		t.Helper()
		got, _ := os.ReadFile(path)
		files, _ := os.ReadDir(dir)
		if info, err := os.Stat(path); err != nil || string(got) != want || len(files) != 2 || info.Mode() != 0o600 {
			t.Errorf("got %q in %v (error: %v), want %q, still private, and nothing beside it", got, files, err, want)
		}
	}
	if err := errors.Join(os.WriteFile(path, []byte("old"), 0o600), os.Symlink(path, link)); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{path, filepath.Join(dir, "new")} {
		if err := ToFile(name, writing("half", io.ErrUnexpectedEOF)); !errors.Is(err, io.ErrUnexpectedEOF) {
			t.Errorf("got %v, want the writer's error", err)
		}
	}
	wantFile("old")
	if err := ToFile(link, writing("new", nil)); err != nil {
		t.Error(err)
	}
	wantFile("new")
}

func TestAPipeIsWrittenToAndNotReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	pipe, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		t.Fatal(err)
	}
	err = ToFile(path, writing("text", nil))
	got, readErr := io.ReadAll(pipe)
	if err := errors.Join(err, readErr, pipe.Close()); err != nil || string(got) != "text" {
		t.Errorf("the pipe got %q (error: %v)", got, err)
	}
}
