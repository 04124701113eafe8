package lower

import (
	"go/ast"
	"maps"
	"slices"

	"golang.org/x/tools/go/ssa"

	"agentsolve/tools/sandbox/internal/library"
)

// build makes the SSA form of the main package and the source packages it imports.
func (p *program) build(main *library.Unit) {
	p.ssa = ssa.NewProgram(p.library.Fset, ssa.InstantiateGenerics|ssa.BareInits|ssa.BuildSerially)
	for _, unit := range append(p.library.Units(), main) {
		p.ssa.CreatePackage(unit.Package, []*ast.File{unit.File}, unit.Info, true)
	}
	for _, pkg := range p.library.Packages() {
		if p.ssa.Package(pkg) == nil {
			p.ssa.CreatePackage(pkg, nil, nil, true)
		}
	}
	p.main = p.ssa.Package(main.Package)
	p.mainIsNamed = slices.Contains(slices.Collect(maps.Values(main.Info.Uses)), p.main.Func("main").Object())
	p.main.SetDebugMode(true) // It marks where each expression ends, for order.go.
	p.ssa.Build()
}
