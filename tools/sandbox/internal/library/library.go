// Package library is everything that a sandboxed program may import.
//
// Most packages are compiled into the program and listed in tables: tables.go
// is generated, and overrides.go replaces the functions that would reach the
// outside or that must know about boxes. The generic packages can't be compiled
// ahead of their uses, so they are source, under source/. A [Library] shows
// both kinds to the type checker (reflect.go), so no Go installation is needed.
// Nothing is built until a program imports it.
package library

//go:generate go run ./gen

import (
	"embed"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"agentsolve/tools/sandbox/internal/machine"
)

// Symbols are a compiled package's members by name. Each is a function, a
// pointer to a variable, a reflect.Type, or a constant of this package's making.
type Symbols map[string]any

// World is all that a program can do to its surroundings.
type World struct {
	Stdout, Stderr io.Writer
	// Exit ends the process. It must not return.
	Exit func(code int)
	// Called maps a function's full name, such as "(*lp.Model).Solve", to a hook
	// that runs before each call. The function that it returns runs after the call.
	Called map[string]func() (after func())
}

// A Unit is a package that was checked from source.
type Unit struct {
	Package *types.Package
	File    *ast.File
	Info    *types.Info
}

// A Library is the packages of one run. It is not safe for concurrent use.
type Library struct {
	Fset *token.FileSet

	machine  *machine.Machine
	world    World
	tables   map[string]func() Symbols
	packages map[string]*types.Package
	units    []*Unit
	program  *ast.File // see Expect

	values   map[types.Object]reflect.Value // functions, methods and variables
	checked  map[reflect.Type]types.Type
	compiled map[types.Type]reflect.Type
	homes    map[reflect.Type]string // import paths of types that are declared elsewhere
}

//go:embed source/*/*.go
var sources embed.FS

func sourcePaths() []string { return []string{"cmp", "iter", "maps", "slices"} }

// New returns the standard packages, for a program that runs on m.
func New(m *machine.Machine, world World) *Library {
	return &Library{
		Fset: token.NewFileSet(), machine: m, world: world, tables: standardTables(),
		packages: map[string]*types.Package{},
		values:   map[types.Object]reflect.Value{},
		checked:  map[reflect.Type]types.Type{},
		compiled: map[types.Type]reflect.Type{},
		homes:    map[reflect.Type]string{},
	}
}

// Add offers one more compiled package.
func (l *Library) Add(importPath string, table func() Symbols) { l.tables[importPath] = table }

// Paths returns the import paths on offer, sorted.
func (l *Library) Paths() []string {
	paths := slices.AppendSeq(sourcePaths(), maps.Keys(l.tables))
	slices.Sort(paths)
	return paths
}

// Name returns the name of the package at an import path.
func Name(importPath string) string { return path.Base(strings.TrimSuffix(importPath, "/v2")) }

// Import implements types.Importer.
func (l *Library) Import(importPath string) (*types.Package, error) {
	if pkg := l.packages[importPath]; pkg != nil && pkg.Complete() {
		return pkg, nil
	}
	if slices.Contains(sourcePaths(), importPath) {
		return l.importSource(importPath)
	}
	table, ok := l.tables[importPath]
	if !ok {
		return nil, fmt.Errorf("package %q is not available", importPath)
	}
	symbols := table()
	maps.Copy(symbols, l.overrides(importPath))
	pkg := l.importCompiled(importPath, symbols)
	return pkg, l.addGenerics(pkg)
}

// addGenerics adds a compiled package's generic functions, if source/ has any for it.
func (l *Library) addGenerics(pkg *types.Package) error {
	supplement := pkg.Name() + "generic"
	if _, err := sources.ReadDir(path.Join("source", supplement)); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	generics, err := l.importSource(supplement)
	if err != nil {
		return err
	}
	for _, name := range generics.Scope().Names() {
		pkg.Scope().Insert(generics.Scope().Lookup(name))
	}
	return nil
}

func (l *Library) importSource(importPath string) (*types.Package, error) {
	name := path.Join("source", importPath, importPath+".go")
	text, err := sources.ReadFile(name)
	if err != nil {
		return nil, fmt.Errorf("reading package %s: %w", importPath, err)
	}
	file, err := parser.ParseFile(l.Fset, name, text, parser.SkipObjectResolution)
	if err != nil {
		return nil, fmt.Errorf("parsing package %s: %w", importPath, err)
	}
	if l.program != nil && (importPath == "slices" || importPath == "maps") { // No other source imports these.
		prune(file, l.program)
	}
	unit, errs := l.Check(importPath, file)
	if errs != nil {
		return nil, fmt.Errorf("checking package %s: %w", importPath, errs[0])
	}
	l.packages[importPath], l.units = unit.Package, append(l.units, unit)
	return unit.Package, nil
}

// Check type-checks a file as a package. An unused variable, import or label
// can't change a result, and is not an error.
func (l *Library) Check(importPath string, file *ast.File) (*Unit, []types.Error) {
	info := &types.Info{
		Types:        map[ast.Expr]types.TypeAndValue{},
		Defs:         map[*ast.Ident]types.Object{},
		Uses:         map[*ast.Ident]types.Object{},
		Implicits:    map[ast.Node]types.Object{},
		Instances:    map[*ast.Ident]types.Instance{},
		Selections:   map[*ast.SelectorExpr]*types.Selection{},
		Scopes:       map[ast.Node]*types.Scope{},
		FileVersions: map[*ast.File]string{},
	}
	var errs []types.Error
	config := types.Config{
		Importer:  l,
		GoVersion: "go1.26", // Later versions may add features that the lowering has never seen.
		Error: func(err error) {
			if found, ok := errors.AsType[types.Error](err); ok && (!found.Soft || !strings.Contains(found.Msg, "and not used")) {
				errs = append(errs, found)
			}
		},
	}
	pkg, _ := config.Check(importPath, l.Fset, []*ast.File{file}, info) // Each error has gone to the function.
	return &Unit{pkg, file, info}, errs
}

// Units returns the source packages that have been imported.
func (l *Library) Units() []*Unit { return l.units }

// Packages returns every package that has been imported or mentioned.
func (l *Library) Packages() []*types.Package { return slices.Collect(maps.Values(l.packages)) }

// Variable returns the value of a compiled package's variable.
func (l *Library) Variable(v types.Object) (reflect.Value, bool) {
	value, ok := l.values[v]
	return value, ok
}

// Function returns a compiled function or method in its erased form (see
// [machine.Erase]). A method takes its receiver first.
func (l *Library) Function(f *types.Func) (reflect.Value, bool) {
	function, ok := l.values[f]
	if !ok {
		return function, false
	}
	erased := machine.Coerce(function, machine.Erase(function.Type()))
	hook := l.world.Called[f.FullName()]
	if hook == nil {
		return erased, true
	}
	return reflect.MakeFunc(erased.Type(), func(arguments []reflect.Value) []reflect.Value {
		defer hook()()
		return erased.Call(arguments)
	}), true
}
