package openapi

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	referenceRoot = "/docs"
	webhooksTag   = "Webhooks"
)

// chapters are the document's tags, in the order in which they are read.
var chapters = []struct{ tag, about string }{
	{"Public", "The catalogue, signing in, and all else that needs no credentials."},
	{"Fans", "The line, seats, holds, payment and tickets, with a fan's token or cookie."},
	{webhooksTag, "What onsale posts to your back end, and every type of event. The feed has the same events."},
	{"Staff", "Shows, orders, the door and reports, with a staff key. Each route names the roles that may call it."},
}

// Chapter is one page of the reference.
type Chapter struct {
	Path, Title, About string
	Operations         []Operation
	Schemas            []Shape // those that no earlier chapter needs
	Codes              []Codes // only in the first, which is the overview
}

// Operation is a route.
type Operation struct {
	ID, Method, Path, Summary, Description, Who string
	Parameters                                  []Field
	Bodies                                      []Body
}

// Body is a request's or an answer's.
type Body struct {
	Label, MediaType, Description string
	Type                          Type
	Fields                        []Field
}

// Shape is a named schema.
type Shape struct {
	Name, Description string
	Fields            []Field
	Type              Type // if it has more to it than fields
}

// Field is a property or a parameter.
type Field struct {
	Name, In, Description, Limits string
	Required                      bool
	Type                          Type
}

// Type is a type in words, some of which are links.
type Type []Word

// Word is a piece of a Type.
type Word struct{ Text, Link string }

// Codes are the problems' codes that share a status.
type Codes struct {
	Status string
	Codes  []string
}

func pathOf(tag string) string { return referenceRoot + "/" + strings.ToLower(tag) }

// ReferencePaths are the paths of the chapters.
func ReferencePaths() []string {
	paths := []string{referenceRoot}
	for _, c := range chapters {
		paths = append(paths, pathOf(c.tag))
	}
	return paths
}

// Reference lays a document out for people.
func Reference(document Document) ([]Chapter, error) {
	d, err := plain(document)
	if err != nil {
		return nil, err
	}
	w := &wording{schemas: schemasOf(d), homes: map[string]string{}}
	book := []Chapter{{Path: referenceRoot, Title: "Overview", About: text(at(d, "info")["description"]), Codes: codesByStatus(w.schemas)}}
	routes := maps.Clone(at(d, "paths"))
	routes["your URL"] = at(d, "webhooks", "event")
	for _, c := range chapters {
		chapter := Chapter{Path: pathOf(c.tag), Title: c.tag, About: c.about}
		w.chapter = chapter.Path
		for _, path := range sortedNames(routes) {
			for _, method := range sortedNames(at(routes, path)) {
				if op := at(routes, path, method); slices.Contains(list(op["tags"]), any(c.tag)) {
					chapter.Operations = append(chapter.Operations, w.operation(method, path, op))
				}
			}
		}
		for ; len(w.pending) > 0; w.pending = w.pending[1:] {
			chapter.Schemas = append(chapter.Schemas, w.shape(w.pending[0]))
		}
		slices.SortFunc(chapter.Schemas, func(a, b Shape) int { return cmp.Compare(a.Name, b.Name) })
		book = append(book, chapter)
	}
	return book, nil
}

func codesByStatus(schemas object) (groups []Codes) {
	byStatus := map[string][]string{}
	statuses := at(schemas, "ProblemCode", "x-statuses")
	for _, code := range sortedNames(statuses) {
		byStatus[text(statuses[code])] = append(byStatus[text(statuses[code])], code)
	}
	for _, status := range slices.Sorted(maps.Keys(byStatus)) {
		groups = append(groups, Codes{status, byStatus[status]})
	}
	return groups
}

func sortedNames(o object) []string { return slices.Sorted(maps.Keys(o)) }

func list(value any) []any {
	items, _ := value.([]any)
	return items
}

func text(value any) string {
	if value == nil {
		return ""
	}
	return fmt.Sprint(value)
}
