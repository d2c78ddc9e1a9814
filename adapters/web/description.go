package web

import (
	_ "embed"
	"net/http"
	"strings"
	"sync"

	"onsale/adapters/language"
	"onsale/adapters/web/openapi"
	"onsale/adapters/web/pages"
	"onsale/domain"
)

// codeList has every refusal's code, one on a line. `make api-types` collects them from the source.
//
//go:embed codes.txt
var codeList string

// serveDescription adds the OpenAPI document and its readable reference. Each is made when it is
// first asked for, by which time every route is registered.
func (s *Server) serveDescription() {
	publish := func() (openapi.Document, error) {
		codes := map[string]int{}
		for code := range strings.FieldsSeq(codeList) {
			codes[code] = StatusFor(domain.Code(code))
		}
		return openapi.Publish(s.api.OpenAPI(), codes)
	}
	for _, format := range openapi.Formats {
		s.mux.Handle("GET "+format.Path, madeOnce(func() (http.Handler, error) {
			document, err := publish()
			if err != nil {
				return nil, err
			}
			content, err := format.Encode(document)
			return pages.File(format.MediaType, content), err
		}))
	}
	reference := madeOnce(func() (http.Handler, error) {
		document, err := publish()
		if err != nil {
			return nil, err
		}
		chapters, err := openapi.Reference(document)
		if err != nil {
			return nil, err
		}
		return pages.Reference(chapters)
	})
	for _, path := range openapi.ReferencePaths() {
		s.mux.Handle("GET "+path, reference)
	}
}

func madeOnce(build func() (http.Handler, error)) http.HandlerFunc {
	built := sync.OnceValues(build)
	return func(w http.ResponseWriter, r *http.Request) {
		if handler, err := built(); err != nil {
			WriteProblem(r.Context(), w, language.Of(r), err)
		} else {
			handler.ServeHTTP(w, r)
		}
	}
}
