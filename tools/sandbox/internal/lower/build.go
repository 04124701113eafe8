package lower

import (
	"go/ast"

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
	for _, object := range main.Info.Uses {
		p.mentions[object]++
	}
	p.recoversLoosely = recoversLoosely(main.File)
	entry := p.main.Func("main")
	p.calledOnce = map[*ssa.Function]bool{entry: p.mentions[entry.Object()] == 0}
	p.main.SetDebugMode(true) // It marks where each expression ends, for order.go.
	p.ssa.Build()
}
