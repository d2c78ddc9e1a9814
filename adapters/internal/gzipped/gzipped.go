// Package gzipped compresses answers.
package gzipped

import (
	"io"
	"net/http"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzip"
)

// Accepted reports whether a request's answer may be compressed.
func Accepted(r *http.Request) bool {
	return strings.Contains(r.Header.Get("Accept-Encoding"), "gzip")
}

// writers are reused, since making one costs more than compressing a small answer.
var writers = sync.Pool{New: func() any {
	zip, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is a valid one
	return zip
}}

// Write compresses what write writes, for speed and not for size. If write fails, the stream is left without its end.
func Write(out io.Writer, write func(io.Writer) error) error {
	zip, _ := writers.Get().(*gzip.Writer)
	defer func() {
		zip.Reset(nil)
		writers.Put(zip)
	}()
	zip.Reset(out)
	if err := write(zip); err != nil {
		return err
	}
	return zip.Close()
}
