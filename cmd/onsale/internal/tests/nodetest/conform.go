package nodetest

import (
	"bytes"
	"fmt"
	"mime"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"onsale/domain/testkit/expect"
)

// Description checks real messages against a server's OpenAPI document.
type Description struct {
	document M
	routes   *http.ServeMux

	mu       sync.Mutex
	compiler *jsonschema.Compiler
	answered map[string]bool
}

// checkEveryAnswer has every node that Start runs conform, which slows the tests down.
var checkEveryAnswer = os.Getenv("ONSALE_TEST_CONFORM") != ""

// Conform makes the test fail for each answer that the site's OpenAPI document does not allow. It
// covers the clients that are made from now on.
func (s *Site) Conform() *Description {
	s.tb.Helper()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(s.Public.Get("/openapi.json").Want(http.StatusOK).Body))
	expect.OK(s.tb, err)
	d := &Description{document: member(document), routes: http.NewServeMux(), compiler: jsonschema.NewCompiler(), answered: map[string]bool{}}
	d.compiler.AssertFormat()
	expect.OK(s.tb, d.compiler.AddResource("urn:openapi", document))
	for _, route := range d.Routes() {
		d.routes.Handle(route, http.NotFoundHandler())
	}
	s.Public.description, s.Admin.description = d, d
	return d
}

func member(value any, path ...string) M {
	m, _ := value.(M)
	for _, name := range path {
		m, _ = m[name].(M)
	}
	return m
}

// Routes lists the documented routes, as "METHOD /path".
func (d *Description) Routes() (routes []string) {
	for path, item := range member(d.document, "paths") {
		for method := range member(item) {
			routes = append(routes, strings.ToUpper(method)+" "+path)
		}
	}
	return routes
}

// Answered reports whether a route has given a success that was checked.
func (d *Description) Answered(route string) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.answered[route]
}

// Check validates JSON against a named schema.
func (d *Description) Check(schema string, message []byte) error {
	return d.validate(message, "components", "schemas", schema)
}

func (d *Description) validate(message []byte, path ...string) error {
	location := "urn:openapi#"
	for _, name := range path {
		location += "/" + url.PathEscape(strings.ReplaceAll(name, "/", "~1"))
	}
	d.mu.Lock()
	schema, err := d.compiler.Compile(location) // it keeps what it has compiled
	d.mu.Unlock()
	if err != nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(message))
	if err != nil {
		return err
	}
	return schema.Validate(value)
}

func (d *Description) checkAnswer(request *http.Request, a Answer) error {
	_, route := d.routes.Handler(request)
	method, path, _ := strings.Cut(route, " ")
	responses := member(d.document, "paths", path, strings.ToLower(method), "responses")
	mediaType, _, _ := mime.ParseMediaType(a.Header.Get("Content-Type"))
	isPage := mediaType == "text/html" && member(responses, "200", "content", mediaType) == nil // which shares its path with a route
	if responses == nil || isPage || len(a.Body) == 0 && a.Status >= 300 || a.Header.Get("Content-Encoding") != "" {
		return nil
	}
	status := strconv.Itoa(a.Status)
	if a.Status >= 400 && responses[status] == nil {
		status = "default"
	}
	d.mu.Lock()
	d.answered[route] = d.answered[route] || a.Status < 300
	d.mu.Unlock()
	switch content := member(responses, status, "content"); {
	case responses[status] == nil:
		return fmt.Errorf("the status %s is not documented", status)
	case content == nil && len(a.Body) == 0:
		return nil
	case content[mediaType] == nil:
		return fmt.Errorf("the media type %q is not documented for the status %s", mediaType, status)
	case !strings.HasSuffix(mediaType, "json") || request.Method == http.MethodHead:
		return nil
	}
	return d.validate(a.Body, "paths", path, strings.ToLower(method), "responses", status, "content", mediaType, "schema")
}
