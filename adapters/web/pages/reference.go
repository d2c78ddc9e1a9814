package pages

import (
	"bytes"
	"html/template"
	"net/http"

	"onsale/adapters/web/openapi"
)

// File serves something that never changes while the server runs.
func File(mediaType string, content []byte) http.Handler {
	a := newAsset("", content, "no-cache")
	a.header.Set("Content-Type", mediaType)
	return a
}

// Reference serves each chapter of the API's reference at its path. The pages run no script.
func Reference(chapters []openapi.Chapter) (http.Handler, error) {
	layout, mux := must(template.ParseFS(files, "templates/reference.html")), http.NewServeMux()
	for _, chapter := range chapters {
		var html bytes.Buffer
		err := layout.Execute(&html, struct {
			openapi.Chapter
			Root     string
			Chapters []openapi.Chapter
		}{chapter, staticRoot(), chapters})
		if err != nil {
			return nil, err
		}
		a := newAsset(".html", html.Bytes(), "no-cache")
		setPolicies(a.header, "reference")
		mux.Handle(chapter.Path, a)
	}
	return mux, nil
}
