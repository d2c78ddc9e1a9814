package snapshot

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/printer"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"onsale/domain/testkit/expect"
)

var update = flag.Bool("update", false, "write rules.go anew")

// The folds that have snapshots start at these names, and stay within these packages.
var (
	foldPackages = []string{"domain", "domain/money", "domain/packed", "domain/seating", "domain/show", "readmodels"}
	foldRoots    = []string{
		"Show", "SeatMap", "New", "NewSeatMap", "Apply", "Codec", "Decode", "Append", "Read", "ReadFrom",
		"init", "Len", "Less", "Swap", "Push", "Pop", "UnmarshalJSON", "UnmarshalJSONFrom", "UnmarshalText", // others' code calls these
	}
)

func TestTheFormatChangesWithTheCodeOfTheFolds(t *testing.T) {
	var sources []string
	for _, pkg := range foldPackages {
		paths, err := filepath.Glob(filepath.Join("../..", pkg, "*.go"))
		expect.OK(t, err)
		for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
			source, err := os.ReadFile(path)
			expect.OK(t, err)
			sources = append(sources, string(source))
		}
	}
	digest := digestOfFolds(t, sources...)
	if *update {
		generated, err := os.ReadFile("rules.go")
		expect.OK(t, err)
		before, _, _ := strings.Cut(string(generated), `"`)
		expect.OK(t, os.WriteFile("rules.go", fmt.Appendf(nil, "%s%q\n", before, digest), 0o644))
	} else if digest != foldRules {
		t.Error("code that a fold may reach has changed, so the stored snapshots must be ignored; run: go test ./commands/snapshot -update")
	}
}

func TestOnlyCodeThatAFoldMayReachChangesTheFormat(t *testing.T) {
	const source = `package show
		type Show struct{ fan fan }
		type fan struct{ held int }
		type Hold struct{}
		const limit = 3
		// Apply folds.
		func (s *Show) Apply() { s.fan.count() }
		func (f *fan) count() { f.held = min(f.held+1, limit) }
		func (Hold) Decide(s *Show) bool { return s.fan.held < 8 }`
	for _, edit := range []struct {
		from, to string
		changes  bool
	}{
		{"held+1", "held+2", true},
		{"limit = 3", "limit = 4", true},
		{"held int", "held uint8", true},
		{"Apply folds", "Apply folds an event", false},
		{"held < 8", "held < 9", false},
	} {
		changed := digestOfFolds(t, source) != digestOfFolds(t, strings.Replace(source, edit.from, edit.to, 1))
		expect.Equal(t, "whether the format changes with "+edit.to, changed, edit.changes)
	}
}

// digestOfFolds covers each declaration that the roots lead to, without its comments. It goes by
// names alone, so it covers too much and never too little.
func digestOfFolds(t *testing.T, sources ...string) string {
	var left []ast.Decl
	files := token.NewFileSet()
	for _, source := range sources {
		file, err := parser.ParseFile(files, "", source, parser.SkipObjectResolution)
		expect.OK(t, err)
		left = append(left, file.Decls...)
	}
	named := map[string]bool{}
	for _, root := range foldRoots {
		named[root] = true
	}
	var reached []string
	for before := -1; before < len(reached); {
		before = len(reached)
		left = slices.DeleteFunc(left, func(d ast.Decl) bool {
			if !isNamed(d, named) {
				return false
			}
			eachName(d, func(name string) { named[name] = true })
			var code strings.Builder
			expect.OK(t, printer.Fprint(&code, token.NewFileSet(), d))
			reached = append(reached, code.String())
			return true
		})
	}
	slices.Sort(reached)
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(strings.Join(reached, "\n"))))
}

// isNamed reports whether a declaration has one of the names. A method needs its type's name too.
func isNamed(d ast.Decl, named map[string]bool) (found bool) {
	note := func(name string) { found = found || named[name] }
	switch d := d.(type) {
	case *ast.FuncDecl:
		if d.Recv == nil {
			return named[d.Name.Name]
		}
		eachName(d.Recv.List[0].Type, note)
		return found && named[d.Name.Name]
	case *ast.GenDecl:
		for _, spec := range d.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				note(spec.Name.Name)
			case *ast.ValueSpec:
				for _, name := range spec.Names {
					note(name.Name)
				}
			}
		}
	}
	return found
}

func eachName(in ast.Node, visit func(string)) {
	ast.Inspect(in, func(n ast.Node) bool {
		if id, ok := n.(*ast.Ident); ok {
			visit(id.Name)
		}
		return true
	})
}
