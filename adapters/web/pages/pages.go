// Package pages is the site that browsers see.
package pages

import "net/http"

// Handlers returns the site's handlers, by their patterns in an http.ServeMux.
func Handlers() map[string]http.Handler { return map[string]http.Handler{} }
