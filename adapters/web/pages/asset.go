package pages

import (
	"bytes"
	"compress/gzip"
	"maps"
	"mime"
	"net/http"
	"sync"
	"time"

	"onsale/adapters/internal/gzipped"
	"onsale/domain"
)

// asset is a file that never changes while the server runs.
type asset struct {
	header  http.Header
	plain   []byte
	gzipped func() []byte
}

func newAsset(extension string, content []byte, cacheControl string) *asset {
	return &asset{
		header: http.Header{
			"Content-Type":           {mime.TypeByExtension(extension)},
			"Cache-Control":          {cacheControl},
			"Etag":                   {`W/"` + domain.Digest(content) + `"`},
			"Vary":                   {"Accept-Encoding"},
			"X-Content-Type-Options": {"nosniff"},
		},
		plain: content,
		gzipped: sync.OnceValue(func() []byte {
			var buf bytes.Buffer
			zip := gzip.NewWriter(&buf)
			_, _ = zip.Write(content) // a buffer takes every write
			_ = zip.Close()
			return buf.Bytes()
		}),
	}
}

// cached is the same file with another Cache-Control.
func (a asset) cached(cacheControl string) *asset {
	a.header = a.header.Clone()
	a.header.Set("Cache-Control", cacheControl)
	return &a
}

func (a *asset) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	maps.Copy(w.Header(), a.header.Clone())
	content := a.plain
	if gzipped.Accepted(r) {
		w.Header().Set("Content-Encoding", "gzip")
		content = a.gzipped()
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}
