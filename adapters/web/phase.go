package web

import (
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"onsale/domain/show"
)

// PresaleParameter documents the query that PhaseIDOf reads.
func PresaleParameter() *huma.Param {
	return &huma.Param{Name: "presale", In: "query", Description: "A presale's id. Default: the general sale.", Schema: &huma.Schema{Type: huma.TypeString}}
}

// PhaseIDOf returns the show.PhaseID of the show in a request's path and the presale in its query.
// It refuses a path that is a PhaseID itself, so that each phase has one address.
func PhaseIDOf(r *http.Request) (string, error) {
	showID := r.PathValue("id")
	switch {
	case strings.Contains(showID, "."):
		return "", show.ErrNoShow
	case r.URL.RawQuery == "":
		return showID, nil
	}
	return show.PhaseID(showID, r.URL.Query().Get("presale")), nil
}
