package pages

import (
	"bytes"
	"html/template"
	"net/http"

	"onsale/adapters/internal/receipt"
	"onsale/adapters/language"
	"onsale/domain/shop"
)

var receiptLayout = must(template.ParseFS(files, "templates/receipt.html", "templates/look.html"))

// Receipt serves an order's receipt and credit notes, of which there must be at least one. Unlike the
// shells, this page has its data in it and runs no script, so it can be saved and printed anywhere.
func Receipt(l language.Language, seller shop.Seller, documents []receipt.Document) (http.HandlerFunc, error) {
	var html bytes.Buffer
	err := receiptLayout.Execute(&html, struct {
		language.Language
		Root      string
		Look      look
		Documents []receipt.Document
	}{l, staticRoot(), look{seller}, documents})
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Content-Language", l.Tag())
		setPolicies(w.Header(), "receipt")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		_, _ = html.WriteTo(w) // it fails only if the client has gone
	}, err
}
